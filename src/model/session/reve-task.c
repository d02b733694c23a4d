#include "config.h"

#include "model/session/reve-task.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-origin-words.h"

char *
reve_task_name (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  const RevePosition *position = reve_game_get_position (game);
  const ReveLevel *level = reve_session_get_level (session);
  g_autofree char *name = reve_name_origin (reve_game_get_state (game)->origin);

  if (name)
    return g_strjoin (" · ", name,
                      level ? reve_name_chapter (reve_level_get_chapter (level)) : NULL, NULL);

  /* Translators: there are 3 to 8 pegs. */
  return g_strdup_printf (ngettext ("%d disk on %d pegs", "%d disks on %d pegs", position->n_disks),
                          position->n_disks, position->n_pegs);
}

static char *
describe_goal (ReveSession *session)
{
  int peg = reve_position_tower_peg (&reve_game_get_puzzle (reve_session_get_game (session))->goal);

  if (peg == REVE_NO_PEG)
    return g_strdup (_ ("Make the board match the picture."));

  return g_strdup_printf (_ ("Bring all the disks to peg %s."),
                          reve_name_peg (peg, reve_session_get_naming (session)));
}

char *
reve_task_describe (ReveSession *session)
{
  const ReveLevel *level = reve_session_get_level (session);
  const char *line = level ? reve_describe_level (level) : NULL;

  return line ? g_strdup (line) : describe_goal (session);
}

const char *
reve_task_describe_rules (ReveSession *session)
{
  ReveRules rules = reve_game_get_puzzle (reve_session_get_game (session))->rules;

  return reve_rules_are_free (rules)
           ? _ ("A disk may go to any peg, but never onto a smaller disk.")
           : reve_describe_rules (rules);
}

ReveBounds
reve_find_fewest (ReveSession *session)
{
  const ReveLevel *level = reve_session_get_level (session);

  return level ? (ReveBounds){ .lower_bound = level->par, .length = level->par }
               : reve_coach_get_bounds (reve_session_get_coach (session), 0);
}

/* Looking back costs nothing, but going on from there would be help. */
static gboolean
is_reviewed (ReveGame *game)
{
  return reve_game_get_state (game)->won && !reve_game_is_solved (game);
}

int
reve_task_count_stars (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  guint64 least_moves = reve_game_get_cursor (game) + !reve_game_is_solved (game);
  int n_stars = reve_stars_for_finish (reve_game_get_state (game), least_moves,
                                       reve_find_fewest (session).length);

  return is_reviewed (game) ? MIN (n_stars, 2) : n_stars;
}

char *
reve_task_describe_stars (ReveSession *session)
{
  const ReveGameState *state = reve_game_get_state (reve_session_get_game (session));
  ReveBounds par = reve_find_fewest (session);
  guint64 limit = reve_stars_get_two_star_moves (par.length);
  g_autofree char *three = reve_count_to_string (par.length);
  g_autofree char *two = reve_count_to_string (limit);

  if (state->auto_solved)
    return g_strdup (_ ("no stars after Auto Solve"));
  if (state->hint_moved)
    return g_strdup (_ ("one star, since a hint made a move"));
  if (!reve_bounds_are_proven (par))
    return g_strdup ("");
  if (!state->aided && is_reviewed (reve_session_get_game (session)))
    return g_strdup (_ ("looking back is free; restart for three stars"));
  if (state->aided)
    /* Translators: %s is a number of moves. */
    return g_strdup_printf (_ ("after help today, two stars in %s"), two);
  if (limit == par.length)
    return g_strdup (_ ("three stars for par, one for any more"));

  /* Translators: both are numbers of moves. */
  return g_strdup_printf (_ ("three stars in %s, two in %s"), three, two);
}

gboolean
reve_task_would_lose_stars (ReveSession *session, int n_allowed)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveGameState *state = reve_game_get_state (game);

  return reve_game_is_for_stars (game) && !reve_game_is_solved (game) &&
         MIN (reve_stars_for_help (state), state->won ? 2 : REVE_MAX_STARS) > n_allowed;
}
