/* In a game for stars, help that would cost a star asks first. */
#pragma once

#include <gtk/gtk.h>

#include "model/session/reve-session.h"

/* Starts Auto Solve, at once where nothing is at stake. */
void reve_ask_to_auto_solve (GtkWidget *parent, ReveSession *session);

/* The editor shows distances. This calls open with the parent, and counts that as help. */
void reve_ask_to_edit (GtkWidget *parent, ReveSession *session, void (*open) (GtkWidget *parent));
