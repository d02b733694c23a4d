/* A window that slides over a list's text. What it shows has "\n" for every line end, and no
 * terminal colours or other control characters but tabs.
 */
#pragma once

#include <gio/gio.h>

/* How much text follows the place of reading, unless the list ends sooner. */
#define REVE_LIST_LOOKAHEAD 32768

typedef struct {
  const char *at;  /* the place of reading, which the caller advances */
  const char *end; /* holds a NUL */
  gboolean is_complete;
  GString *copy; /* if the caller sets it before opening, it gets all the text */

  GInputStream *stream;
  GCancellable *cancellable;
  char *buffer;
  gsize n_read;
  gsize n_dropped; /* of the text, before the buffer */
  gsize last_move;
  int state;
} ReveListSource;

gboolean reve_list_source_open (ReveListSource *self,
                                GInputStream *bytes,
                                GCancellable *cancellable,
                                GError **error);
void reve_list_source_clear (ReveListSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveListSource, reve_list_source_clear)

/* Restores the lookahead, and may move the text. The line is for messages. */
gboolean reve_list_source_fill (ReveListSource *self, guint line, GError **error);

/* How far into the whole text a place in the window is. */
static inline guint
reve_list_source_tell (const ReveListSource *self, const char *place)
{
  return self->n_dropped + (gsize) (place - self->buffer);
}

/* Says that what was just read may be a move. Text that goes on without any is refused. */
static inline void
reve_list_source_note_move (ReveListSource *self)
{
  self->last_move = reve_list_source_tell (self, self->at);
}

guint reve_count_line_ends (const char *text, const char *end);
