#include "model/session/reve-status.h"

static void
assert_status (ReveSession *session, ReveStatusKind kind, const char *text)
{
  g_auto (ReveStatus) status = reve_status_of (session);

  g_assert_cmpint (status.kind, ==, kind);
  g_assert_cmpstr (status.text, ==, text);
}

static void
test_a_message_stands_until_dismissed (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  ReveNotices *notices = reve_session_get_notices (session);

  reve_session_tell (session, "The records cannot be read");
  reve_session_start (session, (RevePuzzle[]){ reve_puzzle_classic (3, 3) });
  assert_status (session, REVE_STATUS_MESSAGE, "The records cannot be read");

  g_assert_true (reve_notices_dismiss (notices));
  g_assert_false (reve_notices_dismiss (notices));
  assert_status (session, REVE_STATUS_NONE, NULL);
}

static void
test_only_an_unfinished_game_is_offered_back (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();
  ReveGame *game = reve_session_get_game (session);

  reve_session_start (session, (RevePuzzle[]){ reve_puzzle_classic (3, 1) });
  reve_game_play (game, (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_session_restart (session);
  assert_status (session, REVE_STATUS_OFFER, "Previous game set aside");

  reve_game_play (game, (ReveMove){ 0, 0, 2 }, REVE_AUTHOR_PLAYER);
  reve_session_restart (session);
  assert_status (session, REVE_STATUS_NONE, NULL);
}

static void
test_a_message_does_not_hide_the_offer (void)
{
  g_autoptr (ReveSession) session = reve_session_new ();

  reve_game_play (reve_session_get_game (session), (ReveMove){ 0, 0, 1 }, REVE_AUTHOR_PLAYER);
  reve_session_restart (session);
  reve_session_tell (session, "Opened");
  assert_status (session, REVE_STATUS_OFFER, "Opened\nPrevious game set aside");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/notices/a-message-stands-until-dismissed",
                   test_a_message_stands_until_dismissed);
  g_test_add_func ("/notices/only-an-unfinished-game-is-offered-back",
                   test_only_an_unfinished_game_is_offered_back);
  g_test_add_func ("/notices/a-message-does-not-hide-the-offer",
                   test_a_message_does_not_hide_the_offer);

  return g_test_run ();
}
