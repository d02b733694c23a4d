#include "core/mark/reve-marker.h"

#include "core/mark/reve-feedback.h"

/* Somebody waits for the marks. What the searches cannot prove by then is left unsaid. */
#define SEARCH_BYTES ((gsize) 128 << 20)
#define PUZZLE_LIMITS ((ReveLimits){ .seconds = 0.5, .bytes = SEARCH_BYTES })
#define FEEDBACK_LIMITS ((ReveLimits){ .seconds = 0.15, .bytes = SEARCH_BYTES })

struct _ReveMarker {
  gboolean requires_shortest;
  ReveSolver *solver;
  RevePuzzle last_puzzle;
  ReveBounds last_bounds;
};

void
reve_assignment_apply (const ReveAssignment *self, ReveListOptions *options)
{
  options->start = self->puzzle.start;
  options->goal = self->puzzle.goal;
  options->rules = self->puzzle.rules;
  options->has_rules = options->is_strict = reve_assignment_is_stated (self);
  options->n_pegs = options->n_disks = 0;
}

void
reve_marking_free (ReveMarking *self)
{
  g_free (self->verdict);
  g_strfreev (self->feedback);
  g_clear_pointer (&self->list, reve_checked_list_free);
  g_clear_error (&self->error);
  reve_list_help_clear (&self->help);
  g_free (self);
}

static ReveMarking *
explain_error (ReveMarking *self)
{
  g_autofree char *message = g_utf8_make_valid (self->error->message, -1);

  self->verdict = g_strconcat (message, g_str_has_suffix (message, ".") ? "" : ".", NULL);
  self->feedback = g_strdupv ((char *[]){ self->verdict, NULL });
  return self;
}

ReveMarking *
reve_marking_new_failed (GError *error)
{
  ReveMarking *self = g_new0 (ReveMarking, 1);

  self->error = error;
  return explain_error (self);
}

ReveMarking *
reve_marking_read (GInputStream *stream, const ReveListOptions *options, GCancellable *cancellable)
{
  ReveMarking *self = g_new0 (ReveMarking, 1);

  self->list = reve_list_read (stream, options, &self->help, cancellable, &self->error);
  return self->list ? self : explain_error (self);
}

void
reve_marking_judge (ReveMarking *self, ReveMark mark, gboolean requires_shortest)
{
  const ReveCheckedList *list = self->list;
  gboolean is_too_long = reve_timeline_get_length (list->timeline) > mark.shortest.length;

  self->mark = mark;
  self->verdict = reve_feedback_get_verdict (list);
  self->feedback = reve_feedback_get_sentences (list, &mark);
  if (!list->solved)
    self->status = list->fault ? REVE_MARKING_ILLEGAL : REVE_MARKING_UNFINISHED;
  else
    self->status = requires_shortest && is_too_long ? REVE_MARKING_TOO_LONG : REVE_MARKING_SOLVED;
}

ReveMarker *
reve_marker_new (gboolean requires_shortest)
{
  ReveMarker *self = g_new0 (ReveMarker, 1);

  self->requires_shortest = requires_shortest;
  self->solver = reve_solver_new ();
  return self;
}

void
reve_marker_free (ReveMarker *self)
{
  reve_solver_free (self->solver);
  g_free (self);
}

ReveMarking *
reve_marker_mark (ReveMarker *self,
                  GInputStream *stream,
                  const ReveListOptions *options,
                  GCancellable *cancellable)
{
  ReveMarking *marking = reve_marking_read (stream, options, cancellable);

  if (!marking->list)
    return marking;

  ReveQuestion question = { *reve_timeline_get_puzzle (marking->list->timeline), PUZZLE_LIMITS };

  if (!reve_puzzle_equal (&question.puzzle, &self->last_puzzle)) {
    g_auto (ReveAnswer) answer =
      reve_solver_solve (self->solver, &question, NULL, NULL, cancellable);

    self->last_puzzle = question.puzzle;
    self->last_bounds = reve_answer_get_bounds (&answer);
  }

  reve_marking_judge (
    marking,
    reve_mark_list (marking->list, self->last_bounds, self->solver, FEEDBACK_LIMITS, cancellable),
    self->requires_shortest);
  return marking;
}

ReveMarking *
reve_mark_text (GBytes *text, const ReveAssignment *assignment, GCancellable *cancellable)
{
  g_autoptr (ReveMarker) marker = reve_marker_new (assignment->requires_shortest);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (text);
  ReveListOptions options = { 0 };

  reve_assignment_apply (assignment, &options);
  return reve_marker_mark (marker, stream, &options, cancellable);
}
