#include "config.h"

#include "core/lists/reve-list-columns.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/lists/reve-list-table.h"
#include "core/reve-error.h"

/* Worth more than any replay, which earns 3.5 at the most: a list that says “from C to A” means it.
 */
#define CUE_SCORE 4.0

static const char *const column_names[] = { "step", "disk", "from", "to", "-", NULL };

/* One way to read the table, and how well it goes. */
typedef struct {
  int slots[REVE_N_COLUMNS];
  int n_cues;
  gboolean is_backwards; /* “to” before “from”, with nothing that says so */
  int n_unexplained;
  gboolean has_known_names;
  double differing_share; /* of moves whose two pegs differ */
  double continuity;      /* of moves whose disk leaves the peg that it last went to */
  ReveTrial trial;
  gboolean is_legal;
  guint digest; /* of the moves */
  double score;
} Guess;

guint8
reve_name_index_get (ReveNameIndex *self, const ReveToken *token)
{
  int index = 0;

  while (index < self->n_values && self->values[index] != token->value)
    index++;

  if (index == self->n_values && index < REVE_MAX_NAMES)
    self->values[self->n_values++] = token->value;

  return index;
}

static double
measure_continuity (const ReveTable *table, int slot, const ReveListedMove *moves)
{
  guint8 pegs[REVE_MAX_DISKS + 1];
  guint n_continuous = 0;

  memset (pegs, moves[0].from, sizeof pegs);
  for (guint i = 0; i < table->n_rows; i++) {
    guint8 *peg = &pegs[MIN (table->rows[i][slot].value, REVE_MAX_DISKS)];

    n_continuous += *peg == moves[i].from;
    *peg = moves[i].to;
  }

  return (double) n_continuous / table->n_rows;
}

static gboolean
is_taken (const Guess *guess, int slot)
{
  for (int column = 0; column < REVE_N_COLUMNS; column++)
    if (guess->slots[column] == slot)
      return TRUE;

  return FALSE;
}

static guint64
peg_slots (const Guess *guess)
{
  int from = guess->slots[REVE_COLUMN_FROM];

  return (from == REVE_NO_SLOT ? 0 : (guint64) 1 << from) | (guint64) 1
                                                              << guess->slots[REVE_COLUMN_TO];
}

static void
choose_disk (Guess *guess, const ReveTable *table, const ReveListedMove *moves)
{
  double best = 0;

  for (int i = 0; i < table->n_slots; i++) {
    int slot = table->slots[i];
    const ReveSlot *about = &table->about[slot];

    if (about->kind != REVE_TOKEN_NUMBER || is_taken (guess, slot))
      continue;

    gboolean is_named = reve_table_get_cue (table, slot, peg_slots (guess)) == REVE_SENSE_DISK;
    double continuity = measure_continuity (table, slot, moves);

    if (!is_named && (!about->varies || about->counts || about->largest > REVE_MAX_DISKS ||
                      (continuity < 0.5 && about->has_unknown_label)))
      continue;

    double merit = 1 + continuity + is_named + about->varies;

    if (merit > best) {
      best = merit;
      guess->slots[REVE_COLUMN_DISK] = slot;
      guess->continuity = continuity;
    }
  }
}

/* For “disk 1 to C”. The stack starts where no disk goes first. */
static void
infer_origins (const ReveTable *table, int disk_slot, ReveListedMove *moves)
{
  guint8 pegs[REVE_MAX_DISKS + 1];
  guint first_stops = 0;

  memset (pegs, REVE_UNSAID, sizeof pegs);
  for (guint i = 0; i < table->n_rows; i++) {
    guint8 *peg = &pegs[MIN (table->rows[i][disk_slot].value, REVE_MAX_DISKS)];

    if (*peg == REVE_UNSAID)
      first_stops |= 1U << moves[i].to;
    moves[i].from = *peg;
    *peg = moves[i].to;
  }

  for (guint i = 0; i < table->n_rows; i++)
    if (moves[i].from == REVE_UNSAID)
      moves[i].from = __builtin_ctz (~first_stops);
}

/* Plays the table as the guess reads it. FALSE if those slots cannot be pegs. */
static gboolean
play (Guess *guess, const ReveTable *table, gboolean chooses_disk)
{
  int from = guess->slots[REVE_COLUMN_FROM];
  int to = guess->slots[REVE_COLUMN_TO];
  ReveListedMove moves[REVE_MAX_EXAMPLES] = { 0 };
  ReveNameIndex names = { 0 };
  guint left = 0;
  guint entered = 0;
  guint n_differing = 0;

  for (guint i = 0; i < table->n_rows; i++) {
    moves[i].from = from == REVE_NO_SLOT ? 0 : reve_name_index_get (&names, &table->rows[i][from]);
    moves[i].to = reve_name_index_get (&names, &table->rows[i][to]);
  }

  if (from == REVE_NO_SLOT)
    infer_origins (table, guess->slots[REVE_COLUMN_DISK], moves);

  for (guint i = 0; i < table->n_rows; i++) {
    left |= 1U << moves[i].from;
    entered |= 1U << moves[i].to;
    n_differing += moves[i].from != moves[i].to;
    guess->digest = (guess->digest * 31 + moves[i].from) * 31 + moves[i].to;
  }

  guess->trial = reve_trial_run (moves, table->n_rows);
  guess->differing_share = (double) n_differing / table->n_rows;
  guess->continuity = (double) guess->trial.n_legal / table->n_rows;
  guess->has_known_names =
    table->about[to].is_known && (from == REVE_NO_SLOT || table->about[from].is_known);
  if (chooses_disk)
    choose_disk (guess, table, moves);
  guess->is_legal = guess->trial.n_legal == table->n_rows;

  return names.n_values < REVE_MAX_NAMES &&
         (guess->has_known_names || table->n_rows < 3 || (left & entered) != 0);
}

static void
count_cues (Guess *guess, const ReveTable *table)
{
  int from = guess->slots[REVE_COLUMN_FROM];
  int to = guess->slots[REVE_COLUMN_TO];
  int first = from == REVE_NO_SLOT ? guess->slots[REVE_COLUMN_DISK] : from;
  gboolean says_from = reve_table_get_cue (table, first, peg_slots (guess)) == REVE_SENSE_FROM;
  gboolean says_to = reve_table_get_cue (table, to, peg_slots (guess)) == REVE_SENSE_TO;
  ReveArrows arrows = reve_table_get_arrows (table, MIN (first, to), MAX (first, to));

  guess->n_cues =
    (says_from && from != REVE_NO_SLOT) +
    ((says_to && (says_from || first < to)) || (arrows == REVE_ARROW_RIGHT && first < to));

  /* “←” is no proof: right-to-left text has it after “from”. */
  guess->is_backwards =
    guess->n_cues == 0 && first > to && arrows != REVE_ARROW_LEFT && table->heading_order == 0;
}

/* FALSE if what is left over is a second move. */
static gboolean
explain_rest (Guess *guess, const ReveTable *table)
{
  const ReveSlot *peg = &table->about[guess->slots[REVE_COLUMN_TO]];

  for (int i = 0; i < table->n_slots; i++) {
    int slot = table->slots[i];
    const ReveSlot *about = &table->about[slot];

    if (is_taken (guess, slot))
      continue;

    if (about->counts && guess->slots[REVE_COLUMN_STEP] == REVE_NO_SLOT)
      guess->slots[REVE_COLUMN_STEP] = slot;
    guess->n_unexplained += about->varies && !about->counts;

    if (about->kind != peg->kind || !about->may_be_peg || about->counts ||
        (!about->varies && (table->n_rows > 2 || about->is_cue)))
      continue;

    if (guess->slots[REVE_COLUMN_FROM] == REVE_NO_SLOT && about->kind != REVE_TOKEN_NUMBER)
      return FALSE;
    if (reve_table_get_cue (table, slot, peg_slots (guess)) == REVE_SENSE_FROM ||
        (table->rows[0][slot].gap.arrows == REVE_ARROW_RIGHT && slot > 0 &&
         table->about[slot - 1].kind == peg->kind))
      return FALSE;
  }

  return TRUE;
}

/* What programs seldom print. */
static double
weigh_oddness (const Guess *guess, const ReveTable *table)
{
  int disk = guess->slots[REVE_COLUMN_DISK];
  int from = guess->slots[REVE_COLUMN_FROM];
  int to = guess->slots[REVE_COLUMN_TO];
  double oddness = 0.2 * guess->n_unexplained + 0.45 * guess->is_backwards;

  if (from == REVE_NO_SLOT)
    return oddness + 0.3;

  for (int i = 0; i < table->n_slots; i++) {
    int slot = table->slots[i];
    const ReveSlot *about = &table->about[slot];

    if (slot == from || slot == to)
      oddness += 0.5 * (!about->varies && table->n_rows > 1) +
                 0.5 * (reve_table_get_cue (table, slot, 0) == REVE_SENSE_DISK) +
                 0.3 * about->is_cue + 0.02 * (about->kind == REVE_TOKEN_WORD);
    else if (slot > MIN (from, to) && slot < MAX (from, to))
      oddness += slot == disk || about->kind == REVE_TOKEN_NUMBER ? 0.3 : 0;
    else if (slot > to && about->kind == REVE_TOKEN_NUMBER)
      oddness += 0.1;
    else if (about->kind == REVE_TOKEN_LETTER && table->about[to].kind == REVE_TOKEN_NUMBER)
      oddness += 0.1;
  }

  gboolean points_left =
    reve_table_get_arrows (table, MIN (from, to), MAX (from, to)) == REVE_ARROW_LEFT;

  return oddness + 0.01 * ((from > to) != points_left);
}

static gboolean
defies_header (const ReveTable *table, int from, int to)
{
  ReveSense not_pegs = REVE_SENSE_DISK | REVE_SENSE_MOVE;

  if (table->about[to].heading & (not_pegs | REVE_SENSE_FROM))
    return TRUE;

  return from != REVE_NO_SLOT && ((table->about[from].heading & (not_pegs | REVE_SENSE_TO)) ||
                                  table->heading_order * (to - from) < 0);
}

static gboolean
try_guess (Guess *guess, const ReveTable *table, int disk, int from, int to)
{
  *guess = (Guess){ .slots = { REVE_NO_SLOT, disk, from, to } };
  if (defies_header (table, from, to) || !play (guess, table, from != REVE_NO_SLOT))
    return FALSE;

  count_cues (guess, table);
  if (!explain_rest (guess, table))
    return FALSE;

  double n_rows = table->n_rows;

  /* Any first move or two are legal backwards, so it takes more than that to turn a list round. */
  if (guess->is_backwards && guess->trial.n_before_fault < 3)
    return FALSE;

  if (from == REVE_NO_SLOT) {
    gboolean is_said = guess->n_cues > 0 && reve_table_get_cue (table, disk, 0) == REVE_SENSE_DISK;

    if (!is_said && (!guess->trial.is_solved || guess->n_unexplained > 0 || n_rows < 3))
      return FALSE;
  }

  guess->score = CUE_SCORE * guess->n_cues + guess->trial.n_before_fault / n_rows +
                 guess->trial.n_legal / n_rows + guess->continuity + 0.5 * guess->trial.is_solved -
                 weigh_oddness (guess, table);
  return TRUE;
}

static void
rank (const Guess *guess, Guess *best, Guess *second)
{
  if (guess->score > best->score) {
    if (guess->digest != best->digest)
      *second = *best;
    *best = *guess;
  } else if (guess->score > second->score && guess->digest != best->digest) {
    *second = *guess;
  }
}

static gboolean
search (const ReveTable *table, Guess *best, Guess *second)
{
  Guess guess;

  *best = *second = (Guess){ .score = -G_MAXDOUBLE };
  for (int i = 0; i < table->n_slots; i++) {
    for (int j = 0; j < table->n_slots; j++) {
      const ReveSlot *first = &table->about[table->slots[i]];
      const ReveSlot *last = &table->about[table->slots[j]];

      if (i == j || !last->may_be_peg)
        continue;

      if (first->may_be_peg && first->kind == last->kind &&
          try_guess (&guess, table, REVE_NO_SLOT, table->slots[i], table->slots[j]))
        rank (&guess, best, second);
      if (i < j && first->kind == REVE_TOKEN_NUMBER && first->largest <= REVE_MAX_DISKS &&
          try_guess (&guess, table, table->slots[i], REVE_NO_SLOT, table->slots[j]))
        rank (&guess, best, second);
    }
  }

  return best->score > -G_MAXDOUBLE;
}

/* Nothing varies in a single line, and any sentence has words, so it must look the part. */
static gboolean
is_credible_alone (const Guess *guess, const ReveTable *table, gboolean has_puzzle)
{
  ReveTokenKind kind = table->about[guess->slots[REVE_COLUMN_TO]].kind;
  gboolean has_disk = guess->slots[REVE_COLUMN_DISK] != REVE_NO_SLOT;
  int n_ones = 0;
  int n_alike = 0;

  for (int i = 0; i < table->n_slots; i++) {
    const ReveSlot *about = &table->about[table->slots[i]];

    if (about->counts_disks && about->largest != 1)
      return FALSE;
    if (table->is_bare && guess->n_cues == 0 && !is_taken (guess, table->slots[i]) &&
        (about->kind != REVE_TOKEN_NUMBER || about->largest > 1))
      return FALSE;
    n_ones += about->kind == REVE_TOKEN_NUMBER && about->largest == 1;
    n_alike += about->kind == kind &&
               (!about->is_cue || guess->n_cues == 0 || is_taken (guess, table->slots[i]));
  }

  if (!guess->is_legal && !(has_disk && guess->n_cues > 0))
    return FALSE;
  if (table->is_bare && guess->n_cues == 0)
    return table->n_slots <= REVE_N_COLUMNS;

  return (has_puzzle && n_alike <= REVE_N_COLUMNS) || table->is_bare || guess->n_cues == 2 ||
         (n_alike == 2 + (kind == REVE_TOKEN_NUMBER ? n_ones > 0 && has_disk : 0) &&
          (table->speaks_of_moves || (kind != REVE_TOKEN_NUMBER && (n_ones || guess->n_cues)))) ||
         (guess->n_cues > 0 && has_disk);
}

/* An illegal reading is only worth reporting if nothing else speaks against it. */
static gboolean
is_credible (const Guess *guess, const ReveTable *table)
{
  int from = guess->slots[REVE_COLUMN_FROM];
  int to = guess->slots[REVE_COLUMN_TO];
  ReveTokenKind kind = table->about[to].kind;
  double legal_share = (double) guess->trial.n_legal / table->n_rows;

  if (guess->is_legal && table->n_rows >= 3)
    return TRUE;
  if (from == REVE_NO_SLOT)
    return kind != REVE_TOKEN_WORD || legal_share >= 0.7;

  if (!table->about[from].varies && !table->about[to].varies && guess->n_cues == 0 &&
      table->n_slots > 2)
    return FALSE;

  /* A constant is more likely wording, such as the “a” of “Take a disk from B”. */
  if ((!table->about[from].varies || !table->about[to].varies) && !guess->is_legal &&
      (table->is_bare ? table->n_slots > 2 && guess->n_cues == 0 && kind == REVE_TOKEN_NUMBER &&
                          guess->differing_share < 1
                      : guess->n_cues < 1 + (from > to)))
    return FALSE;
  if (guess->n_cues > 0)
    return (guess->n_unexplained == 0 && guess->has_known_names) || guess->differing_share >= 0.85;
  if (guess->n_unexplained > 0 || guess->differing_share < 0.5)
    return FALSE;
  if (!guess->has_known_names)
    return legal_share >= 0.7 && table->n_rows >= 3;
  if (kind != REVE_TOKEN_NUMBER || table->speaks_of_moves)
    return TRUE;

  return (table->is_bare && guess->slots[REVE_COLUMN_DISK] == REVE_NO_SLOT &&
          (table->n_slots == 2 || table->heading_order == 0)) ||
         MAX (legal_share, guess->continuity) >= 0.7;
}

/* The slots that --columns counts: those that vary, or all if the list is too short for that. */
static int
list_slots (const ReveTable *table, gboolean only_varying, int *slots)
{
  int n_slots = 0;

  for (int i = 0; i < table->n_slots; i++)
    if (table->about[table->slots[i]].varies || !only_varying)
      slots[n_slots++] = table->slots[i];

  return n_slots;
}

static void
spell_columns (const Guess *guess, const ReveTable *table, char *text)
{
  int slots[REVE_MAX_SLOTS];
  gboolean all_vary = TRUE;

  for (int column = 0; column < REVE_N_COLUMNS; column++)
    all_vary &= guess->slots[column] == REVE_NO_SLOT || table->about[guess->slots[column]].varies;

  int n_slots = list_slots (table, all_vary, slots);

  for (int i = 0; i < n_slots; i++) {
    int column = 0;

    while (column < REVE_N_COLUMNS && guess->slots[column] != slots[i])
      column++;
    g_strlcat (text, i > 0 ? "," : "", REVE_LIST_OPTION_SIZE);
    g_strlcat (text, column_names[column], REVE_LIST_OPTION_SIZE);
  }
}

/* The place of each column among the names, and their number; or 0 if they make no sense. */
static int
parse_columns (const char *columns, int places[REVE_N_COLUMNS])
{
  g_auto (GStrv) names = g_strsplit (columns, ",", -1);
  int n_names = 0;

  for (int column = 0; column < REVE_N_COLUMNS; column++)
    places[column] = REVE_NO_SLOT;

  for (; names[n_names]; n_names++) {
    int column = 0;

    g_strstrip (names[n_names]);
    while (column_names[column] && g_ascii_strcasecmp (names[n_names], column_names[column]) != 0)
      column++;

    if (column > REVE_N_COLUMNS || (column < REVE_N_COLUMNS && places[column] != REVE_NO_SLOT))
      return 0;
    if (column < REVE_N_COLUMNS)
      places[column] = n_names;
  }

  if (places[REVE_COLUMN_FROM] == REVE_NO_SLOT && places[REVE_COLUMN_DISK] == REVE_NO_SLOT)
    return 0;

  return places[REVE_COLUMN_TO] == REVE_NO_SLOT ? 0 : n_names;
}

gboolean
reve_columns_check (const char *columns, GError **error)
{
  int places[REVE_N_COLUMNS];

  if (!*columns || parse_columns (columns, places) > 0)
    return TRUE;

  /* Translators: keep --columns and the words step, disk, from and to in English. */
  g_set_error_literal (error, REVE_ERROR, REVE_ERROR_INVALID,
                       _ ("--columns needs a list such as step,disk,from,to, with “-” for a column "
                          "to ignore"));
  return FALSE;
}

static gboolean
obey (Guess *guess, const ReveTable *table, const char *columns)
{
  int places[REVE_N_COLUMNS];
  int slots[REVE_MAX_SLOTS];
  int n_names = parse_columns (columns, places);

  if (list_slots (table, TRUE, slots) != n_names && list_slots (table, FALSE, slots) != n_names)
    return FALSE;

  *guess = (Guess){ .n_cues = 1 };
  for (int column = 0; column < REVE_N_COLUMNS; column++)
    guess->slots[column] = places[column] == REVE_NO_SLOT ? REVE_NO_SLOT : slots[places[column]];

  int disk = guess->slots[REVE_COLUMN_DISK];
  int from = guess->slots[REVE_COLUMN_FROM];

  return (disk == REVE_NO_SLOT || table->about[disk].kind == REVE_TOKEN_NUMBER) &&
         (from == REVE_NO_SLOT ||
          table->about[from].kind == table->about[guess->slots[REVE_COLUMN_TO]].kind) &&
         play (guess, table, FALSE);
}

static void
note_rivals (ReveReading *self, const ReveTable *table, const Guess *best, Guess *second)
{
  const int *slots = best->slots;

  /* With no word to explain it, a list that is only legal backwards may as well be wrong. */
  if (best->is_backwards && table->is_bare) {
    *second = *best;
    second->slots[REVE_COLUMN_FROM] = slots[REVE_COLUMN_TO];
    second->slots[REVE_COLUMN_TO] = slots[REVE_COLUMN_FROM];
  } else if (table->n_rows < 2 || !best->is_legal || !second->is_legal ||
             best->score - second->score > 0.15) {
    return;
  }

  spell_columns (best, table, self->rivals[0]);
  spell_columns (second, table, self->rivals[1]);
}

gboolean
reve_reading_assign_columns (ReveReading *self, const ReveExamples *examples)
{
  ReveTable table;
  Guess best;
  Guess second;

  if (!reve_table_init (&table, &self->wording, examples))
    return FALSE;

  if (*examples->columns) {
    if (!obey (&best, &table, examples->columns))
      return FALSE;
  } else {
    if (!search (&table, &best, &second) ||
        !(table.n_rows == 1 ? is_credible_alone (&best, &table, examples->has_puzzle)
                            : is_credible (&best, &table)))
      return FALSE;
    note_rivals (self, &table, &best, &second);
  }

  memcpy (self->wording.columns, best.slots, sizeof best.slots);
  for (int slot = 0; slot < self->wording.n_tokens; slot++)
    if (!table.about[slot].varies && table.about[slot].kind != REVE_TOKEN_NUMBER &&
        !is_taken (&best, slot))
      self->wording.slots &= ~((guint64) 1 << slot);

  self->legal_share = (double) best.trial.n_legal / table.n_rows;
  self->is_directed = best.n_cues > 0;
  self->ignores_a_column = best.n_unexplained > 0;
  return TRUE;
}
