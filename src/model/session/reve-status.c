#include "config.h"

#include "model/session/reve-status.h"

#include <glib/gi18n.h>

#include "core/game/reve-poor-split.h"
#include "core/generate/reve-techniques.h"
#include "core/learn/reve-explain.h"
#include "core/puzzle/reve-words.h"

/* A longer game is not compared with the shorter route, which would hold up a frame. */
#define MAX_COMPARED_MOVES 100000

static char *
describe_search (ReveBounds bounds)
{
  g_autofree char *range = reve_describe_bounds (bounds);

  if (reve_bounds_are_proven (bounds) || bounds.length == G_MAXUINT64)
    return g_strdup (_ ("Searching…"));

  /* Translators: %s is a range, such as "198 to 231". */
  return g_strdup_printf (_ ("Searching… The shortest route has %s moves."), range);
}

static ReveStatus
status_of_bad_move (ReveGame *game, const char *reason)
{
  g_autofree char *number = reve_count_to_string (reve_game_get_length (game) + 1);

  if (reve_game_get_cursor (game) < reve_game_get_length (game))
    return (ReveStatus){ REVE_STATUS_BAD_MOVE_AHEAD, NULL,
                         g_strdup_printf (_ ("Move %s of the list is illegal"), number) };

  return (ReveStatus){ REVE_STATUS_BAD_MOVE, NULL, g_strdup (reason) };
}

/* Whether the cursor stands before the first wasted move of a game that the player has finished. */
static gboolean
is_at_detour (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  guint length = reve_game_get_length (game);
  guint move, plan_start;

  return reve_timeline_ends_at_goal (reve_game_get_timeline (game)) &&
         length <= MAX_COMPARED_MOVES &&
         !reve_planner_get_plan (reve_session_get_planner (session), &plan_start) &&
         reve_coach_find_mistake (reve_session_get_coach (session), 0, &move) &&
         move == reve_game_get_cursor (game);
}

static ReveStatus
status_of_move (ReveSession *session, const ReveRoute *route)
{
  ReveGame *game = reve_session_get_game (session);
  RevePegNaming naming = reve_session_get_naming (session);
  RevePuzzle rest = reve_game_get_rest (game);
  char *reason = is_at_detour (session) ? reve_describe_detour (reve_game_get_timeline (game),
                                                                reve_game_get_cursor (game), route)
                                        : NULL;

  return (ReveStatus){
    REVE_STATUS_HINT,
    reve_describe_move (*reve_hint_get_move (reve_session_get_hint (session)), naming),
    reason ? reason : reve_explain_move (&rest, route, naming),
  };
}

/* On the way of the recursion, its split says more than any one disk. */
static char *
describe_aim (ReveSession *session, const ReveRoute *route)
{
  RevePuzzle rest = reve_game_get_rest (reve_session_get_game (session));
  RevePegNaming naming = reve_session_get_naming (session);
  char *stage = reve_explain_stage (&rest, route, naming);

  return stage ? stage : reve_describe_next_aim (&rest, route, naming);
}

static ReveStatus
status_of_aim (ReveSession *session, const ReveRoute *route)
{
  ReveParCheck check = reve_session_check_par (session);

  if (check.verdict == REVE_PAR_POSSIBLE)
    return (ReveStatus){ REVE_STATUS_ON_PAR, g_strdup (_ ("Par is still possible")),
                         describe_aim (session, route) };

  g_autofree char *number = reve_count_to_string (check.last_on_par);
  ReveStatus status = { REVE_STATUS_OFF_PAR };

  status.heading = check.last_on_par == 0
                     ? g_strdup (_ ("Go back to move 0, the start, for par"))
                     : g_strdup_printf (_ ("Go back to move %s for par"), number);
  if (check.verdict == REVE_PAR_UNPROVEN) {
    status.text = g_strdup (
      _ ("That is the last position known to be on par. Whether this one is has not been proven."));
  } else if (check.verdict == REVE_PAR_MISSED_SOMEWHERE) {
    status.text = g_strdup (_ ("That is the last position known to be on par. This one is not."));
  } else {
    g_autofree char *aim = describe_aim (session, route);

    /* Translators: %s is like "Disk 6 has to reach peg 4." */
    status.text = g_strdup_printf (_ ("To go on from here: %s"), aim);
  }

  return status;
}

static ReveStatus
status_of_moment (const ReveMoment *moment)
{
  return (ReveStatus){ REVE_STATUS_MOMENT, g_strdup (_ ("Aim for the position in the picture")),
                       moment->disk == REVE_NO_DISK
                         ? g_strdup (_ ("Only one move is left."))
                         : g_strdup_printf (_ ("It is the moment before disk %d moves."),
                                            moment->disk + 1) };
}

static ReveStatus
status_of_hint (ReveSession *session, const ReveRoute *route)
{
  ReveHint *hint = reve_session_get_hint (session);

  if (reve_hint_get_step (hint) == REVE_HINT_AIM)
    return status_of_aim (session, route);

  return reve_hint_get_step (hint) == REVE_HINT_MOMENT
           ? status_of_moment (reve_hint_get_moment (hint))
           : status_of_move (session, route);
}

static ReveStatus
status_of_technique (ReveSession *session, int step)
{
  int chapter = reve_level_get_chapter (reve_session_get_level (session));

  return (ReveStatus){ step + 1 < reve_technique_count_steps (chapter) ? REVE_STATUS_TECHNIQUE
                                                                       : REVE_STATUS_TECHNIQUE_END,
                       NULL, g_strdup (reve_technique_get_step (chapter, step).text) };
}

/* About the gesture that was made from the position on the board. */
static ReveStatus
status_of_mistake (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  const ReveTimeline *timeline = reve_game_get_timeline (game);
  guint cursor = reve_game_get_cursor (game);
  ReveStretch gesture = reve_timeline_get_gesture (timeline, cursor);
  gboolean is_group = gesture.first == cursor && gesture.last > cursor + 1;
  RevePoorSplit split;

  if (is_group && reve_poor_split_judge (timeline, gesture.last, &split))
    return (ReveStatus){ REVE_STATUS_MISTAKE, NULL, reve_poor_split_describe (&split) };

  ReveCoach *coach = reve_session_get_coach (session);
  int waste =
    is_group ? reve_coach_sum_waste (coach, gesture) : reve_coach_get_waste (coach, cursor);
  g_autofree char *number = reve_count_to_string (cursor + 1);

  if (waste <= 0)
    return (ReveStatus){ REVE_STATUS_NONE };

  return (ReveStatus){
    REVE_STATUS_MISTAKE, NULL,
    is_group
      ? g_strdup_printf (ngettext ("What you carried from here wasted %d move. Try again.",
                                   "What you carried from here wasted %d moves. Try again.", waste),
                         waste)
      : g_strdup_printf (ngettext ("Move %s wasted %d move. Try again from here.",
                                   "Move %s wasted %d moves. Try again from here.", waste),
                         number, waste)
  };
}

ReveStatus
reve_status_of (ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  ReveCoach *coach = reve_session_get_coach (session);
  RevePlanner *planner = reve_session_get_planner (session);
  const char *message = reve_notices_get_message (reve_session_get_notices (session));
  const char *offer = reve_notices_get_offer (reve_session_get_notices (session));
  guint cursor = reve_game_get_cursor (game);
  const char *bad_move_reason = reve_session_get_bad_move (session, NULL);
  gboolean is_coaching = reve_session_shows_coaching (session) &&
                         !reve_playback_get_playing (reve_session_get_playback (session));
  ReveHint *hint = reve_session_get_hint (session);
  int technique_step = reve_session_get_technique_step (session);
  gboolean lacks_proof = is_coaching && reve_coach_suggests_longer_search (coach);
  guint plan_start;

  if (message)
    return (ReveStatus){ offer ? REVE_STATUS_OFFER : REVE_STATUS_MESSAGE, NULL,
                         g_strjoin ("\n", message, offer, NULL) };
  if (reve_coach_is_searching_longer (coach) || reve_planner_is_waiting (planner) ||
      reve_hint_is_waiting (hint))
    return (ReveStatus){ REVE_STATUS_SEARCHING, NULL,
                         describe_search (reve_session_shows_coaching (session)
                                            ? reve_coach_get_bounds (coach, cursor)
                                            : REVE_BOUNDS_UNKNOWN) };
  if (reve_hint_get_step (hint) != REVE_HINT_NONE && reve_coach_get_route (coach))
    return status_of_hint (session, reve_coach_get_route (coach));
  if (technique_step != REVE_NO_TECHNIQUE)
    return status_of_technique (session, technique_step);

  ReveStatus mistake = is_coaching ? status_of_mistake (session) : (ReveStatus){ REVE_STATUS_NONE };

  if (mistake.kind != REVE_STATUS_NONE)
    return mistake;
  if (bad_move_reason)
    return status_of_bad_move (game, bad_move_reason);
  if (offer)
    return (ReveStatus){ REVE_STATUS_OFFER, NULL, g_strdup (offer) };
  if (reve_game_is_solved (game))
    return (ReveStatus){ REVE_STATUS_SOLVED };
  if (reve_game_is_full (game))
    return (ReveStatus){ REVE_STATUS_FULL, NULL,
                         g_strdup (_ ("The timeline is full. Undo, or start a new game.")) };
  if (reve_planner_get_plan (planner, &plan_start) && cursor >= plan_start)
    return (ReveStatus){ lacks_proof ? REVE_STATUS_UNPROVEN : REVE_STATUS_PLAN, NULL,
                         reve_planner_describe_plan (planner) };
  if (lacks_proof)
    return (ReveStatus){ REVE_STATUS_UNPROVEN, NULL,
                         g_strdup (_ ("The shortest route is not proven yet.")) };

  return (ReveStatus){ REVE_STATUS_NONE };
}

void
reve_status_clear (ReveStatus *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->text, g_free);
}
