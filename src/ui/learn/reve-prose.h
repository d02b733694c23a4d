/* A paragraph that takes the focus, which a label cannot, so that a screen reader reads it.
 *
 * Properties, write-only: markup.
 */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_PROSE (reve_prose_get_type ())

G_DECLARE_DERIVABLE_TYPE (ReveProse, reve_prose, REVE, PROSE, AdwBin)

struct _ReveProseClass {
  AdwBinClass parent_class;

  /* What a screen reader is given for the markup. Without it, the text as it is shown. */
  char *(*speak) (const char *markup);
};

/* Frees the markup. */
void reve_prose_take_markup (ReveProse *self, char *markup);

/* What a screen reader is given. */
char *reve_prose_speak (ReveProse *self);
