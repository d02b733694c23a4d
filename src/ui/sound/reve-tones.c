#include "ui/sound/reve-tones.h"

#include <math.h>

#define ATTACK_SECONDS 0.003

/* A wooden bar's first overtone is about four times its pitch, and dies away sooner. */
#define OVERTONE 3.9
#define OVERTONE_SHARE 0.25

/* A bar that is struck once. */
typedef struct {
  double start; /* in seconds */
  double length;
  double semitones; /* above middle C */
  double loudness;  /* of 1 */
} Note;

static double
sample_note (const Note *note, double time)
{
  double age = time - note->start;

  if (age < 0 || age >= note->length)
    return 0;

  double phase = 2 * G_PI * 261.63 * exp2 (note->semitones / 12) * age;

  /* It starts and ends at nothing, or there would be a click. */
  double fade = pow (1 - age / note->length, 4);

  return note->loudness * MIN (age / ATTACK_SECONDS, 1) * fade *
         (sin (phase) + OVERTONE_SHARE * fade * sin (OVERTONE * phase));
}

/* The last note must end last. */
static GBytes *
render (const Note *notes, gsize n_notes)
{
  gsize n_samples =
    (gsize) ((notes[n_notes - 1].start + notes[n_notes - 1].length) * REVE_SAMPLE_RATE);
  gint16 *samples = g_new (gint16, n_samples);

  for (gsize i = 0; i < n_samples; i++) {
    double sum = 0;

    for (gsize j = 0; j < n_notes; j++)
      sum += sample_note (&notes[j], (double) i / REVE_SAMPLE_RATE);

    samples[i] = (gint16) (sum * G_MAXINT16);
  }

  return g_bytes_new_take (samples, n_samples * sizeof *samples);
}

GBytes *
reve_tone_of_landing (int disk, int n_disks)
{
  /* Down the pentatonic scale, in which any two notes go together. Many disks share its notes. */
  static const int scale[] = { 21, 19, 16, 14, 12, 9, 7, 4, 2, 0, -3, -5 };
  int n_notes = G_N_ELEMENTS (scale);
  int index = n_disks <= n_notes ? disk + (n_notes - n_disks) / 2 : disk * n_notes / n_disks;

  return render (&(Note){ 0, 0.16, scale[CLAMP (index, 0, n_notes - 1)], 0.18 }, 1);
}

GBytes *
reve_tone_of_refusal (void)
{
  static const Note notes[] = { { 0, 0.1, -6, 0.22 }, { 0.09, 0.14, -9, 0.22 } };

  return render (notes, G_N_ELEMENTS (notes));
}

GBytes *
reve_tone_of_win (void)
{
  /* It leaves a moment for the last disk's landing. */
  static const Note notes[] = {
    { 0.12, 0.6, 12, 0.14 },
    { 0.22, 0.6, 16, 0.14 },
    { 0.32, 0.6, 19, 0.14 },
    { 0.42, 1.0, 24, 0.16 },
  };

  return render (notes, G_N_ELEMENTS (notes));
}
