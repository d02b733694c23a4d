#include "core/store/reve-star-book.h"

#include "core/game/reve-stars.h"
#include "core/puzzle/reve-notation.h"

#define KEY_DIGITS 15

ReveFinish
reve_finish_of (ReveOrigin origin, const RevePuzzle *puzzle)
{
  if (origin.kind != REVE_ORIGIN_QUICK)
    return (ReveFinish){ origin };

  g_autofree char *text = reve_puzzle_to_string (puzzle);
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  checksum[KEY_DIGITS] = '\0';
  return (ReveFinish){ origin, .key = g_ascii_strtoull (checksum, NULL, 16) };
}

GArray *
reve_star_book_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ReveFinish));
}

static int
compare_puzzles (gconstpointer a, gconstpointer b)
{
  const ReveFinish *first = a;
  const ReveFinish *second = b;

  if (first->origin.kind != second->origin.kind)
    return first->origin.kind < second->origin.kind ? -1 : 1;
  if (first->origin.id != second->origin.id)
    return first->origin.id < second->origin.id ? -1 : 1;

  return (first->key > second->key) - (first->key < second->key);
}

const ReveFinish *
reve_star_book_find (GArray *book, ReveFinish like)
{
  guint index;

  if (!g_array_binary_search (book, &like, compare_puzzles, &index))
    return NULL;

  return &g_array_index (book, ReveFinish, index);
}

static gboolean
is_better (const ReveFinish *a, const ReveFinish *b)
{
  if (a->n_stars != b->n_stars)
    return a->n_stars > b->n_stars;

  return a->n_moves != b->n_moves ? a->n_moves < b->n_moves : a->is_first_try > b->is_first_try;
}

gboolean
reve_star_book_add (GArray *book, ReveFinish finish)
{
  guint place = 0;

  if (finish.origin.kind == REVE_ORIGIN_NONE)
    return FALSE;
  if (finish.n_stars == 0)
    finish = (ReveFinish){ finish.origin, .helped_on = finish.helped_on, .key = finish.key };

  if (g_array_binary_search (book, &finish, compare_puzzles, &place)) {
    ReveFinish *known = &g_array_index (book, ReveFinish, place);
    guint32 helped_on = MAX (known->helped_on, finish.helped_on);
    gboolean is_news = is_better (&finish, known) || helped_on != known->helped_on;

    if (is_better (&finish, known))
      *known = finish;
    known->helped_on = helped_on;
    return is_news;
  }

  place = book->len;
  while (place > 0 && compare_puzzles (&g_array_index (book, ReveFinish, place - 1), &finish) > 0)
    place--;

  g_array_insert_val (book, place, finish);
  return TRUE;
}

gboolean
reve_star_book_merge (GArray *book, GArray *other)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < other->len; i++)
    changed |= reve_star_book_add (book, g_array_index (other, ReveFinish, i));

  return changed;
}

void
reve_finish_write (const ReveFinish *self, GString *text)
{
  reve_fields_write_origin (text, REVE_FINISH_FIELD, self->origin);
  if (self->origin.kind == REVE_ORIGIN_QUICK)
    reve_fields_write_number (text, "key", self->key);

  reve_fields_write_number (text, "stars", self->n_stars);
  reve_fields_write_number (text, "moves", self->n_moves);
  if (self->is_first_try)
    reve_fields_write_flag (text, "first-try", TRUE);
  if (self->helped_on)
    reve_fields_write_origin (text, "helped", (ReveOrigin){ REVE_ORIGIN_DAILY, self->helped_on });
}

ReveFinish
reve_finish_read (ReveFields *fields)
{
  ReveFinish self = { reve_fields_read_origin (fields, REVE_FINISH_FIELD) };

  if (self.origin.kind == REVE_ORIGIN_QUICK)
    self.key = reve_fields_read_number (fields, "key", G_MAXINT64);

  self.n_stars = (int) reve_fields_read_number (fields, "stars", REVE_MAX_STARS);
  self.n_moves = reve_fields_read_number (fields, "moves", REVE_MAX_MOVES);
  if (reve_fields_next_is (fields, "first-try"))
    self.is_first_try = reve_fields_read_flag (fields, "first-try");
  if (reve_fields_next_is (fields, "helped")) {
    ReveOrigin day = reve_fields_read_origin (fields, "helped");

    self.helped_on = day.kind == REVE_ORIGIN_DAILY ? day.id : 0;
  }

  return self;
}
