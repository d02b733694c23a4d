#include "config.h"

#include "core/check/reve-list-source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/puzzle/reve-error.h"
#include "core/text/reve-text.h"

#define MEBIBYTE ((gsize) 1024 * 1024)
#define MOST_MEBIBYTES 256
#define LONGEST_GAP MEBIBYTE
#define BUFFER_SIZE ((gsize) 3 * REVE_LIST_LOOKAHEAD)
#define ESCAPE '\033'
#define BLOCK 64

/* Kept between reads, which may end anywhere. */
enum {
  IN_TEXT,
  AFTER_RETURN,
  AFTER_ESCAPE,
  IN_COLOUR,
  IN_TITLE,
};

static gboolean
refuse_size (GError **error)
{
  g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
               _ ("The list is larger than the limit of %d MiB"), MOST_MEBIBYTES);
  return FALSE;
}

static gboolean
is_too_large (GInputStream *bytes, GCancellable *cancellable)
{
  g_autoptr (GFileInfo) info =
    G_IS_FILE_INPUT_STREAM (bytes)
      ? g_file_input_stream_query_info (G_FILE_INPUT_STREAM (bytes), G_FILE_ATTRIBUTE_STANDARD_SIZE,
                                        cancellable, NULL)
      : NULL;

  return info && (gsize) g_file_info_get_size (info) > MOST_MEBIBYTES * MEBIBYTE;
}

gboolean
reve_list_source_open (ReveListSource *self,
                       GInputStream *bytes,
                       GCancellable *cancellable,
                       GError **error)
{
  if (is_too_large (bytes, cancellable))
    return refuse_size (error);

  self->stream = reve_text_stream_new (bytes, cancellable, error);
  self->cancellable = cancellable;
  self->at = self->end = self->buffer = g_malloc (BUFFER_SIZE + 1);
  return self->stream && reve_list_source_fill (self, 1, error);
}

void
reve_list_source_clear (ReveListSource *self)
{
  g_clear_object (&self->stream);
  g_clear_pointer (&self->buffer, g_free);
}

static int
follow_escape (int state, guchar byte)
{
  if (state == IN_TITLE)
    return byte == '\a' ? IN_TEXT : IN_TITLE;
  if (state == AFTER_ESCAPE && (byte == '[' || byte == ']'))
    return byte == '[' ? IN_COLOUR : IN_TITLE;

  return byte >= (state == IN_COLOUR ? '@' : '0') ? IN_TEXT : state;
}

/* Without a branch, so that the compiler tests many bytes at once. */
static gboolean
is_clean_block (const guchar *bytes)
{
  guchar has_control = 0;

  for (int i = 0; i < BLOCK; i++)
    has_control |= (bytes[i] < ' ') & (bytes[i] != '\n') & (bytes[i] != '\t');

  return !has_control;
}

/* Cleans in place, and returns the new end. */
static char *
clean (ReveListSource *self, char *text, char *end)
{
  int state = self->state;

  /* Most text needs nothing. */
  while (state == IN_TEXT && end - text >= BLOCK && is_clean_block ((const guchar *) text))
    text += BLOCK;

  char *kept = text;

  for (; text < end; text++) {
    guchar byte = *text;

    if (G_LIKELY (byte >= ' ' && state == IN_TEXT)) {
      *kept++ = (char) byte;
    } else if (byte == '\n' || byte == '\r') {
      if (state != AFTER_RETURN)
        *kept++ = '\n';
      state = byte == '\r' ? AFTER_RETURN : IN_TEXT;
      /* Two returns are two lines, but "\r\r\n" is a line end that was translated twice. */
      if (byte == '\r' && text + 2 < end && text[1] == '\r' && text[2] != '\n')
        state = IN_TEXT;
    } else if (byte == ESCAPE) {
      state = AFTER_ESCAPE;
    } else if (state > AFTER_RETURN) {
      state = follow_escape (state, byte);
    } else {
      state = IN_TEXT;
      if (byte >= ' ' || byte == '\t')
        *kept++ = (char) byte;
    }
  }

  self->state = state;
  return kept;
}

static gboolean
read_more (ReveListSource *self, GError **error)
{
  char *end = self->buffer + (self->end - self->buffer);
  g_autoptr (GError) failure = NULL;
  gssize n_read =
    g_cancellable_set_error_if_cancelled (self->cancellable, &failure)
      ? -1
      : g_input_stream_read (self->stream, end, BUFFER_SIZE - (gsize) (end - self->buffer),
                             self->cancellable, &failure);

  if (reve_text_is_broken (failure))
    return reve_refuse (error, _ ("The text begins as UTF-16, but is damaged or cut short"));
  if (n_read < 0) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (memchr (end, '\0', n_read))
    return reve_refuse (error, _ ("This is binary data, not a move list in UTF-8 text"));

  self->n_read += n_read;
  self->is_complete = n_read == 0;
  end = clean (self, end, end + n_read);
  *end = '\0';
  if (self->copy)
    g_string_append_len (self->copy, self->end, end - self->end);

  self->end = end;
  return self->n_read <= MOST_MEBIBYTES * MEBIBYTE || refuse_size (error);
}

gboolean
reve_list_source_fill (ReveListSource *self, guint line, GError **error)
{
  gsize n_left = self->end - self->at;

  if (self->is_complete || n_left >= REVE_LIST_LOOKAHEAD)
    return TRUE;

  self->n_dropped += self->at - self->buffer;
  if (self->n_dropped > self->last_move + LONGEST_GAP) {
    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 _ ("The list goes on for too long without a move, up to line %u"), line);
    return FALSE;
  }

  self->at = memmove (self->buffer, self->at, n_left);
  self->end = self->at + n_left;
  while (!self->is_complete && self->end - self->at < (gssize) 2 * REVE_LIST_LOOKAHEAD)
    if (!read_more (self, error))
      return FALSE;

  return TRUE;
}

guint
reve_count_line_ends (const char *text, const char *end)
{
  guint count = 0;

  for (; text < end; text++)
    count += *text == '\n';

  return count;
}
