/* Puzzles of a chosen difficulty: Quick Games, and the puzzle of each day. The same arguments give
 * the same puzzle on every machine and in every later version. Each takes some milliseconds to
 * make, so the window asks in a worker.
 */
#pragma once

#include "core/generate/reve-difficulty.h"
#include "core/generate/reve-grade.h"
#include "core/puzzle/reve-puzzle.h"

typedef struct {
  RevePuzzle puzzle;
  guint par;
} ReveGraded;

/* A scramble or a pattern, under rules that suit the grade. */
ReveGraded reve_quick_game (ReveGrade grade, guint32 seed);

/* Fails only for a list of moves: one that cuts a peg off, or under which no small puzzle of the
 * grade turns up. */
gboolean reve_quick_game_under (ReveGrade grade,
                                ReveRules rules,
                                guint32 seed,
                                ReveGraded *graded,
                                GError **error);

/* Either of those, where rules of NULL leave them open. A cache makes many games ten times quicker,
 * and may be NULL. */
gboolean reve_quick_game_draw (ReveGrade grade,
                               const ReveRules *rules,
                               guint32 seed,
                               ReveRaterCache *cache,
                               ReveGraded *graded,
                               GError **error);

/* Each weekday is harder than the one before, from Monday on, and no two days within ten years have
 * puzzles that are alike. Days must be valid. */
ReveGraded reve_daily_puzzle (guint32 day);
ReveGrade reve_daily_get_grade (guint32 day);
