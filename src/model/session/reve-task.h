/* What a session's game asks of the player, and what is at stake in it. */
#pragma once

#include "core/generate/reve-levels.h"
#include "model/session/reve-session.h"

/* "Level 5.11 · Patterns", or "5 disks on 4 pegs". */
char *reve_task_name (ReveSession *session);

/* The level's own line, or else the goal. */
char *reve_task_describe (ReveSession *session);
const char *reve_task_describe_rules (ReveSession *session);

/* The fewest moves from the start. A level knows its par before the coach has proven it again. */
ReveBounds reve_find_fewest (ReveSession *session);

/* The most stars that a game for stars can still earn. It goes by the moves made and the help
 * taken, and never by the distance, which it would give away. */
int reve_task_count_stars (ReveSession *session);

/* "three stars in 49, two in 58", or what has lowered them. */
char *reve_task_describe_stars (ReveSession *session);

/* Whether help that allows only so many stars would lower what the game can still earn. */
gboolean reve_task_would_lose_stars (ReveSession *session, int n_allowed);
