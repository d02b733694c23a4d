#include "config.h"

#include "core/mark/reve-feedback.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-frame-stewart.h"

/* What one replay of the legal moves shows. */
typedef struct {
  guint solved_at;       /* the first move that leaves the goal, from 1; or 0 */
  gboolean has_crossed;  /* the largest disk has moved */
  RevePosition crossing; /* just before it did */
  int n_parked;       /* the most smallest disks that have stood alone on a peg, off the start, */
  gboolean is_parked; /* and whether they still do */
} Course;

typedef struct {
  const ReveCheckedList *list;
  const ReveMark *mark;
  const RevePuzzle *puzzle;
  guint n_moves;
  Course course;
  GPtrArray *sentences;
} Feedback;

G_GNUC_PRINTF (2, 3)
static void
say (Feedback *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_ptr_array_add (self->sentences, g_strdup_vprintf (format, args));
  va_end (args);
}

static const char *
name_peg (const Feedback *self, int peg)
{
  return self->list->names.pegs[peg];
}

static int
name_disk (const Feedback *self, int disk)
{
  return reve_names_get_disk (&self->list->names, disk);
}

/* How many disks a peg holds, if they are the smallest ones; or else 0. */
static int
count_smallest (ReveDisks disks)
{
  return disks == reve_disks_first (reve_disks_count (disks)) ? reve_disks_count (disks) : 0;
}

static Course
follow (const ReveTimeline *timeline)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (timeline);
  RevePosition position = puzzle->start;
  guint n_moves = reve_timeline_get_length (timeline);
  Course course = { 0 };

  for (guint i = 0; i < n_moves && course.solved_at == 0; i++) {
    ReveMove move = reve_timeline_get_move (timeline, i);

    if (move.disk == position.n_disks - 1 && !course.has_crossed) {
      course.has_crossed = TRUE;
      course.crossing = position;
    }

    reve_position_apply (&position, puzzle->rules, move);
    course.is_parked &= move.disk >= course.n_parked;
    if (count_smallest (position.pegs[move.to]) > course.n_parked && !course.has_crossed) {
      course.n_parked = count_smallest (position.pegs[move.to]);
      course.is_parked = TRUE;
    }

    if (position.pegs[move.to] == puzzle->goal.pegs[move.to] &&
        reve_position_equal (&position, &puzzle->goal))
      course.solved_at = i + 1;
  }

  return course;
}

static char *
describe_other_size (const ReveCheckedList *list)
{
  int n_asked = reve_timeline_get_end (list->timeline)->n_disks;

  return g_strdup_printf (ngettext ("The list solves %d disk, where %d were asked for.",
                                    "The list solves %d disks, where %d were asked for.",
                                    list->n_disks_solved),
                          list->n_disks_solved, n_asked);
}

static char *
name_what_is_solved (const ReveCheckedList *list)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (list->timeline);
  g_autofree char *length = reve_describe_length (reve_timeline_get_length (list->timeline));

  /* Translators: as in "Solves 2 disks from A to B in 3 moves." */
  return g_strdup_printf (ngettext ("Solves %d disk from %s to %s in %s.",
                                    "Solves %d disks from %s to %s in %s.", puzzle->start.n_disks),
                          puzzle->start.n_disks,
                          list->names.pegs[reve_position_tower_peg (&puzzle->start)],
                          list->names.pegs[reve_position_tower_peg (&puzzle->goal)], length);
}

char *
reve_feedback_get_verdict (const ReveCheckedList *list)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (list->timeline);
  int end_peg = reve_position_tower_peg (reve_timeline_get_end (list->timeline));
  int goal_peg = reve_position_tower_peg (&puzzle->goal);
  guint n_moves = reve_timeline_get_length (list->timeline);
  g_autofree char *count = reve_count_to_string (n_moves);

  if (list->fault)
    /* Translators: %s is a reason, such as "Disk 5 cannot go on disk 2". */
    return g_strdup_printf (_ ("Move %u, on line %u, is illegal: %s."), list->fault->number,
                            list->fault->line, list->fault->own_reason);
  if (list->crash.line > 0)
    return g_strdup_printf (
      ngettext ("The program stopped after %s legal move, with “%s” on line %u.",
                "The program stopped after %s legal moves, with “%s” on line %u.", n_moves),
      count, list->crash.quote, list->crash.line);
  if (list->n_disks_solved > 0)
    return describe_other_size (list);
  if (list->solved && list->is_guessed &&
      reve_puzzle_is_classic (&(RevePuzzle){ puzzle->start, puzzle->goal }))
    return name_what_is_solved (list);
  if (list->solved)
    return g_strdup_printf (ngettext ("Solved in %s move.", "Solved in %s moves.", n_moves), count);
  if (n_moves > 0 && end_peg != REVE_NO_PEG && goal_peg != REVE_NO_PEG)
    return g_strdup_printf (
      _ ("The moves are legal, but the stack ends on peg %s, where peg %s was "
         "asked for."),
      list->names.pegs[end_peg], list->names.pegs[goal_peg]);

  return g_strdup_printf (ngettext ("The list stops after %s legal move, short of the goal.",
                                    "The list stops after %s legal moves, short of the goal.",
                                    n_moves),
                          count);
}

/* The route that the pegs alone describe. */
static void
remark_on_numbers (Feedback *self)
{
  const ReveListFault *fault = self->list->fault;
  int disk = name_disk (
    self, reve_position_top (reve_timeline_get_end (self->list->timeline), fault->move.from));
  int end_peg = reve_position_tower_peg (&fault->end_by_pegs);
  int goal_peg = reve_position_tower_peg (&self->puzzle->goal);
  guint n_moves = fault->n_legal_by_pegs;
  g_autofree char *length = reve_describe_length (n_moves);
  g_autofree char *shortest = reve_count_to_string (self->mark->shortest.length);

  if (n_moves == self->list->n_listed &&
      reve_position_equal (&fault->end_by_pegs, &self->puzzle->goal)) {
    say (self,
         _ ("Only the disk numbers are wrong: the moves from peg to peg are legal, and this one "
            "takes disk %d."),
         disk);
    if (n_moves > self->mark->shortest.length)
      /* Translators: the first %s is a length, such as "255 moves". */
      say (self, _ ("Without the numbers, the list solves the puzzle in %s, where %s will do."),
           length, shortest);
    else
      say (self, _ ("Without the numbers, the list solves the puzzle in %s."), length);
    return;
  }

  say (self, _ ("The disk numbers are wrong: this move takes disk %d."), disk);
  if (n_moves < self->list->n_listed)
    say (self, _ ("Even without the numbers, move %u is illegal."), n_moves + 1);
  else if (end_peg != REVE_NO_PEG && goal_peg != REVE_NO_PEG)
    say (self,
         _ ("Even without the numbers, the stack ends on peg %s, where peg %s was asked for."),
         name_peg (self, end_peg), name_peg (self, goal_peg));
  else
    say (self, _ ("Even without the numbers, the list stops short of the goal."));
}

static void
remark_on_fault (Feedback *self)
{
  const ReveListFault *fault = self->list->fault;
  const RevePosition *end = reve_timeline_get_end (self->list->timeline);
  const Course *course = &self->course;
  ReveListPlace place = reve_checked_list_locate (self->list, fault->number - 1);
  g_autofree char *quote = place.quote;
  ReveMove move = fault->move;

  if (quote)
    say (self, _ ("Line %u has “%s”."), place.line, quote);

  if (self->list->n_disks_solved > 0)
    g_ptr_array_add (self->sentences, describe_other_size (self->list));
  else if (fault->n_legal_by_pegs > 0)
    remark_on_numbers (self);
  else if (g_str_equal (fault->code, "disk-elsewhere") && course->solved_at == 0)
    say (self, _ ("Disk %d is on peg %s at that point."), name_disk (self, move.disk),
         name_peg (self, reve_position_peg_of (end, move.disk)));
  else if (g_str_equal (fault->code, "onto-smaller") && end->n_pegs > REVE_MIN_PEGS &&
           reve_puzzle_is_classic (self->puzzle) && course->is_parked && course->n_parked > 1 &&
           end->pegs[move.to] == reve_disks_first (course->n_parked))
    say (self,
         _ ("Disks %d to %d are parked on peg %s, so the larger disks have to cross without that "
            "peg."),
         name_disk (self, 0), name_disk (self, course->n_parked - 1), name_peg (self, move.to));

  if (self->list->crash.line > 0)
    say (self, _ ("The program stopped with “%s” on line %u."), self->list->crash.quote,
         self->list->crash.line);
}

static void
remark_on_stop (Feedback *self)
{
  ReveListPlace place = reve_checked_list_locate (self->list, self->list->n_listed);
  g_autofree char *quote = place.quote;
  g_autofree char *to_go = reve_count_to_string (self->mark->to_go.length);

  if (reve_bounds_are_proven (self->mark->to_go))
    say (self,
         ngettext ("From there it takes %s more move.", "From there it takes %s more moves.",
                   reve_count_to_plural (self->mark->to_go.length)),
         to_go);
  if (quote && self->list->crash.line == 0)
    say (self, _ ("After the last move, line %u has “%s”."), place.line, quote);
}

/* A list that stops early leaves the large disks alone, and that is no news. */
static void
remark_on_idle_disk (Feedback *self)
{
  ReveDisks named = self->list->disks_named;
  ReveDisks idle = 0;

  for (int peg = 0; peg < self->puzzle->start.n_pegs; peg++)
    idle |= self->puzzle->start.pegs[peg] & ~self->puzzle->goal.pegs[peg] & ~named;

  gboolean has_all_others = reve_disks_count (idle) == 1 && self->n_moves == self->list->n_listed &&
                            self->n_moves > 1 && !self->list->crash.quote;

  if (named && idle && !(self->list->fault && self->list->fault->n_legal_by_pegs > 0) &&
      (reve_disks_smallest (idle) < reve_disks_largest (named) || has_all_others))
    say (self, _ ("Disk %d never moves."), name_disk (self, reve_disks_smallest (idle)));
}

static gboolean
remark_on_idle_pegs (Feedback *self)
{
  guint n_before = self->sentences->len;

  for (int peg = 0; peg < self->puzzle->start.n_pegs; peg++)
    if (!(self->list->pegs_named & 1U << peg) && !self->puzzle->start.pegs[peg] &&
        !self->puzzle->goal.pegs[peg])
      say (self, _ ("Peg %s is never used."), name_peg (self, peg));

  return self->sentences->len > n_before;
}

static void
remark_on_split (Feedback *self)
{
  const RevePosition *crossing = &self->course.crossing;
  int n_pegs = crossing->n_pegs;

  /* With more pegs, the disks that are parked first need not be told from those parked later. */
  if (!self->course.has_crossed || n_pegs != 4 || !reve_puzzle_is_classic (self->puzzle))
    return;

  int peg = reve_position_peg_of (crossing, 0);
  int split = count_smallest (crossing->pegs[peg]);
  guint64 best = reve_frame_stewart_best_splits (n_pegs, crossing->n_disks);
  int fewest = reve_disks_smallest (best);
  int most = reve_disks_largest (best);

  if (split == 0 || best == 0 || (split >= fewest && split <= most))
    return;

  if (fewest == most)
    say (self,
         ngettext ("%d disk is parked on peg %s, where %d is best.",
                   "%d disks are parked on peg %s, where %d is best.", split),
         split, name_peg (self, peg), most);
  else
    say (self,
         ngettext ("%d disk is parked on peg %s, where %d or %d is best.",
                   "%d disks are parked on peg %s, where %d or %d is best.", split),
         split, name_peg (self, peg), fewest, most);
}

static void
remark_on_waste (Feedback *self)
{
  guint number = self->mark->first_waste;
  ReveListPlace place = reve_checked_list_locate (self->list, number - 1);
  g_autofree char *quote = place.quote;

  if (quote)
    say (self, _ ("Move %u, on line %u, is the first that leads no nearer to the goal: “%s”."),
         number, place.line, quote);
  else
    say (self, _ ("Move %u, on line %u, is the first that leads no nearer to the goal."), number,
         place.line);
}

static void
remark_on_length (Feedback *self)
{
  g_autofree char *length = reve_count_to_string (self->n_moves);
  g_autofree char *shortest = reve_count_to_string (self->mark->shortest.length);

  /* Translators: as in "The list takes 45 moves, where 33 will do." */
  say (self,
       ngettext ("The list takes %s move, where %s will do.",
                 "The list takes %s moves, where %s will do.", self->n_moves),
       length, shortest);
}

static void
remark_on_route (Feedback *self)
{
  const ReveCheckedList *list = self->list;
  guint solved_at = self->course.solved_at;
  gboolean goes_on = solved_at > 0 && solved_at < list->n_listed;
  gboolean is_on_wrong_peg =
    !list->solved && self->n_moves > 0 &&
    reve_position_tower_peg (reve_timeline_get_end (list->timeline)) != REVE_NO_PEG;

  if (!list->solved && !list->fault && !is_on_wrong_peg)
    remark_on_stop (self);
  if (goes_on)
    say (self, _ ("The puzzle is solved at move %u, and the list goes on."), solved_at);

  remark_on_idle_disk (self);
  if (self->mark->first_waste == 0 || (goes_on && self->mark->first_waste > solved_at))
    return;

  if (!(self->course.has_crossed && remark_on_idle_pegs (self)))
    remark_on_split (self);
  if (!is_on_wrong_peg)
    remark_on_waste (self);
}

GStrv
reve_feedback_get_sentences (const ReveCheckedList *list, const ReveMark *mark)
{
  Feedback self = { list, mark, reve_timeline_get_puzzle (list->timeline),
                    reve_timeline_get_length (list->timeline), .sentences = g_ptr_array_new () };
  gboolean is_too_long = list->solved && self.n_moves > mark->shortest.length;

  if (is_too_long)
    remark_on_length (&self);
  else if (!list->solved)
    g_ptr_array_add (self.sentences, reve_feedback_get_verdict (list));

  if (self.sentences->len > 0)
    self.course = follow (list->timeline);
  if (list->fault)
    remark_on_fault (&self);

  /* The route of a list for another size is not to be judged by this one. */
  gboolean has_other_size =
    list->n_disks_solved > 0 || (list->fault && g_str_equal (list->fault->code, "no-such-disk"));

  if (self.sentences->len > 0 && !has_other_size)
    remark_on_route (&self);

  g_ptr_array_add (self.sentences, NULL);
  return (GStrv) g_ptr_array_free (self.sentences, FALSE);
}

char *
reve_feedback_describe_reading (const ReveCheckedList *list)
{
  if (list->n_skipped == 0)
    /* Translators: %s is a pattern, such as "{from} -> {to}". */
    return g_strdup_printf (_ ("Read as “%s”, with no line skipped."), list->notation);

  return g_strdup_printf (ngettext ("Read as “%s”, with %u line skipped.",
                                    "Read as “%s”, with %u lines skipped.", list->n_skipped),
                          list->notation, list->n_skipped);
}
