/* Standard input, output and error. All text is UTF-8, whatever the locale. */
#pragma once

#include <gio/gio.h>

void reve_console_init (void);

/* The file, or standard input for NULL or "-". */
GInputStream *reve_console_open_input (const char *path, GError **error);

/* Standard output, unbuffered. */
GOutputStream *reve_console_open_output (void);
gboolean reve_console_write (const char *text, GError **error);

/* One line on standard error, after the program's name, whatever bytes the message holds. */
void reve_console_tell (const char *message);
