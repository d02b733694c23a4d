#include "config.h"

#include "core/check/reve-list-doubts.h"

#include <glib/gi18n.h>

#include "core/check/reve-list-pattern.h"
#include "core/check/reve-list-review.h"
#include "core/puzzle/reve-error.h"

#define FEWEST_BARE_ROWS 5

/* Boards, drawings and debugging prints that recur belong to the moves beside them. */
static gboolean
parts_lines (const ReveWording *wording)
{
  if (reve_wording_is_bare (wording) || reve_wording_is_board (wording))
    return FALSE;

  return wording->count == 1 || wording->is_code || wording->id == REVE_WORDING_REMARK;
}

/* Looks at the entries between two offsets, and gives the first doubt. Outside the list, it looks
 * no farther from it than the nearest line that does not recur. */
static gboolean
find_in_gap (ReveListReview *self, ReveEntry *entry, guint end, ReveSide side)
{
  ReveEntry doubt = { 0 };

  while (entry->next < end && reve_transcript_next (self->run->transcript, entry)) {
    gboolean hides_others =
      side != REVE_SIDE_INSIDE && !self->is_lone && parts_lines (entry->wording);

    if (reve_list_review_is_doubt (self, entry, side))
      doubt = *entry;
    else if (hides_others)
      doubt.wording = NULL;

    if (side != REVE_SIDE_BEFORE && (doubt.wording || hides_others))
      break;
  }

  *entry = doubt;
  return doubt.wording != NULL;
}

/* “Remember: C -> A is a mistake”, or several moves that were not told apart. */
static gboolean
is_prose (const ReveWording *wording)
{
  return wording->n_values > REVE_MOST_VALUES_IN_A_MOVE ||
         (reve_wording_count_tokens (wording, REVE_TOKEN_WORD) > 1 &&
          !(wording->senses & (REVE_SENSE_DISK | REVE_SENSE_MOVE)));
}

/* The first skipped line that may be a move. One after the list has failed changes nothing, but
 * several say that the notation was not understood. */
static gboolean
find_doubtful_line (ReveListReview *self, ReveEntry *entry)
{
  const ReveListedMove *all = (const ReveListedMove *) self->moves->moves->data;
  const ReveListedMove *moves = self->run->moves;
  const ReveListedMove *end = moves + self->run->n_moves;

  *entry = moves > all ? reve_list_review_get_entry (self, moves[-1].offset) : (ReveEntry){ 0 };
  if (find_in_gap (self, entry, moves->offset, REVE_SIDE_BEFORE))
    return TRUE;

  int n_spared = self->n_legal == 0;

  for (const ReveListedMove *move = moves + 1; move < end; move++) {
    if (move->gap < REVE_GAP_TEXT && !self->run->is_boards)
      continue;

    *entry = reve_list_review_get_entry (self, move[-1].offset);
    if (find_in_gap (self, entry, move->offset, REVE_SIDE_INSIDE) &&
        (move <= moves + self->n_legal || entry->wording->count > 1 || n_spared++ > 0))
      return TRUE;
  }

  *entry = reve_list_review_get_entry (self, end[-1].offset);
  if (self->is_lone && !self->list->solved && is_prose (entry->wording))
    return TRUE;

  return find_in_gap (self, entry, end < all + self->moves->moves->len ? end->offset : G_MAXUINT,
                      REVE_SIDE_AFTER) &&
         (!self->list->fault || self->is_lone || entry->wording->count > 1 || n_spared > 0);
}

/* The first move whose line has a number that could be its disk and is not, or a name that another
 * disk has had. */
static gboolean
find_stray_disk (const ReveListReview *self, ReveEntry *entry)
{
  int column = self->usual ? self->usual->layout.stray_disk : REVE_NO_COLUMN;
  ReveDisks named[REVE_MAX_NAMES + 1] = { 0 };

  for (guint i = 0; column != REVE_NO_COLUMN && i < self->n_legal; i++) {
    int disk = reve_timeline_get_move (self->list->timeline, i).disk;

    *entry = reve_list_review_get_entry (self, self->run->moves[i].offset);
    if (entry->wording != self->usual->wording)
      continue;

    guint32 value = entry->values[column];

    if (REVE_VALUE_IS_NAME (value))
      named[value / 2] |= reve_disks_only (disk);
    if (REVE_VALUE_IS_NAME (value)
          ? named[value / 2] != reve_disks_only (disk)
          : value != REVE_NUMBER_VALUE (reve_names_get_disk (&self->list->names, disk)))
      return TRUE;
  }

  return FALSE;
}

/* “3 1 3”, “3 2 3”, “2 2 3” give the peg of each disk, for moves differ in more. */
static gboolean
changes_one_value_a_line (const ReveRun *run)
{
  for (const ReveListedMove *move = run->moves + 1; move < run->moves + run->n_moves; move++) {
    int n_changes =
      (move->disk != move[-1].disk) + (move->from != move[-1].from) + (move->to != move[-1].to);

    if (n_changes > 1)
      return FALSE;
  }

  return TRUE;
}

/* “3 2 1” may be a move or a peg, and “1 1”, “2 3”, “3 7” a table of counts. */
static gboolean
may_be_no_list (const ReveListReview *self)
{
  guint n_pegs = reve_timeline_get_end (self->list->timeline)->n_pegs;
  gboolean has_only_pegs = self->list->pegs_named >> n_pegs == 0;

  if (!self->usual || !reve_wording_is_bare (self->usual->wording) ||
      !self->usual->layout.fails_at_once || !self->list->fault)
    return FALSE;

  gboolean uses_every_value =
    self->usual->wording->n_values <= 3 + (self->usual->layout.columns.step != REVE_NO_COLUMN);
  gboolean is_positions =
    self->usual->wording->n_values >= 3 && changes_one_value_a_line (self->run);
  gboolean looks_like_moves =
    self->run->n_moves >= FEWEST_BARE_ROWS && has_only_pegs && uses_every_value && !is_positions;

  return self->n_legal <= REVE_MOVES_BY_CHANCE && !looks_like_moves;
}

/* A recursion may print its arguments, so that “source” is another peg each time. */
static gboolean
has_boards_out_of_step (const ReveListReview *self)
{
  guint n_leaps =
    self->run->is_boards
      ? reve_transcript_get_wording (self->run->transcript, REVE_WORDING_BOARD_LEAP)->count
      : 0;

  return self->list->fault && n_leaps > 2 && 3 * n_leaps > self->run->n_moves;
}

/* Takes the label. */
static void
offer_pattern (GPtrArray *choices,
               const ReveListOptions *options,
               char *label,
               const char *pattern,
               guint n_moves)
{
  ReveListOptions settled = *options;
  g_autofree char *quoted = g_shell_quote (pattern);

  *settled.columns = '\0';
  if (g_strlcpy (settled.pattern, pattern, sizeof settled.pattern) >= sizeof settled.pattern ||
      !g_utf8_validate (pattern, -1, NULL)) {
    g_free (label);
    return;
  }

  /* Translators: the first %s is a reading, such as "Line 8 is a move". */
  reve_list_offer (choices, label,
                   g_strdup_printf (_ ("To read it as “%s”, give --pattern %s."), label, quoted),
                   &settled)
    ->n_moves = n_moves;
}

static void
offer_both_ways (const ReveListReview *self,
                 const ReveEntry *entry,
                 const ReveListOptions *options,
                 GPtrArray *choices)
{
  const ReveColumnLayout *layout = &reve_moves_get_role (self->moves, entry)->layout;
  const char *own = self->list->notation;
  guint n_moves = self->moves->moves->len;
  gboolean recurs = entry->wording->count > 1;

  if (!self->usual)
    return;

  if (layout->evidence > REVE_EVIDENCE_PLURAL) {
    g_autofree char *other =
      reve_list_pattern_spell (self->run->transcript, entry->wording, layout);
    g_autofree char *both = g_strconcat (own, REVE_PATTERN_OR, other, NULL);

    offer_pattern (
      choices, options,
      g_strdup_printf (recurs ? _ ("Lines like line %u are moves") : _ ("Line %u is a move"),
                       entry->line),
      both, n_moves + entry->wording->count);
  }

  offer_pattern (
    choices, options,
    g_strdup_printf (recurs ? _ ("Lines like line %u are not moves") : _ ("Line %u is not a move"),
                     entry->line),
    own, n_moves);
}

/* Reading went by offsets, which know no lines. */
static void
locate (const ReveListReview *self, ReveEntry *entry, guint *line)
{
  *entry = reve_transcript_find (self->run->transcript, entry->offset);
  *line = entry->line;
}

static char *
quote_entry (const ReveEntry *entry)
{
  char *quote = reve_entry_quote (entry);

  return quote ? quote : g_strdup ("…");
}

gboolean
reve_doubts_check (const ReveCheckedList *list,
                   const ReveListOptions *options,
                   GPtrArray *choices,
                   guint *line,
                   GError **error)
{
  g_autofree char *quote = NULL;
  ReveEntry entry;

  /* A pattern says what is a move, and leaves nothing to doubt. */
  if (*options->pattern || list->n_listed == 0)
    return TRUE;

  g_auto (ReveListReview) self = reve_list_review_begin (list);

  if (has_boards_out_of_step (&self))
    return reve_refuse (error,
                        _ ("The boards do not follow from each other, as on line %u; each peg must "
                           "keep its place or its name"),
                        list->fault->line);

  if (find_doubtful_line (&self, &entry)) {
    locate (&self, &entry, line);
    offer_both_ways (&self, &entry, options, choices);
    return reve_entry_refuse (&entry, error);
  }

  if (find_stray_disk (&self, &entry)) {
    locate (&self, &entry, line);
    quote = quote_entry (&entry);
    offer_pattern (choices, options, g_strdup (_ ("The number is not a disk")), list->notation,
                   self.moves->moves->len);
    return reve_refuse (
      error, _ ("Line %u has a number that may be its disk, but another disk moves there: “%s”"),
      *line, quote);
  }

  if (*options->columns || !may_be_no_list (&self))
    return TRUE;

  entry = reve_list_review_get_entry (&self, self.run->moves->offset);
  locate (&self, &entry, line);
  quote = quote_entry (&entry);
  return reve_refuse (
    error, _ ("No moves were found: line %u has “%s”, but read as moves, such lines fail at once"),
    *line, quote);
}

gboolean
reve_doubts_check_first_line (const ReveRun *run, const ReveListOptions *options, GError **error)
{
  if (run->is_boards || *options->pattern || run->n_moves <= REVE_MOVES_BY_CHANCE)
    return TRUE;

  ReveListedMove first = run->moves[0];
  ReveEntry entry = reve_transcript_find (run->transcript, first.offset);
  gboolean is_pair = entry.wording->phrase.length == 2 && first.to < REVE_FIRST_NAME;
  ReveRun rest = *run;
  ReveReading reading;

  rest.moves++;
  rest.n_moves--;
  if (!(is_pair || first.is_prompted) || !reve_reading_settle (&reading, &rest, options, NULL) ||
      !reading.is_solved)
    return TRUE;

  const RevePuzzle *puzzle = &reading.puzzle;

  /* “31” above pairs such as “13”; “2 3” for disks and pegs, or for disks and moves; “Hanoi: A ->
   * C”. */
  gboolean is_total = entry.length == 2 && 10U * first.from + first.to == rest.n_moves;
  gboolean is_size = (int) first.from == puzzle->start.n_disks &&
                     ((int) first.to == puzzle->start.n_pegs || first.to == rest.n_moves);
  gboolean is_heading =
    reading.order.pegs[first.from] == reve_position_tower_peg (&puzzle->start) &&
    reading.order.pegs[first.to] == reve_position_tower_peg (&puzzle->goal);
  g_autofree char *quote = quote_entry (&entry);

  return !(is_pair ? is_total || is_size : is_heading) ||
         reve_refuse (error, _ ("Line %u may be a move, or may describe the puzzle: “%s”"),
                      entry.line, quote);
}
