#include "config.h"

#include "core/check/reve-list-replay.h"

#include <glib/gi18n.h>

#include "core/check/reve-list-crash.h"
#include "core/check/reve-list-pattern.h"

void
reve_list_origin_free (ReveListOrigin *self)
{
  reve_transcript_free (self->transcript);
  reve_moves_clear (&self->moves);
  g_free (self);
}

void
reve_checked_list_free (ReveCheckedList *self)
{
  if (self->fault) {
    g_free (self->fault->reason);
    g_free (self->fault->own_reason);
  }
  g_free (self->fault);
  reve_timeline_free (self->timeline);
  g_strfreev (self->assumptions);
  g_free (self->crash.quote);
  g_free (self->notation);
  reve_list_origin_free (self->origin);
  g_free (self);
}

gboolean
reve_checked_list_has_letters (const ReveCheckedList *self)
{
  for (int peg = 0; peg < reve_timeline_get_end (self->timeline)->n_pegs; peg++)
    if (g_ascii_strcasecmp (self->names.pegs[peg], (char[]){ (char) ('A' + peg), '\0' }) != 0)
      return FALSE;

  return TRUE;
}

ReveListPlace
reve_checked_list_locate (const ReveCheckedList *self, guint index)
{
  const ReveRun *run = &self->origin->run;

  if (run->n_moves == 0)
    return (ReveListPlace){ 0 };

  ReveEntry entry =
    reve_transcript_find (run->transcript, run->moves[MIN (index, run->n_moves - 1)].offset);

  while (index >= run->n_moves) {
    if (!reve_transcript_next (run->transcript, &entry))
      return (ReveListPlace){ 0 };
    if (!reve_wording_is_board (entry.wording) && entry.wording->phrase.length > 1)
      break;
  }

  return (ReveListPlace){ entry.line, reve_entry_quote (&entry) };
}

/* A peg that the list never names is named as those next to it are. */
static char *
name_peg (const ReveRun *run, const RevePegOrder *order, int peg)
{
  const ReveTranscript *transcript = run->transcript;
  guint listed = reve_peg_order_get_listed (order, peg);

  if (run->is_boards && peg < transcript->n_board_labels)
    listed = reve_value_to_listed (reve_token_to_value (&transcript->board_labels[peg]));

  if (listed == REVE_UNSAID_PEG && run->n_moves > 0) {
    guint other = run->moves[0].to;
    int first = (int) other - order->pegs[other];

    if (order->pegs[other] < order->n_pegs &&
        (first == 0 || first == 1 || first == REVE_FIRST_NAME))
      listed = first + peg;
  }

  return listed == REVE_UNSAID_PEG ? g_strdup_printf ("%d", peg + 1)
                                   : reve_listed_peg_to_string (transcript, listed);
}

static void
take_names (ReveCheckedList *self, const ReveRun *run, const ReveReading *reading)
{
  gboolean is_disk[REVE_UNSAID_DISK + 1] = { 0 };

  self->names = (ReveNames){ .first_disk = reading->first_disk, .disk_step = reading->disk_step };
  for (int peg = 0; peg < REVE_MAX_PEGS; peg++) {
    g_autofree char *name = name_peg (run, &reading->order, peg);

    g_strlcpy (self->names.pegs[peg], name, sizeof self->names.pegs[peg]);
  }

  for (guint i = 0; i < run->n_moves; i++)
    is_disk[run->moves[i].is_leap ? REVE_UNSAID_DISK : run->moves[i].disk] = TRUE;

  for (int disk = 0; disk < reading->puzzle.start.n_disks && !is_disk[REVE_UNSAID_DISK]; disk++)
    if (is_disk[MAX (reve_names_get_disk (&self->names, disk), 0)])
      self->disks_named |= reve_disks_only (disk);

  self->pegs_named = reading->pegs_named;
  self->n_listed = run->n_moves;
}

static void
explain (ReveListFault *fault, const ReveCheckedList *list, const ReveReading *reading)
{
  static const char *const codes[] = {
    [REVE_MOVE_NO_SUCH_PEG] = "no-such-peg",   [REVE_MOVE_SAME_PEG] = "same-peg",
    [REVE_MOVE_EMPTY_PEG] = "empty-peg",       [REVE_MOVE_DISK_ELSEWHERE] = "disk-elsewhere",
    [REVE_MOVE_DISK_COVERED] = "disk-covered", [REVE_MOVE_FORBIDDEN] = "against-rules",
    [REVE_MOVE_ONTO_SMALLER] = "onto-smaller",
  };
  const ReveRun *run = &list->origin->run;
  const RevePosition *end = reve_timeline_get_end (list->timeline);
  ReveListedMove listed = run->moves[fault->number - 1];
  ReveRules rules = reading->puzzle.rules;
  ReveMove move = fault->move;

  fault->code = codes[reve_position_judge (end, rules, move)];
  if (listed.is_leap) {
    fault->code = "several-disks";
    fault->reason = g_strdup (_ ("More than one disk has moved since the board before"));
  } else if (MAX (move.from, move.to) >= end->n_pegs) {
    g_autofree char *name =
      reve_listed_peg_to_string (run->transcript, move.to >= end->n_pegs ? listed.to : listed.from);

    /* Translators: %s is a list's own name for a peg, such as "D". */
    fault->reason = g_strdup_printf (_ ("There is no peg %s"), name);
  } else if (move.disk == REVE_NO_SUCH_DISK && listed.disk != REVE_UNSAID_DISK) {
    fault->code = "no-such-disk";
    fault->reason = g_strdup_printf (_ ("There is no disk %d"), (int) listed.disk);
  } else {
    fault->reason = reve_describe_refusal (end, rules, move, REVE_PEGS_NUMBERED);
    fault->own_reason = reve_describe_refusal_in (end, rules, move, &list->names);
  }

  fault->own_reason = fault->own_reason ? fault->own_reason : g_strdup (fault->reason);
}

static ReveListFault *
find_fault (const ReveCheckedList *list, const ReveReading *reading, guint index)
{
  const ReveRun *run = &list->origin->run;
  const RevePosition *end = reve_timeline_get_end (list->timeline);
  ReveListFault *fault = g_new0 (ReveListFault, 1);

  fault->line = reve_transcript_find (run->transcript, run->moves[index].offset).line;
  fault->number = index + 1;
  fault->move = reve_reading_interpret (reading, end, run->moves[index]);
  explain (fault, list, reading);

  guint n_by_pegs = run->is_boards || !reve_rules_are_free (reading->puzzle.rules)
                      ? 0
                      : reve_reading_play_by_pegs (reading, run, &fault->end_by_pegs);
  gboolean solves_by_pegs =
    n_by_pegs == run->n_moves && reve_position_equal (&fault->end_by_pegs, &reading->puzzle.goal);

  /* Where the smallest disk is never named, it is its moves that are missing. */
  gboolean lacks_smallest = list->disks_named != 0 && list->disks_named % 2 == 0;
  gboolean gets_farther =
    n_by_pegs == run->n_moves || n_by_pegs > fault->number + REVE_MOVES_BY_CHANCE;

  fault->n_legal_by_pegs = solves_by_pegs || (gets_farther && !lacks_smallest) ? n_by_pegs : 0;
  if (solves_by_pegs) {
    g_autofree char *reason = fault->reason;

    /* Translators: %s is a reason, such as "Disk 3 is not on peg 1". */
    fault->reason =
      g_strdup_printf (_ ("%s. Only the disk numbers are wrong: the moves from peg to "
                          "peg are legal, and this one takes disk %d"),
                       reason, reve_position_top (end, fault->move.from) + 1);
  }

  return fault;
}

G_GNUC_PRINTF (2, 3)
static void
assume (GPtrArray *assumptions, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (assumptions, g_strdup_vprintf (format, args));
  va_end (args);
}

static void
describe_first_move (GPtrArray *all, const ReveCheckedList *list)
{
  const ReveRun *run = &list->origin->run;
  ReveListedMove move = run->moves[0];
  ReveListPlace place = reve_checked_list_locate (list, 0);
  g_autofree char *quote = place.quote ? place.quote : g_strdup ("…");
  g_autofree char *to = reve_listed_peg_to_string (run->transcript, move.to);
  g_autofree char *from =
    move.from == REVE_UNSAID_PEG ? NULL : reve_listed_peg_to_string (run->transcript, move.from);

  if (!from)
    assume (all, _ ("“%s” on line %u is read as a move to %s from wherever the disk is."), quote,
            place.line, to);
  else if (move.disk == REVE_UNSAID_DISK)
    assume (all, _ ("“%s” on line %u is read as a move of the top disk from %s to %s."), quote,
            place.line, from, to);
  else
    assume (all, _ ("“%s” on line %u is read as a move of disk %u from %s to %s."), quote,
            place.line, (guint) move.disk, from, to);
}

/* The first line that has no move of the run. */
static guint
find_skipped_line (const ReveRun *run)
{
  const ReveListedMove *move = run->moves;
  guint line = 0;
  gboolean is_used = TRUE;

  for (ReveEntry entry = { 0 }; reve_transcript_next (run->transcript, &entry);) {
    gboolean is_move = move < run->moves + run->n_moves && move->offset == entry.offset;

    if (entry.line != line && !is_used)
      break;

    is_used = is_move || (run->is_boards && reve_wording_is_board (entry.wording)) ||
              (entry.line == line && is_used);
    line = entry.line;
    move += is_move;
  }

  return line;
}

/* Contests print the number of moves on a line of its own before them. */
static void
describe_count (GPtrArray *all, const ReveCheckedList *list)
{
  ReveEntry first = reve_transcript_find (list->origin->transcript, 0);
  g_autofree char *quote = reve_entry_quote (&first);
  g_autofree char *length = reve_describe_length (list->n_listed);
  guint64 count;

  if (quote && list->origin->run.moves[0].offset == first.next &&
      g_ascii_string_to_unsigned (quote, 10, 0, G_MAXUINT, &count, NULL) &&
      count != list->n_listed && (int) count != reve_timeline_get_end (list->timeline)->n_disks)
    assume (all, _ ("The count of %u on line %u is ignored: the list has %s."), (guint) count,
            first.line, length);
}

static void
describe_text (GPtrArray *all, const ReveCheckedList *list)
{
  const ReveListOrigin *origin = list->origin;

  if (origin->moves.is_boards) {
    assume (all, _ ("Each move is read from the difference between two boards."));
  } else if (list->n_listed > 0) {
    describe_first_move (all, list);
    assume (all, _ ("The moves are read as “%s”."), list->notation);
    describe_count (all, list);
  }

  if (origin->moves.starts_after_a_move)
    assume (all, _ ("The first board is taken to follow the first move."));
  if (origin->usual && origin->usual->layout.ignored)
    assume (all, _ ("Whatever else varies from move to move is ignored."));
  if (list->n_skipped > 0)
    assume (all,
            ngettext ("%u line that is not a move is skipped: line %u.",
                      "%u lines that are not moves are skipped, the first being line %u.",
                      list->n_skipped),
            list->n_skipped, find_skipped_line (&origin->run));
}

static char *
spell_notation (const ReveListOrigin *origin)
{
  const ReveWordingRole *usual = origin->usual;

  if (!usual)
    return g_strdup (origin->moves.is_boards ? "boards" : "");

  g_autofree char *own =
    reve_list_pattern_spell (origin->transcript, usual->wording, &usual->layout);
  g_autofree char *other = usual->partner
                             ? reve_list_pattern_spell (origin->transcript, usual->partner->wording,
                                                        &usual->partner->layout)
                             : NULL;
  g_autofree char *both = g_strjoin (REVE_PATTERN_OR, own, other, NULL);
  g_auto (GStrv) words = g_strsplit_set (both, " \t\n", -1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (char **word = words; *word; word++)
    g_string_append (g_string_append (text, text->len > 0 && **word ? " " : ""), *word);

  return g_utf8_make_valid (text->str, -1);
}

static void
note_reading (ReveCheckedList *list)
{
  ReveListOrigin *origin = list->origin;
  const ReveRun *run = &origin->run;

  list->n_skipped = origin->moves.n_lines;
  for (guint i = 0; i < run->n_moves && !run->is_boards; i++)
    list->n_skipped -= run->moves[i].begins_line || i == 0;

  /* The first move may have a prompt before it, and so a wording of its own. */
  for (guint i = 0; i < MIN (run->n_moves, 2) && !origin->usual; i++) {
    ReveEntry entry = { .next = run->moves[i].offset };

    reve_transcript_next (run->transcript, &entry);
    origin->usual = reve_moves_get_role (&origin->moves, &entry)->list;
  }

  list->notation = spell_notation (origin);
}

/* Without a size, a list that a crash has cut short may solve a smaller puzzle by chance. */
static void
note_crash (ReveCheckedList *list, const ReveListOptions *options)
{
  const ReveRun *run = &list->origin->run;
  const GArray *all = list->origin->moves.moves;
  const ReveListedMove *end = run->moves + run->n_moves;

  if (run->n_moves == 0 || (list->solved && options->n_disks > 0))
    return;

  list->crash =
    reve_list_find_crash (run->transcript, end[-1].offset,
                          end < (ReveListedMove *) all->data + all->len ? end->offset : G_MAXUINT);
  list->solved &= list->crash.line == 0;

  /* Into a file, a program's messages may overtake what it prints. */
  if (!list->solved && list->crash.line == 0 && run->n_moves == all->len)
    list->crash = reve_list_find_crash (run->transcript, 0, run->moves[0].offset);
}

static int
count_disks_solved (const ReveCheckedList *list,
                    const ReveReading *reading,
                    const ReveListOptions *options)
{
  const RevePuzzle *puzzle = &reading->puzzle;
  ReveListOptions open = *options;
  ReveRun run = list->origin->run;
  ReveReading other;

  if (list->solved || list->crash.line > 0 || options->n_disks < 2 || run.n_moves == 0 ||
      !reve_puzzle_is_classic (puzzle))
    return 0;

  open.n_pegs = puzzle->start.n_pegs;
  open.n_disks = 0;
  open.start = open.goal = (RevePosition){ 0 };
  open.from = (char) ('1' + reve_position_tower_peg (&puzzle->start));
  open.to = (char) ('1' + reve_position_tower_peg (&puzzle->goal));
  open.is_strict = TRUE;
  if (!reve_reading_settle (&other, &run, &open, NULL) || !other.is_solved ||
      other.puzzle.start.n_disks == options->n_disks)
    return 0;

  return other.puzzle.start.n_disks;
}

static void
describe_names (GPtrArray *all, const ReveCheckedList *list, const ReveReading *reading)
{
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean is_plain = TRUE;

  for (int peg = 0; peg < reading->order.n_pegs; peg++) {
    if (reve_peg_order_get_listed (&reading->order, peg) != REVE_UNSAID_PEG) {
      g_string_append_printf (text, "%s%s = %d", text->len > 0 ? ", " : "", list->names.pegs[peg],
                              peg + 1);
      is_plain &= g_str_equal (list->names.pegs[peg], reve_name_peg (peg, REVE_PEGS_NUMBERED));
    }
  }

  if (!is_plain)
    /* Translators: %s is a list such as "A = 1, B = 2, C = 3". */
    assume (all, _ ("The pegs are numbered from the left: %s."), text->str);
}

static void
describe_puzzle (GPtrArray *all, const ReveCheckedList *list, const ReveReading *reading)
{
  const RevePuzzle *puzzle = &reading->puzzle;
  int n_pegs = puzzle->start.n_pegs;
  int n_disks = puzzle->start.n_disks;

  if (reading->took & REVE_TOOK_NO_FACTS)
    assume (all, _ ("The list shows another puzzle than the one asked for, which is ignored."));
  if (reading->took & REVE_TOOK_BOARD)
    assume (all, _ ("The start is taken from the first board."));
  if (reading->took & REVE_TOOK_STATEMENT)
    assume (all, _ ("The puzzle is the one that the list states."));

  describe_names (all, list, reading);
  if (reading->took & REVE_TOOK_PEGS)
    assume (all,
            ngettext ("Going by the pegs that are named, there is %d peg.",
                      "Going by the pegs that are named, there are %d pegs.", n_pegs),
            n_pegs);

  if (reading->disk_step < 0)
    assume (
      all,
      _ ("The list counts the disks down from the smallest, its disk %d, which is disk 1 here."),
      reading->first_disk);
  else if (reading->first_disk == 0)
    assume (all, _ ("The list counts the disks from 0, so its disk 0 is disk 1 here."));

  if (reading->took & REVE_TOOK_DISKS)
    assume (all,
            ngettext ("Going by the moves, there is %d disk.",
                      "Going by the moves, there are %d disks.", n_disks),
            n_disks);
  if (reading->took & REVE_TOOK_START)
    assume (all, _ ("The stack is taken to start on peg %d."),
            reve_position_tower_peg (&puzzle->start) + 1);
  if (reading->took & REVE_TOOK_GOAL)
    assume (all, _ ("The goal is taken to be the whole stack on peg %d."),
            reve_position_tower_peg (&puzzle->goal) + 1);
}

ReveCheckedList *
reve_list_replay (ReveListOrigin *origin,
                  const ReveReading *reading,
                  const ReveListOptions *options,
                  const GPtrArray *notes)
{
  ReveCheckedList *list = g_new0 (ReveCheckedList, 1);
  GPtrArray *assumptions = g_ptr_array_new ();
  const ReveRun *run = &origin->run;
  guint n_legal = 0;

  list->origin = origin;
  list->timeline = reve_timeline_new (&reading->puzzle);
  list->is_guessed = options->n_disks == 0 || (reading->took & (REVE_TOOK_START | REVE_TOOK_GOAL));
  take_names (list, run, reading);

  while (
    n_legal < reading->n_legal &&
    reve_timeline_append (
      list->timeline,
      reve_reading_interpret (reading, reve_timeline_get_end (list->timeline), run->moves[n_legal]),
      REVE_AUTHOR_IMPORT) == REVE_MOVE_LEGAL)
    n_legal++;

  list->fault = n_legal < run->n_moves ? find_fault (list, reading, n_legal) : NULL;
  list->solved = !list->fault && reve_timeline_ends_at_goal (list->timeline);

  note_reading (list);
  note_crash (list, options);
  list->n_disks_solved = count_disks_solved (list, reading, options);

  describe_text (assumptions, list);
  describe_puzzle (assumptions, list, reading);
  for (guint i = 0; notes && i < notes->len; i++)
    assume (assumptions, "%s", (const char *) notes->pdata[i]);

  g_ptr_array_add (assumptions, NULL);
  list->assumptions = (GStrv) g_ptr_array_free (assumptions, FALSE);
  return list;
}
