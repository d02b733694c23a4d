/* The cards beside the scoreboard: the goal, unless it is a tower, and an aside, which is a hint's
 * moment or a step of the chapter's technique. */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

#define REVE_TYPE_PICTURES (reve_pictures_get_type ())

G_DECLARE_FINAL_TYPE (RevePictures, reve_pictures, REVE, PICTURES, GtkBox)

void reve_pictures_connect (RevePictures *self, ReveSession *session);

/* Shows where a disk belongs in the goal. REVE_NO_DISK ends that. */
void reve_pictures_point_out (RevePictures *self, int disk);
