#include "config.h"

#include "core/check/reve-list-doubts.h"

#include <glib/gi18n.h>

#include "core/check/reve-list-pattern.h"
#include "core/puzzle/reve-error.h"

#define FEWEST_BARE_ROWS 5
#define MOST_VALUES_IN_A_MOVE 4
#define STACK_WORDS "(?i)\\b(tower|stack|pile|turm|torre|tour)\\b"

typedef struct {
  const ReveCheckedList *list;
  const ReveMoves *moves;
  const ReveRun *run;
  const ReveWordingRole *usual; /* NULL for boards */
  guint n_legal;
  gboolean has_named_pegs;
  gboolean has_letters;
  gboolean ends_in_crash;
  gboolean is_lone; /* the list has one move */
  int n_moved;      /* disks */
  gboolean is_peg[REVE_UNSAID_PEG + 1];
  GHashTable *titles; /* the wordings that have spoken of the whole stack */
} Review;

typedef enum {
  BEFORE,
  INSIDE,
  AFTER
} Place;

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

/* Its line is counted from that of the entry before. */
static ReveEntry
get_entry (const Review *self, guint offset)
{
  ReveEntry entry = { .next = offset };

  reve_transcript_next (self->run->transcript, &entry);
  return entry;
}

static gboolean
is_direction (const ReveToken *token)
{
  return token->kind == REVE_TOKEN_ARROW || (token->sense & (REVE_SENSE_FROM | REVE_SENSE_TO));
}

static Mention
read_mention (const Review *self, const ReveEntry *entry)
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
has_title_word (const Review *self, const ReveWording *wording)
{
  return (wording->senses & ~(self->usual ? self->usual->wording->senses : 0) & REVE_SENSE_TITLE) !=
         0;
}

/* A title, a total, or a line of a trace that began with the whole stack. */
static gboolean
is_title (Review *self, const ReveEntry *entry, Mention mention, Place place)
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
  if (place == INSIDE || g_hash_table_contains (self->titles, wording))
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

/* A move in other words, in any language, or with a peg that the list does not know. */
static gboolean
may_be_move (const Review *self, const ReveEntry *entry, Mention mention, Place place)
{
  const ReveWording *wording = entry->wording;
  ReveEvidence evidence = reve_moves_get_role (self->moves, entry)->layout.evidence;

  gboolean is_rare = wording->count <= 2;

  if (wording->is_code)
    return FALSE;
  if (mention.has_direction || evidence == REVE_EVIDENCE_CUES)
    return TRUE;

  /* A lone move may be a remark beside a list that was not understood. */
  if (self->is_lone && !(place == AFTER && self->ends_in_crash))
    return is_rare ? !self->list->solved &&
                       (wording->n_values >= 2 || (self->has_named_pegs && mention.n_pegs > 0))
                   : wording->n_values > 0;

  /* Drawings have bars, and their rows of numbers recur. */
  gboolean is_bare = reve_wording_is_bare (wording);
  gboolean is_list_bare = self->usual && reve_wording_is_bare (self->usual->wording);

  if (mention.n_pegs == 0 ||
      (wording->n_values > MOST_VALUES_IN_A_MOVE &&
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
         (place == INSIDE || wording->n_values >= 3);
}

static gboolean
is_near_usual (const Review *self, const ReveWording *wording)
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
is_count (const Review *self, const ReveEntry *entry, Place place)
{
  const RevePhrase *phrase = &entry->wording->phrase;
  int n_numbers = reve_wording_count_tokens (entry->wording, REVE_TOKEN_NUMBER);
  gboolean is_split = n_numbers == 2 && phrase->length == 2 && phrase->tokens[1].is_glued;
  gboolean is_alone = is_split || (n_numbers == 1 && phrase->length == 1);

  if (n_numbers == 0 || place != AFTER)
    return place == BEFORE && is_alone;

  guint32 count = is_split ? 10 * entry->values[0] + entry->values[1] : entry->values[0];

  return count == REVE_NUMBER_VALUE (self->run->n_moves) &&
         (is_alone || (entry->wording->n_values <= 2 && !reve_wording_is_bare (entry->wording)));
}

/* Whether it is on one line with the first move, or with what comes before it. */
static gboolean
shares_line (const Review *self, const ReveEntry *entry, Place place)
{
  if (place != BEFORE)
    return get_entry (self, entry->offset).line == 0;

  return entry->next == self->run->moves->offset && get_entry (self, entry->next).line == 0;
}

/* “Move disk 1 frm C t A”, “A ->”, a row without a peg, or a null among the moves in brackets. */
static gboolean
is_broken_move (const Review *self, const ReveEntry *entry, Place place)
{
  const ReveWording *wording = entry->wording;
  const ReveListedMove *first = self->run->moves;

  if (wording->id == REVE_WORDING_DAMAGED)
    return TRUE;
  if (!self->usual || self->usual->wording->id == REVE_WORDING_LABELLED)
    return FALSE;
  if (first->is_bracketed)
    return wording->is_element &&
           (place == BEFORE ? !get_entry (self, first->offset).is_first_element
                            : !entry->is_first_element);
  if (place == INSIDE)
    return is_near_usual (self, wording);
  if (!reve_wording_is_bare (wording) && is_near_usual (self, wording) &&
      (place == AFTER || (wording->n_values > 1 && reve_role_is_cut_short (self->usual, wording))))
    return TRUE;

  /* So little as “Move di” or “1” matters only where a move is missing. */
  gboolean lacks_move = !self->list->solved &&
                        (place == AFTER ? !entry->follows_blank
                                        : self->n_legal <= REVE_MOVES_BY_CHANCE &&
                                            wording->n_values > 0 && entry->next == first->offset &&
                                            !get_entry (self, first->offset).follows_blank &&
                                            !shares_line (self, entry, place));

  return lacks_move &&
         (is_near_usual (self, wording) || reve_role_is_cut_short (self->usual, wording));
}

static gboolean
is_doubt (Review *self, const ReveEntry *entry, Place place)
{
  /* Boards that change where a lone move does not explain it are the list. */
  if (reve_wording_is_board (entry->wording))
    return self->is_lone && self->usual &&
           (entry->wording->id == REVE_WORDING_BOARD_LEAP ||
            (entry->wording->id == REVE_WORDING_BOARD_MOVE && self->list->fault));

  Mention mention = read_mention (self, entry);

  /* “Solution A -> C” may be a title, or a label and the first move, which the list then lacks. */
  if (place == BEFORE && mention.has_direction && self->usual && self->list->fault &&
      self->n_legal <= REVE_MOVES_BY_CHANCE && !(entry->wording->senses & REVE_SENSE_PLURAL) &&
      reve_role_find_at_end (self->usual, entry->wording) > 0)
    return TRUE;
  if ((!mention.has_direction && is_count (self, entry, place)) ||
      is_title (self, entry, mention, place))
    return FALSE;

  /* What is left of a line of moves is a prompt or a label, and names no peg. */
  gboolean is_remnant =
    mention.n_pegs > 0 && self->usual &&
    (self->has_named_pegs || reve_role_is_cut_short (self->usual, entry->wording)) &&
    shares_line (self, entry, place);

  return is_remnant || may_be_move (self, entry, mention, place) ||
         is_broken_move (self, entry, place);
}

/* Looks at the entries between two offsets, and gives the first doubt. Outside the list, it looks
 * no farther from it than the nearest line that does not recur. */
static gboolean
find_in_gap (Review *self, ReveEntry *entry, guint end, Place place)
{
  ReveEntry doubt = { 0 };

  while (entry->next < end && reve_transcript_next (self->run->transcript, entry)) {
    gboolean hides_others = place != INSIDE && !self->is_lone &&
                            !reve_wording_is_bare (entry->wording) &&
                            !reve_wording_is_board (entry->wording) &&
                            (entry->wording->count == 1 || entry->wording->is_code ||
                             entry->wording->id == REVE_WORDING_REMARK);

    if (is_doubt (self, entry, place))
      doubt = *entry;
    else if (hides_others)
      doubt.wording = NULL;

    if (place != BEFORE && (doubt.wording || hides_others))
      break;
  }

  *entry = doubt;
  return doubt.wording != NULL;
}

/* “Remember: C -> A is a mistake”, or several moves that were not told apart. */
static gboolean
is_prose (const ReveWording *wording)
{
  return wording->n_values > MOST_VALUES_IN_A_MOVE ||
         (reve_wording_count_tokens (wording, REVE_TOKEN_WORD) > 1 &&
          !(wording->senses & (REVE_SENSE_DISK | REVE_SENSE_MOVE)));
}

/* The first skipped line that may be a move. One after the list has failed changes nothing, but
 * several say that the notation was not understood. */
static gboolean
find_doubtful_line (Review *self, ReveEntry *entry)
{
  const ReveListedMove *all = (const ReveListedMove *) self->moves->moves->data;
  const ReveListedMove *moves = self->run->moves;
  const ReveListedMove *end = moves + self->run->n_moves;

  *entry = moves > all ? get_entry (self, moves[-1].offset) : (ReveEntry){ 0 };
  if (find_in_gap (self, entry, moves->offset, BEFORE))
    return TRUE;

  int n_spared = self->n_legal == 0;

  for (const ReveListedMove *move = moves + 1; move < end; move++) {
    if (move->gap < REVE_GAP_TEXT && !self->run->is_boards)
      continue;

    *entry = get_entry (self, move[-1].offset);
    if (find_in_gap (self, entry, move->offset, INSIDE) &&
        (move <= moves + self->n_legal || entry->wording->count > 1 || n_spared++ > 0))
      return TRUE;
  }

  *entry = get_entry (self, end[-1].offset);
  if (self->is_lone && !self->list->solved && is_prose (entry->wording))
    return TRUE;

  return find_in_gap (self, entry, end < all + self->moves->moves->len ? end->offset : G_MAXUINT,
                      AFTER) &&
         (!self->list->fault || self->is_lone || entry->wording->count > 1 || n_spared > 0);
}

/* The first move whose line has a number that could be its disk, and is not. */
static gboolean
find_stray_disk (const Review *self, ReveEntry *entry)
{
  int column = self->usual ? self->usual->layout.stray_disk : REVE_NO_COLUMN;

  for (guint i = 0; column != REVE_NO_COLUMN && i < self->n_legal; i++) {
    int disk = reve_timeline_get_move (self->list->timeline, i).disk;

    *entry = get_entry (self, self->run->moves[i].offset);
    if (entry->wording == self->usual->wording &&
        entry->values[column] != REVE_NUMBER_VALUE (reve_names_get_disk (&self->list->names, disk)))
      return TRUE;
  }

  return FALSE;
}

/* “3 2 1” may be a move or a peg, and “1 1”, “2 3”, “3 7” a table of counts. */
static gboolean
may_be_no_list (const Review *self)
{
  guint n_pegs = reve_timeline_get_end (self->list->timeline)->n_pegs;
  gboolean has_only_pegs = self->list->pegs_named >> n_pegs == 0;

  if (!self->usual || !reve_wording_is_bare (self->usual->wording) ||
      !self->usual->layout.fails_at_once || !self->list->fault)
    return FALSE;

  gboolean uses_every_value =
    self->usual->wording->n_values <= 3 + (self->usual->layout.columns.step != REVE_NO_COLUMN);

  return self->n_legal <= REVE_MOVES_BY_CHANCE &&
         !(self->run->n_moves >= FEWEST_BARE_ROWS && has_only_pegs && uses_every_value);
}

/* A recursion may print its arguments, so that “source” is another peg each time. */
static gboolean
has_boards_out_of_step (const Review *self)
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
offer_both_ways (const Review *self,
                 const ReveEntry *entry,
                 const ReveListOptions *options,
                 GPtrArray *choices)
{
  const ReveColumnLayout *layout = &reve_moves_get_role (self->moves, entry)->layout;
  const char *own = self->list->notation;
  guint n_moves = self->moves->moves->len;

  if (!self->usual)
    return;

  if (layout->evidence > REVE_EVIDENCE_PLURAL) {
    g_autofree char *other = reve_list_pattern_spell (entry->wording, layout);
    g_autofree char *both = g_strconcat (own, REVE_PATTERN_OR, other, NULL);

    offer_pattern (choices, options, g_strdup_printf (_ ("Line %u is a move"), entry->line), both,
                   n_moves + entry->wording->count);
  }

  offer_pattern (choices, options, g_strdup_printf (_ ("Line %u is not a move"), entry->line), own,
                 n_moves);
}

static void
note_pegs (Review *self)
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

/* Reading went by offsets, which know no lines. */
static char *
locate (const Review *self, ReveEntry *entry, guint *line)
{
  *entry = reve_transcript_find (self->run->transcript, entry->offset);
  *line = entry->line;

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
  g_autoptr (GHashTable) titles = g_hash_table_new (NULL, NULL);
  Review self = { list,
                  &list->origin->moves,
                  &list->origin->run,
                  list->origin->usual,
                  reve_timeline_get_length (list->timeline),
                  .is_lone = list->n_listed == 1,
                  .titles = titles };
  g_autofree char *quote = NULL;
  ReveEntry entry;

  /* A pattern says what is a move, and leaves nothing to doubt. */
  if (*options->pattern || self.run->n_moves == 0)
    return TRUE;

  note_pegs (&self);
  self.ends_in_crash =
    self.is_lone &&
    list->crash.line > reve_transcript_find (self.run->transcript, self.run->moves->offset).line;
  if (has_boards_out_of_step (&self))
    return reve_refuse (error,
                        _ ("The boards do not follow from each other, as on line %u; each peg must "
                           "keep its place or its name"),
                        list->fault->line);

  if (find_doubtful_line (&self, &entry)) {
    quote = locate (&self, &entry, line);
    offer_both_ways (&self, &entry, options, choices);
    return reve_entry_refuse (&entry, error);
  }

  if (find_stray_disk (&self, &entry)) {
    quote = locate (&self, &entry, line);
    offer_pattern (choices, options, g_strdup (_ ("The number is not a disk")), list->notation,
                   self.moves->moves->len);
    return reve_refuse (
      error, _ ("Line %u has a number that may be its disk, but another disk moves there: “%s”"),
      *line, quote);
  }

  if (*options->columns || !may_be_no_list (&self))
    return TRUE;

  entry = get_entry (&self, self.run->moves->offset);
  quote = locate (&self, &entry, line);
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
  g_autofree char *quote = reve_entry_quote (&entry);

  return !(is_pair ? is_total || is_size : is_heading) ||
         reve_refuse (error, _ ("Line %u may be a move, or may describe the puzzle: “%s”"),
                      entry.line, quote ? quote : "…");
}
