/* The call stack after a seek, and animations, in CPU time. Fails on a missed target. Given a
 * folder, it leaves the animations there. */
#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "model/phases/reve-phases.h"
#include "model/phases/test-plans.h"
#include "ui/export/reve-animation.h"

#define N_SEEKS 10000
#define LONGEST_SEEK_MS 1.0
#define LONGEST_GIF_MS 3000.0
#define LARGEST_GIF_BYTES 3000000

static double
ms_since (clock_t began)
{
  return 1000.0 * (double) (clock () - began) / CLOCKS_PER_SEC;
}

/* From the seek until the text of every call is there. */
static gboolean
measure_seeks (int n_pegs, int n_disks)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (n_pegs, n_disks);
  g_autoptr (RevePhases) phases = reve_phases_new (game);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  double total = 0, longest = 0;

  for (int i = 0; i < N_SEEKS; i++) {
    clock_t began = clock ();

    reve_game_seek (game, g_rand_int_range (random, 0, (gint32) reve_game_get_length (game)));

    const ReveCallStack *stack = reve_phases_get_stack (phases);

    for (int depth = 0; depth < stack->n_calls; depth++)
      g_free (reve_call_to_string (&stack->calls[depth]));

    double ms = ms_since (began);

    total += ms;
    longest = MAX (longest, ms);
  }

  printf ("Stack after a seek, %d pegs x %d disks: mean %.3f ms, longest %.3f ms; <= %.0f ms: %s\n",
          n_pegs, n_disks, total / N_SEEKS, longest, LONGEST_SEEK_MS,
          longest <= LONGEST_SEEK_MS ? "met" : "MISSED");
  return longest <= LONGEST_SEEK_MS;
}

/* Returns whether it is within the target for 8 disks on four pegs. */
static gboolean
measure_gif (int n_pegs, int n_disks, gboolean with_code, const char *folder)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (n_pegs, n_disks);
  guint n_moves = MIN (reve_game_get_length (game), REVE_ANIMATION_MAX_MOVES);
  ReveAnimationOptions options = { .last_move = n_moves - 1,
                                   .with_code = with_code,
                                   .language = REVE_LANGUAGE_PYTHON };
  ReveExportProgress progress = { 0 };
  clock_t began = clock ();
  g_autoptr (GBytes) gif =
    reve_animation_render (reve_game_get_timeline (game), &options, &progress, NULL);
  double ms = ms_since (began);
  gsize size = g_bytes_get_size (gif);

  printf ("GIF of %u moves, %d pegs x %d disks%s: %.2f s, %.2f MB\n", n_moves, n_pegs, n_disks,
          with_code ? ", with code" : "", ms / 1000, (double) size / 1e6);
  if (folder != NULL) {
    g_autofree char *path =
      g_strdup_printf ("%s/%dx%d%s.gif", folder, n_pegs, n_disks, with_code ? "-code" : "");

    g_assert_true (g_file_set_contents (path, g_bytes_get_data (gif, NULL), (gssize) size, NULL));
  }

  return ms <= LONGEST_GIF_MS && size <= LARGEST_GIF_BYTES;
}

static int
read_stream (GifFileType *gif, GifByteType *buffer, int length)
{
  return (int) g_input_stream_read (gif->UserData, buffer, length, NULL, NULL);
}

static gboolean
count_frames (int n_disks, guint n_moves, int target)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, n_disks);
  ReveAnimationOptions options = { .last_move = n_moves - 1 };
  ReveExportProgress progress = { 0 };
  g_autoptr (GBytes) bytes =
    reve_animation_render (reve_game_get_timeline (game), &options, &progress, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GifFileType *gif = DGifOpen (stream, read_stream, NULL);

  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);

  int n_frames = gif->ImageCount;

  DGifCloseFile (gif, NULL);
  printf ("Frames in a GIF of %u moves: %d; <= %d: %s\n", n_moves, n_frames, target,
          n_frames <= target ? "met" : "MISSED");
  return n_frames <= target;
}

int
main (int argc, char **argv)
{
  gboolean seeks_met = measure_seeks (3, 20);

  seeks_met &= measure_seeks (4, 64);

  gboolean gifs_met = measure_gif (4, 8, FALSE, argv[1]);

  gifs_met &= measure_gif (4, 8, TRUE, argv[1]);
  printf ("Both <= 3 s and 3 MB: %s\n", gifs_met ? "met" : "MISSED");
  gifs_met &= count_frames (8, 33, 200);
  gifs_met &= count_frames (15, 129, 270);
  gifs_met &= count_frames (30, 500, 510);
  measure_gif (3, 4, TRUE, argv[1]);
  measure_gif (4, 64, TRUE, argv[1]);

  return seeks_met && gifs_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
