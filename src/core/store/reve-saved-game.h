/* A game as the text of a .reve file, which docs/files.md describes. It holds moves and no
 * findings: distances and proofs are worked out afresh.
 */
#pragma once

#include "core/store/reve-fields.h"

#define REVE_SAVED_GAME_VERSION 3
#define REVE_SAVED_GAME_MIME_TYPE "application/x-reve-game"

/* Over 30,000 years, and far from overflowing. */
#define REVE_MAX_CLOCK_MS G_GUINT64_CONSTANT (999999999999999)

/* The year 9998, in microseconds. */
#define REVE_MAX_PLAYED_AT G_GINT64_CONSTANT (253370000000000000)

GBytes *reve_saved_game_write (const ReveGameState *state);

/* Whether the text sets out to be a saved game, sound or not, in any version. */
gboolean reve_saved_game_recognize (GBytes *text);

/* Replays every move, and drops a level or a day that is not the game's puzzle. Fails with
 * REVE_ERROR_NEWER_VERSION, or REVE_ERROR_INVALID and the line. */
ReveGameState *reve_saved_game_read (GBytes *text, GError **error);

/* Reads a game up to its "end", and takes its origin on trust. After an error it is some game. */
ReveGameState *reve_saved_game_read_fields (ReveFields *fields);
