#include "config.h"

#include "core/check/reve-list-moves.h"

#include <glib/gi18n.h>

#include "core/check/reve-list-facts.h"
#include "core/game/reve-timeline.h"
#include "core/puzzle/reve-error.h"

#define MOST_SUSPECTS 100000
#define LONGEST_LEAD 2 /* “Then”, “And finally” */

typedef struct {
  ReveMoves *result;
  ReveTranscript *transcript;
  const ReveListOptions *options;
  GArray *roles;
  const ReveWordingRole *list; /* of the last move */
  ReveGap gap;                 /* since then */
  guint n_in_a_row;            /* moves without a gap */
  guint next_fact;
  guint32 last_step;
  gboolean is_peg[REVE_UNSAID_PEG + 1];
  GError **error;
} Gathering;

/* Where a record stands that is not in the wording of a list. */
typedef struct {
  const ReveWordingRole *list;
  gboolean follows_move;
  gboolean precedes_move;
  gboolean is_inside; /* there are moves of the list on both sides, however far */
  gboolean is_in_brackets;
} Place;

void
reve_moves_clear (ReveMoves *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
  g_clear_pointer (&self->suspects, g_array_unref);
}

static inline ReveWordingRole *
role_of (const Gathering *self, const ReveEntry *entry)
{
  return &g_array_index (self->roles, ReveWordingRole, entry->wording->id);
}

static inline void
widen_gap (Gathering *self, ReveGap gap)
{
  self->gap = MAX (self->gap, gap);
}

static gboolean
add (Gathering *self, const ReveEntry *entry, ReveListedMove move)
{
  if (self->result->moves->len == REVE_MAX_MOVES)
    return reve_refuse_too_many_moves (self->error);
  if (move.from == REVE_TOO_LARGE || move.to == REVE_TOO_LARGE)
    return reve_entry_refuse (entry, self->error);
  if (move.disk > REVE_MAX_DISKS && move.disk != REVE_UNSAID_DISK) {
    g_set_error (self->error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 _ ("Line %u names a disk beyond the limit of %d"), entry->line, REVE_MAX_DISKS);
    return FALSE;
  }

  widen_gap (self, entry->is_first_element ? REVE_GAP_RESTART
                   : entry->follows_blank  ? REVE_GAP_BLANK
                                           : REVE_GAP_NONE);
  move.gap = self->gap;
  move.is_bracketed = entry->wording->is_element;
  g_array_append_val (self->result->moves, move);
  self->n_in_a_row = self->gap > REVE_GAP_BLANK ? 1 : self->n_in_a_row + 1;
  self->gap = REVE_GAP_NONE;
  return TRUE;
}

static gboolean
add_move (Gathering *self, const ReveEntry *entry, const ReveWordingRole *list, ReveColumns columns)
{
  guint32 step = columns.step == REVE_NO_COLUMN ? REVE_NO_VALUE : entry->values[columns.step];

  if (list != self->list)
    widen_gap (self, REVE_GAP_WORDING);
  if (step <= REVE_NUMBER_VALUE (1) && step <= self->last_step &&
      self->last_step != step + REVE_NUMBER_VALUE (1) && self->last_step != REVE_NO_VALUE)
    widen_gap (self, REVE_GAP_RESTART);

  self->list = list;
  self->last_step = step;
  return add (self, entry, reve_columns_read (columns, entry->values, entry->offset));
}

/* The list that a record is a move of, for certain. */
static inline const ReveWordingRole *
find_list (const ReveWordingRole *role)
{
  const ReveWordingRole *head = role->head;

  if (!head || !head->list ||
      (role != head && role->wording->count == 1 && head->wording->count > 1))
    return NULL;

  return head->list;
}

/* Boards and debugging prints do not part the lines around them. */
static gboolean
is_transparent (const ReveWordingRole *role)
{
  return reve_wording_is_board (role->wording) || (role->wording->id >= REVE_N_FIXED_WORDINGS &&
                                                   role->wording->count > 2 && !find_list (role));
}

static gboolean
is_parted (const ReveEntry *entry, const ReveWordingRole *list)
{
  return entry->follows_blank && 2 * list->n_after_blank < list->wording->count;
}

static int
count_tokens (const ReveWording *wording, int end, ReveTokenKind kind)
{
  int count = 0;

  for (int i = 0; i < MIN (end, wording->phrase.length); i++)
    count += wording->phrase.tokens[i].kind == kind;

  return count;
}

static gboolean
has_words (const ReveWording *wording)
{
  return count_tokens (wording, G_MAXINT, REVE_TOKEN_WORD) > 0;
}

static gboolean
is_bare (const ReveWording *wording)
{
  return !has_words (wording) && count_tokens (wording, G_MAXINT, REVE_TOKEN_ARROW) == 0;
}

static int
count_pegs_named (const Gathering *self, const ReveEntry *entry)
{
  int count = 0;

  for (int i = 0; i < entry->wording->n_values; i++)
    count += self->is_peg[reve_value_to_listed (entry->values[i])];

  return count;
}

static gboolean
add_loose_move (Gathering *self,
                const ReveEntry *entry,
                const ReveWordingRole *list,
                ReveColumns columns)
{
  GArray *moves = self->result->moves;

  if (!add_move (self, entry, list, columns))
    return FALSE;

  g_array_index (moves, ReveListedMove, moves->len - 1).is_loose = TRUE;
  return TRUE;
}

typedef enum {
  IS_NO_MOVE,
  IS_MOVE,
  IS_PROMPTED_MOVE,
  IS_MOVE_OR_TITLE
} Finding;

/* Whether the record is a move of the list with something before or after it. */
static Finding
examine_variant (const Gathering *self,
                 const ReveEntry *entry,
                 const Place *place,
                 ReveColumns *columns)
{
  const ReveWording *wording = entry->wording;
  int first = reve_role_find_in (place->list, wording, columns);

  if (first < 0 || !(place->follows_move || place->precedes_move) || wording->is_code ||
      wording->is_element != place->list->wording->is_element)
    return IS_NO_MOVE;

  ReveListedMove move = reve_columns_read (*columns, entry->values, 0);
  const ReveToken *token = &wording->phrase.tokens[first];
  gboolean is_sentence = has_words (place->list->wording);

  if (!is_sentence && place->list->n_in_family > 2 &&
      !(self->is_peg[move.to] && (move.from == REVE_UNSAID_PEG || self->is_peg[move.from])))
    return IS_NO_MOVE;
  if (first == 0)
    return !is_bare (place->list->wording) ||
               (wording->n_values == place->list->wording->n_values &&
                (has_words (wording) || place->is_inside))
             ? IS_MOVE
             : IS_NO_MOVE;

  gboolean is_prompted = token[-1].kind != REVE_TOKEN_WORD || (is_sentence && token->is_capital);

  if (place->follows_move && !is_bare (place->list->wording) &&
      count_tokens (wording, first, REVE_TOKEN_WORD) <= LONGEST_LEAD &&
      !reve_phrase_has_mark (&wording->phrase, first - 1, ":?"))
    return IS_MOVE;
  if (!place->precedes_move && !(place->follows_move && is_prompted && is_sentence))
    return IS_NO_MOVE;
  if (is_prompted &&
      (!is_bare (place->list->wording) ||
       (has_words (wording) && !reve_phrase_has_mark (&wording->phrase, first - 1, "([{,"))))
    return IS_PROMPTED_MOVE;
  if (token[-1].sense & REVE_SENSE_TITLE)
    return IS_NO_MOVE;

  return is_bare (place->list->wording) ||
             (is_sentence && count_tokens (wording, first, REVE_TOKEN_WORD) > LONGEST_LEAD)
           ? IS_NO_MOVE
           : IS_MOVE_OR_TITLE;
}

/* A title or a debugging print, however like a move. */
static gboolean
is_no_attempt (const ReveWordingRole *role)
{
  const RevePhrase *phrase = &role->wording->phrase;

  return role->layout.evidence == REVE_EVIDENCE_PLURAL ||
         (role->head && role->head->is_commentary) ||
         (phrase->length > 0 && (phrase->tokens[0].sense & REVE_SENSE_TITLE));
}

static gboolean
is_as_short (const ReveWordingRole *role, const ReveWordingRole *list)
{
  int end = role->head ? role->core_length : G_MAXINT;

  return count_tokens (role->wording, end, REVE_TOKEN_WORD) <=
         count_tokens (list->wording, G_MAXINT, REVE_TOKEN_WORD) + LONGEST_LEAD + 1;
}

/* A move in words of its own, among those of the list. */
static gboolean
is_reworded (const Gathering *self, const ReveEntry *entry, const Place *place)
{
  const ReveWordingRole *role = role_of (self, entry);
  const ReveWording *usual = place->list->wording;
  gboolean is_likely =
    place->list->n_in_family == 1 ||
    (role->layout.columns.disk >= 0 && entry->wording->n_values >= usual->n_values &&
     reve_role_is_near (place->list, entry->wording));
  gboolean is_near = place->follows_move + place->precedes_move + is_likely > 1;

  return role->layout.evidence == REVE_EVIDENCE_CUES && entry->wording->count == 1 &&
         !is_no_attempt (role) && (is_near || place->is_in_brackets) &&
         has_words (entry->wording) == has_words (usual) &&
         count_tokens (entry->wording, G_MAXINT, REVE_TOKEN_NAME) >=
           count_tokens (usual, G_MAXINT, REVE_TOKEN_NAME) &&
         (role->layout.columns.from < 0) == (place->list->layout.columns.from < 0) &&
         (place->list->n_in_family == 1 || count_pegs_named (self, entry) > 1 ||
          place->list->n_in_family == 2) &&
         is_as_short (role, place->list);
}

static gboolean
has_mark (const ReveWording *wording, const char *marks)
{
  for (int i = 0; i < wording->phrase.length; i++)
    if (reve_phrase_has_mark (&wording->phrase, i, marks))
      return TRUE;

  return FALSE;
}

static gboolean
is_damaged (const ReveWordingRole *role, const ReveWordingRole *list)
{
  const ReveWording *wording = role->wording;

  if (is_no_attempt (role))
    return FALSE;

  /* Bare values have so little to them that “Phase 2” and “n = 3” are near. */
  if (is_bare (list->wording) &&
      (has_words (wording) || has_mark (wording, "=:") > has_mark (list->wording, "=:")))
    return FALSE;

  return reve_role_is_near (list, wording) ||
         (list->partner && reve_role_is_near (list->partner, wording));
}

/* A number alone on its line, which may have been taken for a pair of pegs. */
static gboolean
read_count (const ReveEntry *entry, guint *count)
{
  const RevePhrase *phrase = &entry->wording->phrase;
  int n_digits = count_tokens (entry->wording, G_MAXINT, REVE_TOKEN_NUMBER);

  if (n_digits != phrase->length ||
      (n_digits != 1 && (n_digits != 2 || !phrase->tokens[1].is_glued)))
    return FALSE;

  *count = n_digits == 1 ? entry->values[0] / 2 : entry->values[0] / 2 * 10 + entry->values[1] / 2;
  return TRUE;
}

/* A line that is so like the moves beside it that it must have been meant as one. */
static gboolean
is_broken_move (const ReveWordingRole *role, const Place *place)
{
  const ReveWording *wording = role->wording;

  if (wording->id == REVE_WORDING_DAMAGED || place->is_in_brackets)
    return TRUE;
  if (!(place->follows_move || place->precedes_move) || !is_damaged (role, place->list))
    return FALSE;
  if (is_bare (place->list->wording))
    return place->is_inside && wording->count <= 2;

  return place->is_inside || (place->follows_move && !is_bare (wording)) ||
         (has_words (wording) && wording->n_values > 1 &&
          reve_role_is_cut_short (place->list, wording));
}

static gboolean
is_suspect (const Gathering *self, const ReveEntry *entry, const Place *place)
{
  const ReveWordingRole *role = role_of (self, entry);
  gboolean has_cues = role->layout.evidence == REVE_EVIDENCE_CUES;
  int n_pegs = count_pegs_named (self, entry);

  if (is_no_attempt (role) || place->list->wording->is_element)
    return FALSE;
  if (has_cues && (place->is_inside || place->list->n_in_family == 1))
    return TRUE;
  if (!(place->follows_move || place->precedes_move) || entry->wording->count > 2)
    return FALSE;

  return role->head == place->list || is_damaged (role, place->list) ||
         ((has_cues ? n_pegs > 0 : n_pegs == 2 && place->follows_move) && !place->is_inside &&
          is_as_short (role, place->list)) ||
         ((place->follows_move || n_pegs > 0) &&
          reve_role_is_cut_short (place->list, entry->wording));
}

static gboolean
skip (Gathering *self, const ReveEntry *entry, const Place *place)
{
  const ReveWordingRole *role = role_of (self, entry);
  ReveMoves *result = self->result;
  guint count;
  gboolean is_count = read_count (entry, &count) && !place->is_in_brackets;

  ReveSuspect suspect = { result->moves->len, entry->offset,
                          place->follows_move || !place->precedes_move };

  if (!is_count && is_broken_move (role, place))
    suspect.doubt = REVE_DOUBT_BROKEN;
  else if (role->layout.evidence == REVE_EVIDENCE_CUES && place->list->n_in_family == 1)
    suspect.doubt = REVE_DOUBT_RIVAL;

  if (is_count && result->moves->len == 0) {
    result->count_line = entry->line;
    result->count = count;
  }

  if (suspect.doubt == REVE_DOUBT_BROKEN ||
      ((!is_count || (place->follows_move && count != self->n_in_a_row)) &&
       is_suspect (self, entry, place))) {
    if (result->suspects->len == MOST_SUSPECTS && suspect.doubt == REVE_DOUBT_BROKEN)
      return reve_entry_refuse (entry, self->error);
    if (result->suspects->len < MOST_SUSPECTS)
      g_array_append_val (result->suspects, suspect);
  }

  result->first_skipped = result->n_skipped++ == 0 ? entry->line : result->first_skipped;
  widen_gap (self, REVE_GAP_TEXT);
  return TRUE;
}

/* Sets *is_move if it takes the record for one. */
static gboolean
add_stray (Gathering *self, const ReveEntry *entry, const Place *place, gboolean *is_move)
{
  GArray *moves = self->result->moves;
  ReveColumns columns;
  Finding finding = is_transparent (role_of (self, entry)) && !has_words (place->list->wording)
                      ? IS_NO_MOVE
                      : examine_variant (self, entry, place, &columns);

  if (role_of (self, entry)->head && role_of (self, entry)->head->is_commentary)
    finding = IS_NO_MOVE;
  if (finding == IS_NO_MOVE && is_reworded (self, entry, place)) {
    finding = IS_MOVE;
    columns = role_of (self, entry)->layout.columns;
  }

  *is_move = finding != IS_NO_MOVE;
  if (!*is_move)
    return skip (self, entry, place);

  widen_gap (self, finding == IS_PROMPTED_MOVE ? REVE_GAP_RESTART : REVE_GAP_NONE);
  if (!add_loose_move (self, entry, place->list, columns))
    return FALSE;

  g_array_index (moves, ReveListedMove, moves->len - 1).may_be_title = finding == IS_MOVE_OR_TITLE;
  return TRUE;
}

/* Deals with the records after this one, up to the next move of a list, and stops before that. */
static gboolean
cross_gap (Gathering *self, ReveEntry *entry)
{
  const ReveWordingRole *before = self->list;
  const ReveWordingRole *after = NULL;
  ReveEntry next = *entry;
  const ReveWording *opaque = NULL;
  guint last_opaque = 0;
  guint last_opening = 0; /* of a bracket, or anything outside one */
  guint end = self->transcript->length;

  while (!after && reve_transcript_next (self->transcript, &next)) {
    after = find_list (role_of (self, &next));
    end = after ? next.offset : end;
    if (!after && !is_transparent (role_of (self, &next)) && next.wording != opaque) {
      opaque = next.wording;
      last_opaque = next.offset;
    }
    if (!after && reve_wording_is_board (next.wording) && next.follows_blank &&
        next.wording->id != REVE_WORDING_BOARD_MOVE)
      last_opaque = next.offset;
    if (next.is_first_element || !next.wording->is_element)
      last_opening = next.offset;
  }

  g_assert (before || after);

  gboolean follows_move = before != NULL;
  gboolean follows_element = before && before->wording->is_element;

  if (reve_facts_pass (self->transcript, &self->next_fact, end))
    widen_gap (self, REVE_GAP_PUZZLE);

  while (entry->next < end && reve_transcript_next (self->transcript, entry)) {
    gboolean is_move = FALSE;

    follows_element &= entry->wording->is_element && !entry->is_first_element;
    if (reve_wording_is_board (entry->wording)) {
      if (entry->wording->id == REVE_WORDING_BOARD_FIRST && self->gap == REVE_GAP_NONE &&
          self->n_in_a_row > 1)
        widen_gap (self, REVE_GAP_TEXT);
      continue;
    }

    follows_move = follows_move && !is_parted (entry, before);

    Place place = {
      .follows_move = follows_move,
      .precedes_move = after && entry->offset >= last_opaque && !is_parted (&next, after),
      .is_inside = before && before == after,
      .is_in_brackets =
        follows_element || (after && entry->wording->is_element && entry->offset >= last_opening),
    };

    place.list = follows_move || !after ? before : after;
    place.precedes_move &= place.list == after;
    if (!add_stray (self, entry, &place, &is_move))
      return FALSE;

    follows_move &= is_move || is_transparent (role_of (self, entry));
  }

  return TRUE;
}

static gboolean
gather_lists (Gathering *self)
{
  ReveEntry entry = { 0 };

  for (guint offset = 0, line = 0; reve_transcript_next (self->transcript, &entry);
       offset = entry.next, line = entry.line) {
    const ReveWordingRole *role = role_of (self, &entry);
    const ReveWordingRole *list = find_list (role);

    if (list) {
      if (!add_move (self, &entry, list, role->layout.columns))
        return FALSE;
    } else {
      entry.next = offset;
      entry.line = line;
      if (!cross_gap (self, &entry))
        return FALSE;
    }
  }

  return TRUE;
}

/* The start that the options ask for. Without one, a stack that has just lost its smallest disk was
 * whole: some programs draw the board only after each move. */
static RevePosition
find_start (const ReveListOptions *options, const RevePosition *board)
{
  int from = reve_peg_from_place (options->from);
  int below = board->n_disks > 1 ? reve_position_peg_of (board, 1) : REVE_NO_PEG;

  if (options->start.n_pegs == board->n_pegs && options->start.n_disks == board->n_disks)
    return options->start;
  if ((options->from || options->is_strict) && from < board->n_pegs)
    return reve_position_tower (board->n_pegs, board->n_disks, MAX (from, 0));
  if (below != REVE_NO_PEG && board->pegs[below] == reve_disks_first (board->n_disks) - 1)
    return reve_position_tower (board->n_pegs, board->n_disks, below);

  return *board;
}

/* A first board that is not the start is a move from there, and its fact becomes the start. */
static gboolean
add_first_board (Gathering *self, const ReveEntry *entry)
{
  GArray *facts = self->transcript->facts;
  RevePosition *board = NULL;
  ReveDisks moved = 0;

  for (guint i = 0; i < facts->len; i++)
    if (g_array_index (facts, ReveFact, i).offset == entry->offset &&
        g_array_index (facts, ReveFact, i).kind != REVE_FACT_STATED)
      board = &g_array_index (facts, ReveFact, i).puzzle.start;

  if (!board)
    return TRUE;

  RevePosition start = find_start (self->options, board);

  for (int peg = 0; peg < board->n_pegs; peg++)
    moved |= start.pegs[peg] ^ board->pegs[peg];
  if (moved == 0)
    return TRUE;

  int disk = reve_disks_smallest (moved);
  ReveListedMove move = { entry->offset, reve_position_peg_of (&start, disk) + 1,
                          reve_position_peg_of (board, disk) + 1, disk + 1,
                          .is_leap = reve_disks_count (moved) > 1 };

  *board = start;
  self->result->starts_after_a_move = TRUE;
  return add (self, entry, move);
}

static gboolean
add_board (Gathering *self, const ReveEntry *entry)
{
  ReveMoves *result = self->result;

  switch (entry->wording->id) {
  case REVE_WORDING_BOARD_MOVE:
    return add (self, entry,
                reve_columns_read ((ReveColumns){ .disk = 0, 1, 2 }, entry->values, entry->offset));
  case REVE_WORDING_BOARD_LEAP:
    return add (self, entry, (ReveListedMove){ entry->offset, 1, 1, 1, .is_leap = TRUE });
  case REVE_WORDING_BOARD_FIRST:
    widen_gap (self, REVE_GAP_PUZZLE);
    return add_first_board (self, entry);
  case REVE_WORDING_BOARD_BROKEN:
    return reve_refuse (self->error,
                        _ ("Line %u looks like a board but does not show every peg and every disk "
                           "once"),
                        entry->line);
  case REVE_WORDING_BOARD:
    return TRUE;
  default:
    result->first_skipped = result->n_skipped++ == 0 ? entry->line : result->first_skipped;
    return TRUE;
  }
}

static void
note_list (Gathering *self, const ReveWordingRole *role)
{
  const RevePhrase *phrase = &role->wording->phrase;

  for (guint i = 0; i < role->rows->len; i++) {
    ReveListedMove move =
      reve_columns_read (role->layout.columns, g_array_index (role->rows, ReveSample, i).values, 0);

    self->is_peg[move.from] = self->is_peg[move.to] = TRUE;
  }

  for (int i = 0, index = 0; i < phrase->length; i++)
    if (reve_token_is_value (&phrase->tokens[i]) && index++ == role->layout.columns.to)
      self->transcript->has_capital_pegs |= phrase->tokens[i].is_capital;

  self->is_peg[REVE_UNSAID_PEG] = FALSE;
  self->result->ignores_values |= role->layout.ignores_values;
}

gboolean
reve_moves_gather (ReveMoves *self,
                   ReveTranscript *transcript,
                   const ReveListOptions *options,
                   GPtrArray **choices,
                   GError **error)
{
  g_autoptr (GArray) roles = reve_roles_find (transcript, options);
  Gathering gathering = { self, transcript, options, roles, .error = error };
  const ReveColumnLayout *doubtful = NULL;
  gboolean has_list = FALSE;

  self->moves = g_array_sized_new (FALSE, FALSE, sizeof (ReveListedMove), REVE_SAMPLE_SIZE);
  self->suspects = g_array_new (FALSE, FALSE, sizeof (ReveSuspect));
  for (guint id = 0; id < roles->len; id++) {
    const ReveWordingRole *role = &g_array_index (roles, ReveWordingRole, id);

    if (find_list (role)) {
      note_list (&gathering, role);
      has_list = TRUE;
      doubtful = role->layout.rivals[0] ? &role->layout : doubtful;
    }
  }

  /* Nobody is asked about a list that cannot be read either way. */
  if (has_list)
    return gather_lists (&gathering) &&
           (!doubtful || reve_column_layout_ask (doubtful, options, choices, error));

  self->is_boards = reve_transcript_get_wording (transcript, REVE_WORDING_BOARD_MOVE)->count > 0;
  for (ReveEntry entry = { 0 }; self->is_boards && reve_transcript_next (transcript, &entry);)
    if (!add_board (&gathering, &entry))
      return FALSE;

  return TRUE;
}
