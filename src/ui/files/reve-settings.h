#pragma once

#include <gio/gio.h>

/* The program's settings. An install to a prefix of the user's own has its schema where GLib does
 * not look. */
GSettings *reve_settings_new (void);
