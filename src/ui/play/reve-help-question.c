#include "config.h"

#include "ui/play/reve-help-question.h"

#include <glib/gi18n.h>

#include "model/session/reve-task.h"
#include "ui/common/reve-dialogs.h"

typedef struct _Help Help;

struct _Help {
  GtkWidget *parent;
  ReveSession *session;
  void (*take) (const Help *self);
  void (*open) (GtkWidget *parent);
};

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Help *help = data;

  if (reve_ask_question_finish (result) == 0)
    help->take (help);
  g_object_unref (help->session);
}

/* The question goes with its parent, so the parent outlives any answer but none. */
static void
ask (Help help, const char *heading, const char *body, const char *answer)
{
  g_object_ref (help.session);
  reve_ask_question (help.parent, heading, body, (const char *[]){ answer, NULL }, on_answered,
                     g_memdup2 (&help, sizeof help));
}

static void
auto_solve (const Help *self)
{
  reve_hint_dismiss (reve_session_get_hint (self->session));
  reve_planner_start (reve_session_get_planner (self->session));
}

void
reve_ask_to_auto_solve (GtkWidget *parent, ReveSession *session)
{
  ReveGame *game = reve_session_get_game (session);
  Help help = { parent, session, auto_solve };

  if (!reve_game_is_for_stars (game) || reve_game_get_state (game)->auto_solved)
    auto_solve (&help);
  else
    ask (help, _ ("See the Solution?"),
         _ ("This attempt will earn no stars, and any other attempt at this puzzle today will earn "
            "two at most. The stars that you already have stay."),
         _ ("Auto Solve"));
}

static void
edit (const Help *self)
{
  ReveGame *game = reve_session_get_game (self->session);

  if (reve_game_is_for_stars (game))
    reve_game_mark_aided (game);
  self->open (self->parent);
}

void
reve_ask_to_edit (GtkWidget *parent, ReveSession *session, void (*open) (GtkWidget *parent))
{
  Help help = { parent, session, edit, open };

  if (!reve_task_would_lose_stars (session, 2))
    edit (&help);
  else
    ask (
      help, _ ("Open the Editor?"),
      _ ("It shows how far a position is from the goal, which is help. This puzzle will earn two "
         "stars at most today."),
      _ ("Set Up a Position"));
}
