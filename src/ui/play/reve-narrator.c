#include "config.h"

#include "ui/play/reve-narrator.h"

#include <glib/gi18n.h>

#include "core/generate/reve-origin-words.h"
#include "model/session/reve-task.h"
#include "ui/board/reve-peg.h"
#include "ui/common/reve-announce.h"
#include "ui/timeline/reve-move-list.h"
#include "ui/timeline/reve-move-row.h"

/* By then the focus has come to the board. It waits a few times more for the fewest moves. */
#define INTRODUCTION_DELAY_MS 150
#define MAX_DELAYS 6

struct _ReveNarrator {
  GObject parent_instance;

  ReveSession *session;
  ReveGame *game;
  GtkWidget *page;
  ReveBoard *board;
  ReveScoreboard *scoreboard;
  gboolean was_solved;
  int n_delays;
  guint introduction_id;
  guint pause_id;
};

G_DEFINE_FINAL_TYPE (ReveNarrator, reve_narrator, G_TYPE_OBJECT)

G_GNUC_PRINTF (2, 3)
static void
add_sentence (GString *speech, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  reve_append_sentence (speech, text);
}

static const char *
name_peg (ReveNarrator *self, int peg)
{
  return reve_name_peg (peg, reve_session_get_naming (self->session));
}

static char *
summarize (ReveNarrator *self, const RevePosition *position)
{
  return reve_summarize_pegs (position, reve_session_get_naming (self->session));
}

/* What the arrows on the board show. */
static void
add_arrows (ReveNarrator *self, GString *speech, ReveRules rules, int n_pegs)
{
  for (int from = 0; from < n_pegs; from++) {
    RevePegs targets = 0;

    for (int to = 0; to < n_pegs; to++)
      targets |= reve_rules_allow (rules, n_pegs, from, to) << to;

    g_autofree char *list = reve_list_pegs (targets, reve_session_get_naming (self->session));

    /* Translators: read out as a rule, as in "From peg 1 to 2, 4". */
    add_sentence (speech, _ ("From peg %s to %s"), name_peg (self, from), list);
  }
}

static void
add_task (ReveNarrator *self, GString *speech)
{
  const RevePuzzle *puzzle = reve_game_get_puzzle (self->game);
  int peg = reve_position_tower_peg (&puzzle->goal);
  g_autofree char *goal = peg == REVE_NO_PEG
                            ? summarize (self, &puzzle->goal)
                            : g_strdup_printf (_ ("all the disks on peg %s"), name_peg (self, peg));

  /* Translators: read out. %s is "all the disks on peg 4", or the goal peg by peg. */
  add_sentence (speech, _ ("Goal: %s"), goal);
  if (puzzle->rules.kind == REVE_RULES_KIND_LIST)
    add_arrows (self, speech, puzzle->rules, puzzle->goal.n_pegs);
  else
    reve_append_sentence (speech, reve_task_describe_rules (self->session));
}

void
reve_narrator_say_task (ReveNarrator *self)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  add_task (self, speech);
  reve_announce (self->page, speech->str);
}

void
reve_narrator_say_position (ReveNarrator *self)
{
  g_autofree char *pegs = summarize (self, reve_game_get_position (self->game));
  g_autofree char *figures = reve_scoreboard_describe_figures (self->scoreboard, FALSE);

  reve_announce (self->page, pegs);
  reve_announce (self->page, figures);
  if (reve_task_would_lose_stars (self->session, 2))
    reve_announce (self->page, _ ("Help leaves this puzzle two stars at most, for today"));
}

static void
introduce_game (ReveNarrator *self)
{
  const ReveLevel *level = reve_session_get_level (self->session);
  g_autofree char *name = reve_task_name (self->session);
  g_autofree char *figures = reve_scoreboard_describe_figures (self->scoreboard, TRUE);
  g_autofree char *pegs = summarize (self, reve_game_get_position (self->game));
  g_autoptr (GString) speech = g_string_new (NULL);

  reve_append_sentence (speech, name);
  if (!reve_game_is_solved (self->game)) {
    add_task (self, speech);
    reve_append_sentence (speech, figures);
    /* Translators: read out. %s is like "Peg 1: disks 2, 1; Peg 2: empty". */
    add_sentence (speech, _ ("On the board: %s"), pegs);
    reve_append_sentence (speech, level ? reve_describe_level (level) : NULL);
  }

  reve_announce_release (self->page,
                         gtk_widget_get_child_visible (self->page) ? speech->str : NULL);
}

static gboolean
on_introduction_due (gpointer data)
{
  ReveNarrator *self = data;

  if (!reve_bounds_are_proven (reve_find_fewest (self->session)) && ++self->n_delays < MAX_DELAYS)
    return G_SOURCE_CONTINUE;

  self->introduction_id = 0;
  introduce_game (self);
  return G_SOURCE_REMOVE;
}

static void
on_game_replaced (ReveNarrator *self)
{
  self->was_solved = reve_game_is_solved (self->game);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_handle_id (&self->introduction_id, g_source_remove);
  self->n_delays = 0;
  self->introduction_id = g_timeout_add (INTRODUCTION_DELAY_MS, on_introduction_due, self);
  reve_announce_hold (self->page);
}

/* Whoever has begun to play has other news to hear. */
static void
drop_old_news (ReveNarrator *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_handle_id (&self->introduction_id, g_source_remove);
  reve_announce_release (self->page, NULL);
}

static char *
describe_place (ReveNarrator *self)
{
  g_autofree char *cursor = reve_count_to_string (reve_game_get_cursor (self->game));
  g_autofree char *length = reve_count_to_string (reve_game_get_length (self->game));

  return reve_game_get_cursor (self->game) == 0
           ? g_strdup (_ ("Opening position"))
           : g_strdup_printf (_ ("After move %s of %s"), cursor, length);
}

static char *
describe_deed (ReveNarrator *self, ReveStretch stretch)
{
  const ReveTimeline *timeline = reve_game_get_timeline (self->game);
  ReveMove move = reve_timeline_get_move (timeline, stretch.first);

  if (stretch.last > stretch.first + 1)
    return reve_describe_gesture (timeline, stretch, reve_session_get_naming (self->session));

  return g_strdup_printf (_ ("Disk %d moved from peg %s to peg %s"), move.disk + 1,
                          name_peg (self, move.from), name_peg (self, move.to));
}

static void
add_step_back (ReveNarrator *self, GString *speech, ReveStretch stretch)
{
  ReveMove move = reve_timeline_get_move (reve_game_get_timeline (self->game), stretch.first);
  g_autofree char *deed = describe_deed (self, stretch);
  g_autofree char *place = describe_place (self);

  if (stretch.last > stretch.first + 1)
    /* Translators: %s is like "6 disks carried from peg 1 to peg 2 in 17 moves". */
    add_sentence (speech, _ ("Undone: %s"), deed);
  else
    add_sentence (speech, _ ("Disk %d moved back from peg %s to peg %s"), move.disk + 1,
                  name_peg (self, move.to), name_peg (self, move.from));
  reve_append_sentence (speech, place);
}

/* A move by hand needs neither its number nor its mark. */
static void
add_step (ReveNarrator *self, GString *speech, ReveStretch stretch)
{
  g_autofree char *deed = describe_deed (self, stretch);
  int disk;

  reve_append_sentence (speech, deed);
  if (reve_board_get_lifted (self->board, &disk) > 0)
    return;

  g_autofree char *mark = reve_describe_mark (self->session, stretch);
  g_autofree char *place = describe_place (self);

  reve_append_sentence (speech, mark);
  reve_append_sentence (speech, place);
}

static void
on_cursor_moved (ReveNarrator *self, guint previous)
{
  guint cursor = reve_game_get_cursor (self->game);
  ReveStretch crossed = { MIN (cursor, previous), MAX (cursor, previous) };
  GtkRoot *root = gtk_widget_get_root (self->page);
  gboolean wins = !self->was_solved && reve_game_is_solved (self->game);

  self->was_solved = reve_game_is_solved (self->game);
  drop_old_news (self);
  if (wins)
    reve_announce_hold (self->page);

  /* A playback is watched in silence, and the list of moves reads its own rows. */
  if (wins || reve_playback_get_playing (reve_session_get_playback (self->session)) || !root ||
      REVE_IS_MOVE_LIST (gtk_root_get_focus (root)))
    return;

  ReveStretch gesture =
    reve_timeline_get_gesture (reve_game_get_timeline (self->game), crossed.first);
  g_autoptr (GString) speech = g_string_new (NULL);

  if (crossed.last > crossed.first + 1 &&
      (gesture.first != crossed.first || gesture.last != crossed.last)) {
    g_autofree char *place = describe_place (self);

    reve_append_sentence (speech, place);
  } else if (cursor > previous) {
    add_step (self, speech, crossed);
  } else {
    add_step_back (self, speech, crossed);
  }

  reve_announce (self->page, speech->str);
}

static void
say_pause (gpointer data)
{
  ReveNarrator *self = data;
  g_autofree char *place = describe_place (self);

  self->pause_id = 0;
  if (gtk_widget_get_mapped (self->page) && !reve_game_is_solved (self->game))
    reve_announce (self->page, place);
}

/* Later, since whatever has stopped it may have news of its own. */
static void
on_playing_changed (ReveNarrator *self, GParamSpec *pspec, RevePlayback *playback)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  if (!reve_playback_get_playing (playback))
    self->pause_id = g_idle_add_once (say_pause, self);
}

static void
reve_narrator_dispose (GObject *object)
{
  ReveNarrator *self = REVE_NARRATOR (object);

  g_clear_handle_id (&self->introduction_id, g_source_remove);
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (reve_narrator_parent_class)->dispose (object);
}

static void
reve_narrator_class_init (ReveNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = reve_narrator_dispose;
}

static void
reve_narrator_init (ReveNarrator *self)
{
}

ReveNarrator *
reve_narrator_new (ReveSession *session,
                   GtkWidget *page,
                   ReveBoard *board,
                   ReveScoreboard *scoreboard)
{
  ReveNarrator *self = g_object_new (REVE_TYPE_NARRATOR, NULL);

  self->session = g_object_ref (session);
  self->game = reve_session_get_game (session);
  self->page = page;
  self->board = board;
  self->scoreboard = scoreboard;

  g_signal_connect_object (self->game, "replaced", G_CALLBACK (on_game_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->game, "cursor-moved", G_CALLBACK (on_cursor_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_playback (session), "notify::playing",
                           G_CALLBACK (on_playing_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "disk-lifted", G_CALLBACK (drop_old_news), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_game_replaced (self);
  return self;
}
