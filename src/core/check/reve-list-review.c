#include "core/check/reve-list-review.h"

#define STACK_WORDS "(?i)\\b(tower|stack|pile|turm|torre|tour)\\b"

static void
note_pegs (ReveListReview *self)
{
  const RevePosition *start = &reve_timeline_get_puzzle (self->list->timeline)->start;
  const RevePosition *end = reve_timeline_get_end (self->list->timeline);
  ReveLexicon *lexicon = self->run->transcript->lexicon;
  gboolean has_roles = FALSE;

  for (int peg = 0; peg < start->n_pegs; peg++) {
    guint listed = reve_listed_peg_parse (lexicon, self->list->names.pegs[peg]);
    gboolean is_name = listed >= REVE_FIRST_NAME && listed < REVE_UNSAID_PEG;

    self->is_peg[listed] = listed != REVE_UNSAID_PEG;
    self->is_peg[REVE_FIRST_NAME + peg] |= self->run->is_boards;
    self->has_named_pegs |= is_name || self->run->is_boards;
    self->n_moved += reve_disks_count (start->pegs[peg] & ~end->pegs[peg]);
    self->has_letters |= is_name && lexicon->names[listed - REVE_FIRST_NAME].letter;
    has_roles |= is_name && (lexicon->names[listed - REVE_FIRST_NAME].sense &
                             (REVE_SENSE_SOURCE | REVE_SENSE_LEFT));
  }

  /* A list from “source” has other pegs, even if it breaks off before it names them. */
  for (guint i = 0; has_roles && i < lexicon->n_names; i++)
    self->is_peg[REVE_FIRST_NAME + i] |=
      (lexicon->names[i].sense & (REVE_SENSE_MIDDLE | REVE_SENSE_SPARE | REVE_SENSE_TARGET)) != 0;
}

ReveListReview
reve_list_review_begin (const ReveCheckedList *list)
{
  const ReveListOrigin *origin = list->origin;
  ReveListReview self = { list,
                          &origin->moves,
                          &origin->run,
                          origin->usual,
                          reve_timeline_get_length (list->timeline),
                          .is_lone = list->n_listed == 1,
                          .titles = g_hash_table_new (NULL, NULL) };

  note_pegs (&self);
  self.crash_offset = G_MAXUINT;
  for (ReveEntry entry = { 0 }; self.is_lone && reve_transcript_next (origin->transcript, &entry);)
    if (entry.line == list->crash.line && entry.offset > origin->run.moves->offset)
      self.crash_offset = MIN (self.crash_offset, entry.offset);

  return self;
}

void
reve_list_review_clear (ReveListReview *self)
{
  g_hash_table_unref (self->titles);
}

/* What a skipped line says of the list's pegs and disks. */
typedef struct {
  int n_pegs;
  gboolean repeats_peg;
  gboolean has_prompt;    /* “Disks:” comes before the pegs */
  gboolean has_direction; /* between two of them */
  gboolean lists_disks;   /* “disks 1 and 2” */
  int quantity;           /* the 3 of “3 disks”, or 0 */
  int first_peg;          /* its token */
} Mention;

static gboolean
is_direction (const ReveToken *token)
{
  return token->kind == REVE_TOKEN_ARROW || (token->sense & (REVE_SENSE_FROM | REVE_SENSE_TO));
}

static Mention
read_mention (const ReveListReview *self, const ReveEntry *entry)
{
  const RevePhrase *phrase = &entry->wording->phrase;
  guint32 pegs[REVE_MAX_VALUES];
  gboolean follows_plural = FALSE;
  Mention mention = { .first_peg = -1 };
  gboolean is_led = FALSE;

  for (int i = 0, index = 0; i < phrase->length; i++) {
    const ReveToken *token = &phrase->tokens[i];
    const ReveToken *next = &phrase->tokens[MIN (i + 1, phrase->length - 1)];
    guint32 value = reve_token_is_value (token) ? entry->values[index++] : REVE_NO_VALUE;

    /* The “a” of “a disk”, and the Spanish one of “de B a C”. */
    gboolean is_word =
      token->is_letter && !token->is_capital && self->run->transcript->has_capital_pegs &&
      (next->is_capital || (next->kind == REVE_TOKEN_WORD && !is_direction (next)));
    gboolean is_quantity = token->kind == REVE_TOKEN_NUMBER &&
                           ((next->sense & REVE_SENSE_PLURAL) ||
                            g_str_has_prefix (phrase->text + next->start + next->length, "(s)"));

    /* Boards do not say whether their pegs are numbered or lettered. */
    gboolean is_disk = token->kind == REVE_TOKEN_NUMBER && self->run->is_boards &&
                       reve_wording_count_tokens (entry->wording, REVE_TOKEN_NAME) > 1;

    mention.lists_disks |= (token->sense & REVE_SENSE_PLURAL) && next->kind == REVE_TOKEN_NUMBER;
    follows_plural |= (token->sense & REVE_SENSE_PLURAL) != 0;
    mention.has_prompt |=
      follows_plural && mention.n_pegs == 0 && reve_phrase_has_mark (phrase, i, ":?");
    mention.quantity = is_quantity ? (int) (value / 2) : mention.quantity;
    /* Among A, B and C, a Z is a peg that the list does not know; but not “I”, “L =” or “-O2”. */
    gboolean is_other_letter = self->has_letters && token->is_letter && token->is_capital &&
                               !(token->sense & REVE_SENSE_FIRST) &&
                               !reve_phrase_has_mark (phrase, i + 1, "=") &&
                               !(next->kind == REVE_TOKEN_NUMBER && next->is_glued);
    gboolean is_peg = self->is_peg[reve_value_to_listed (value)] || is_other_letter;

    if (!is_peg || is_word || is_quantity || is_disk) {
      is_led = is_direction (token) || (is_led && !reve_token_is_value (token));
      continue;
    }

    for (int k = 0; k < mention.n_pegs; k++)
      mention.repeats_peg |= pegs[k] == value;

    mention.has_direction |= is_led && mention.n_pegs > 0;
    mention.first_peg = mention.n_pegs == 0 ? i : mention.first_peg;
    pegs[mention.n_pegs++] = value;
    is_led = FALSE;
  }

  return mention;
}

/* “Move the tower from A to C”, unlike “Tower A -> C”. */
static gboolean
names_stack (const RevePhrase *phrase, Mention mention)
{
  g_autofree char *lead =
    mention.first_peg > 1
      ? g_utf8_make_valid (phrase->text, phrase->tokens[mention.first_peg - 1].start)
      : NULL;

  return lead && g_regex_match_simple (STACK_WORDS, lead, 0, 0);
}

static gboolean
has_title_word (const ReveListReview *self, const ReveWording *wording)
{
  return (wording->senses & ~(self->usual ? self->usual->wording->senses : 0) & REVE_SENSE_TITLE) !=
         0;
}

/* A title, a total, or a line of a trace that began with the whole stack. */
static gboolean
is_title (ReveListReview *self, const ReveEntry *entry, Mention mention, ReveSide side)
{
  const ReveWording *wording = entry->wording;
  const ReveColumnLayout *layout = &reve_moves_get_role (self->moves, entry)->layout;

  /* A move may have a prompt for the number of disks before it. */
  gboolean moves_one_disk = layout->evidence == REVE_EVIDENCE_CUES &&
                            layout->columns.disk != REVE_NO_COLUMN && mention.quantity == 0;

  if (has_title_word (self, wording))
    return TRUE;
  if (moves_one_disk || (mention.has_direction ? mention.lists_disks : mention.n_pegs < 2))
    return FALSE;

  /* “Move 3 disks from A to C”, and then “Move 2 disks from A to B” and many more. */
  if (mention.quantity >= MAX (self->n_moved, 1) && wording->count > 2)
    g_hash_table_add (self->titles, entry->wording);
  if (side == REVE_SIDE_INSIDE || g_hash_table_contains (self->titles, wording))
    return g_hash_table_contains (self->titles, wording);
  if (wording->senses & REVE_SENSE_PLURAL)
    return mention.quantity > 0
             ? mention.quantity >= self->n_moved
             : !mention.has_prompt || !(self->has_named_pegs || mention.has_direction);

  /* “From A to C using B” */
  gboolean names_every_peg =
    mention.n_pegs >= REVE_MIN_PEGS && !mention.repeats_peg &&
    !(self->usual && self->usual->layout.ignored) &&
    ((wording->senses & REVE_SENSE_VIA) ||
     (self->has_named_pegs && reve_wording_count_tokens (wording, REVE_TOKEN_WORD) > 0));

  return !(wording->senses & REVE_SENSE_DISK) &&
         (names_every_peg || names_stack (&wording->phrase, mention));
}

/* “source -> via1”, where too few lines have “via1” to show that it is a name. */
static gboolean
points_to_a_word (const ReveWording *wording, Mention mention)
{
  const RevePhrase *phrase = &wording->phrase;
  int peg = mention.first_peg;

  return peg >= 0 && peg + 2 < phrase->length && phrase->tokens[peg + 1].kind == REVE_TOKEN_ARROW &&
         phrase->tokens[peg + 2].kind == REVE_TOKEN_WORD;
}

/* “move 3 1”, “Move the largest disk to C” */
static gboolean
is_order (const ReveWording *wording, Mention mention)
{
  ReveSense senses = wording->senses & (REVE_SENSE_DISK | REVE_SENSE_PLURAL | REVE_SENSE_TO);

  return mention.n_pegs > 0 && (wording->phrase.tokens[0].sense & REVE_SENSE_MOVE) &&
         (mention.n_pegs == 2 || senses == (REVE_SENSE_DISK | REVE_SENSE_TO));
}

/* A move in other words, in any language, or with a peg that the list does not know. */
static gboolean
may_be_move (const ReveListReview *self, const ReveEntry *entry, Mention mention, ReveSide side)
{
  const ReveWording *wording = entry->wording;
  ReveEvidence evidence = reve_moves_get_role (self->moves, entry)->layout.evidence;

  gboolean is_rare = wording->count <= 2;

  if (wording->is_code)
    return FALSE;
  if (mention.has_direction || evidence == REVE_EVIDENCE_CUES)
    return TRUE;
  if (side == REVE_SIDE_INSIDE && is_rare && points_to_a_word (wording, mention))
    return TRUE;

  if (side == REVE_SIDE_AFTER && is_rare && is_order (wording, mention))
    return TRUE;

  /* A lone move may be a remark beside a list that was not understood. */
  if (self->is_lone && entry->offset < self->crash_offset)
    return is_rare ? !self->list->solved &&
                       (wording->n_values >= 2 || (self->has_named_pegs && mention.n_pegs > 0))
                   : wording->n_values > 0;

  /* Drawings have bars, and their rows of numbers recur. */
  gboolean is_bare = reve_wording_is_bare (wording);
  gboolean is_list_bare = self->usual && reve_wording_is_bare (self->usual->wording);

  if (mention.n_pegs == 0 ||
      (wording->n_values > REVE_MOST_VALUES_IN_A_MOVE &&
       !(self->has_named_pegs && mention.n_pegs == 2)) ||
      (is_bare && !is_list_bare && strchr (wording->phrase.text, '|')))
    return FALSE;
  if (!is_rare)
    return evidence == REVE_EVIDENCE_VALUES && (self->has_named_pegs || !is_bare || is_list_bare);

  /* “C A”, and “And finally B goes on C”. */
  if (self->has_named_pegs || is_bare)
    return evidence == REVE_EVIDENCE_VALUES || mention.n_pegs == 2 || mention.repeats_peg;

  /* Many a heading has two small numbers, but few have three with nothing but words between. */
  return mention.n_pegs >= 2 && reve_wording_count_tokens (wording, REVE_TOKEN_MARK) < 2 &&
         (side == REVE_SIDE_INSIDE || wording->n_values >= 3);
}

static gboolean
is_near_usual (const ReveListReview *self, const ReveWording *wording)
{
  const ReveWordingRole *usual = self->usual;

  /* Bare values have so little to them that “Phase 2” and “n = 3” are near. */
  if (reve_wording_is_bare (usual->wording) &&
      (!reve_wording_is_bare (wording) || wording->count > 2 ||
       !strpbrk (wording->phrase.text, "=:") != !strpbrk (usual->wording->phrase.text, "=:")))
    return FALSE;

  return reve_role_is_near (usual, wording) ||
         (usual->partner && reve_role_is_near (usual->partner, wording));
}

/* The 3 that was typed before the list, or a count of its moves: “15”, “7 moves for 3 disks”. */
static gboolean
is_count (const ReveListReview *self, const ReveEntry *entry, ReveSide side)
{
  const RevePhrase *phrase = &entry->wording->phrase;
  int n_numbers = reve_wording_count_tokens (entry->wording, REVE_TOKEN_NUMBER);
  gboolean is_split = n_numbers == 2 && phrase->length == 2 && phrase->tokens[1].is_glued;
  gboolean is_alone = is_split || (n_numbers == 1 && phrase->length == 1);

  if (n_numbers == 0 || side != REVE_SIDE_AFTER)
    return side == REVE_SIDE_BEFORE && is_alone;

  guint32 count = is_split ? 10 * entry->values[0] + entry->values[1] : entry->values[0];

  return count == REVE_NUMBER_VALUE (self->run->n_moves) &&
         (is_alone || (entry->wording->n_values <= 2 && !reve_wording_is_bare (entry->wording)));
}

/* Whether it is on one line with the first move, the last, or what comes before it in the list. */
static gboolean
shares_line (const ReveListReview *self, const ReveEntry *entry, ReveSide side)
{
  guint last = self->run->moves[self->run->n_moves - 1].offset;

  if (side == REVE_SIDE_AFTER && reve_list_review_get_entry (self, last).next != entry->offset)
    return FALSE;
  if (side != REVE_SIDE_BEFORE)
    return reve_list_review_get_entry (self, entry->offset).line == 0;

  return entry->next == self->run->moves->offset &&
         reve_list_review_get_entry (self, entry->next).line == 0;
}

/* So little as “Move di” or “1” matters only where a move is missing: right after a list that
 * stops, or right before one that fails at once. */
static gboolean
is_where_a_move_lacks (const ReveListReview *self, const ReveEntry *entry, ReveSide side)
{
  ReveEntry first = reve_list_review_get_entry (self, self->run->moves->offset);
  gboolean is_on_line_before =
    entry->next == first.offset && first.line > 0 && !first.follows_blank;

  if (self->list->solved)
    return FALSE;

  return side == REVE_SIDE_AFTER ? !entry->follows_blank
                                 : is_on_line_before && entry->wording->n_values > 0 &&
                                     self->n_legal <= REVE_MOVES_BY_CHANCE;
}

/* “Move disk 1 frm C t A”, “A ->”, a row without a peg, or a null among the moves in brackets. */
static gboolean
is_broken_move (const ReveListReview *self, const ReveEntry *entry, ReveSide side)
{
  const ReveWording *wording = entry->wording;
  const ReveListedMove *first = self->run->moves;

  if (wording->id == REVE_WORDING_DAMAGED)
    return TRUE;
  if (!self->usual || self->usual->wording->id == REVE_WORDING_LABELLED)
    return FALSE;
  if (first->is_bracketed)
    return wording->is_element && !reve_list_review_get_entry (
                                     self, side == REVE_SIDE_BEFORE ? first->offset : entry->offset)
                                     .is_first_element;

  gboolean is_near = is_near_usual (self, wording);

  if (side == REVE_SIDE_INSIDE)
    return is_near;

  gboolean is_cut_short = reve_role_is_cut_short (self->usual, wording);
  gboolean is_nearly_whole = is_near && !reve_wording_is_bare (wording) &&
                             (side == REVE_SIDE_AFTER || (wording->n_values > 1 && is_cut_short));

  return is_nearly_whole ||
         ((is_near || is_cut_short) && is_where_a_move_lacks (self, entry, side));
}

/* Boards that change where a lone move does not explain it are the list. */
static gboolean
is_unexplained_board (const ReveListReview *self, const ReveWording *wording)
{
  gboolean explains_one = !self->list->fault && self->run->facts.puzzle.start.n_pegs > 0;

  return self->is_lone && self->usual &&
         (wording->id == REVE_WORDING_BOARD_LEAP ||
          (wording->id == REVE_WORDING_BOARD_MOVE && !explains_one));
}

/* “Solution A -> C” may be a title, or a label and the first move, which the list then lacks. */
static gboolean
may_hold_first_move (const ReveListReview *self, const ReveWording *wording)
{
  gboolean fails_at_once = self->list->fault && self->n_legal <= 1;

  return fails_at_once && self->usual && !(wording->senses & REVE_SENSE_PLURAL) &&
         reve_role_find_at_end (self->usual, wording) > 0;
}

gboolean
reve_list_review_is_doubt (ReveListReview *self, const ReveEntry *entry, ReveSide side)
{
  if (reve_wording_is_board (entry->wording))
    return is_unexplained_board (self, entry->wording);

  Mention mention = read_mention (self, entry);

  if (side == REVE_SIDE_BEFORE && mention.has_direction &&
      may_hold_first_move (self, entry->wording))
    return TRUE;
  if ((!mention.has_direction && is_count (self, entry, side)) ||
      is_title (self, entry, mention, side))
    return FALSE;

  /* What is left of a line of moves is a prompt or a label, and names no peg. */
  gboolean is_remnant =
    mention.n_pegs > 0 && self->usual &&
    (self->has_named_pegs || reve_role_is_cut_short (self->usual, entry->wording)) &&
    shares_line (self, entry, side);

  return is_remnant || may_be_move (self, entry, mention, side) ||
         is_broken_move (self, entry, side);
}
