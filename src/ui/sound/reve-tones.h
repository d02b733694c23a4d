/* Makes the game's sounds, as signed 16-bit samples of one channel. */
#pragma once

#include <glib.h>

#define REVE_SAMPLE_RATE 44100

/* A soft knock, which is lower for a larger disk. */
GBytes *reve_tone_of_landing (int disk, int n_disks);

/* Two dull knocks, falling. */
GBytes *reve_tone_of_refusal (void);

/* A rising chord, as of a small xylophone. */
GBytes *reve_tone_of_win (void);
