/* Plays the game's sounds through PulseAudio or PipeWire, if the setting "sound" is on. No call
 * waits, and without a sound server each does nothing.
 */
#pragma once

#include <gio/gio.h>

#define REVE_TYPE_SOUNDS (reve_sounds_get_type ())

G_DECLARE_FINAL_TYPE (ReveSounds, reve_sounds, REVE, SOUNDS, GObject)

ReveSounds *reve_sounds_new (GSettings *settings);

/* For every disk that comes to rest. One that follows hard on the last is silent, so that fast
 * playback is not a buzz. */
void reve_sounds_play_landing (ReveSounds *self, int disk, int n_disks);
void reve_sounds_play_refusal (ReveSounds *self);
void reve_sounds_play_win (ReveSounds *self);
