/* The command line of the reve program. */
#pragma once

#include <gio/gio.h>

/* What a launch asks for: at most one of these. */
typedef struct {
  char *puzzle;     /* as text */
  char *level;      /* its number, such as "3.6" */
  char *day;        /* such as "2027-01-05" or "today" */
  GPtrArray *files; /* of GFile */
} ReveLaunch;

void reve_launch_clear (ReveLaunch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveLaunch, reve_launch_clear)

void reve_options_add_to (GApplication *application);
gboolean reve_options_read (GVariantDict *options, ReveLaunch *launch, GError **error);
