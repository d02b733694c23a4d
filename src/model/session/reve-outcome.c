#include "config.h"

#include "model/session/reve-outcome.h"

#include <glib/gi18n.h>

#include "core/game/reve-poor-split.h"
#include "core/game/reve-stars.h"
#include "core/generate/reve-origin-words.h"

static ReveOutcomeKind
find_kind (const ReveGameState *state, ReveBounds fewest)
{
  ReveAuthor last_author = state->cursor == 0
                             ? REVE_AUTHOR_IMPORT
                             : reve_timeline_get_author (state->timeline, state->cursor - 1);

  if (last_author == REVE_AUTHOR_SOLVER || last_author == REVE_AUTHOR_IMPORT)
    return REVE_OUTCOME_SHOWN;
  if (state->aided)
    return REVE_OUTCOME_AIDED;

  switch (reve_stars_for_moves (state->cursor, fewest.lower_bound)) {
  case REVE_MAX_STARS:
    return REVE_OUTCOME_PERFECT;
  case REVE_MAX_STARS - 1:
    return REVE_OUTCOME_NEAR;
  default:
    return REVE_OUTCOME_LONG;
  }
}

ReveOutcome
reve_outcome_of (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveGameState *state = reve_game_get_state (game);
  ReveOutcome outcome = {
    .n_moves = state->cursor,
    .fewest = reve_find_fewest (session),
    .n_stars = REVE_NO_STARS,
  };

  /* The moves just made are a route too, whatever the coach has heard so far. */
  outcome.fewest.length = MIN (outcome.fewest.length, outcome.n_moves);
  outcome.kind = find_kind (state, outcome.fewest);
  outcome.has_detour =
    reve_session_shows_coaching (session) &&
    reve_coach_find_mistake (reve_session_get_coach (session), 0, &outcome.detour) &&
    outcome.detour < outcome.n_moves;
  if (reve_game_is_for_stars (game) && reve_bounds_are_proven (outcome.fewest))
    outcome.n_stars = reve_stars_for_finish (state, outcome.n_moves, outcome.fewest.length);

  return outcome;
}

char *
reve_outcome_to_heading (const ReveOutcome *self)
{
  g_autofree char *count = reve_count_to_string (self->n_moves);

  if (self->kind == REVE_OUTCOME_AIDED)
    return g_strdup_printf (
      ngettext ("Solved in %s move, with help", "Solved in %s moves, with help", self->n_moves),
      count);

  return g_strdup_printf (ngettext ("Solved in %s move", "Solved in %s moves", self->n_moves),
                          count);
}

static char *
compare_with_fewest (const ReveOutcome *self)
{
  guint excess = self->n_moves - self->fewest.length;
  g_autofree char *count = reve_count_to_string (excess);

  if (self->n_moves == self->fewest.lower_bound)
    return g_strdup (_ ("That is the fewest possible."));
  if (excess == 0)
    return g_strdup (_ ("No shorter route is known."));
  if (reve_bounds_are_proven (self->fewest))
    return g_strdup_printf (ngettext ("That is %s move more than the fewest possible.",
                                      "That is %s moves more than the fewest possible.", excess),
                            count);

  return g_strdup_printf (ngettext ("That is %s move more than the best known.",
                                    "That is %s moves more than the best known.", excess),
                          count);
}

static char *
compare_with_par (const ReveOutcome *self)
{
  g_autofree char *par = reve_count_to_string (self->fewest.length);

  /* Translators: par is the fewest moves that solve a puzzle, as in golf. */
  return self->n_moves == self->fewest.length ? g_strdup (_ ("That is par."))
                                              : g_strdup_printf (_ ("Par is %s."), par);
}

static char *
describe_route_count (const ReveRouteCount *routes)
{
  g_autofree char *count = reve_count_to_string (routes->count);

  if (routes->count == 1)
    return g_strdup (_ ("It is the only shortest route."));
  if (routes->is_more)
    return g_strdup (_ ("There are more shortest routes than can be counted."));

  return g_strdup_printf (ngettext ("It is one of %s shortest route.",
                                    "It is one of %s shortest routes.",
                                    reve_count_to_plural (routes->count)),
                          count);
}

/* The one thing most worth adding, or NULL. */
static char *
remark_on (const ReveOutcome *self, ReveSession *session)
{
  const ReveRouteCount *routes = reve_coach_get_route_count (reve_session_get_coach (session));
  gboolean is_shortest = self->n_moves == self->fewest.lower_bound;
  RevePoorSplit split;
  ReveStretch gesture;

  if (self->n_stars == 0)
    return g_strdup (_ ("Auto Solve earns no stars."));
  if (!is_shortest && reve_session_shows_coaching (session) &&
      reve_poor_split_find (reve_game_get_timeline (reve_session_get_game (session)), &split,
                            &gesture)) {
    g_autofree char *poor = reve_poor_split_describe (&split);

    return g_strconcat (poor, ".", NULL);
  }
  if (self->has_detour) {
    g_autofree char *number = reve_count_to_string (self->detour + 1);

    return g_strdup_printf (_ ("The first detour was move %s."), number);
  }
  if (is_shortest && self->n_stars != REVE_NO_STARS && self->n_stars < REVE_MAX_STARS)
    return g_strdup (_ ("Three stars take a win without help."));

  return is_shortest && routes && self->n_moves > 1 ? describe_route_count (routes) : NULL;
}

char *
reve_outcome_describe (const ReveOutcome *self, ReveSession *session)
{
  g_autofree char *origin =
    reve_name_origin (reve_game_get_state (reve_session_get_game (session))->origin);
  g_autofree char *comparison =
    self->n_stars == REVE_NO_STARS ? compare_with_fewest (self) : compare_with_par (self);
  g_autofree char *remark = remark_on (self, session);
  g_autofree char *text = g_strjoin (" ", comparison, remark, NULL);

  return origin ? g_strjoin (" · ", origin, text, NULL) : g_steal_pointer (&text);
}
