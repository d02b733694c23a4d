/* The one window, with its pages for playing, learning and setting up. */
#pragma once

#include <adwaita.h>

#include "model/store/reve-store.h"

#define REVE_TYPE_WINDOW (reve_window_get_type ())

G_DECLARE_FINAL_TYPE (ReveWindow, reve_window, REVE, WINDOW, AdwApplicationWindow)

ReveWindow *reve_window_new (GtkApplication *application,
                             ReveSession *session,
                             ReveStore *store,
                             GSettings *settings);
