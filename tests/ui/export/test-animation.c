/* The GIF, as giflib's decoder reads it back. */
#include "config.h"

#include <gif_lib.h>

#include "core/puzzle/reve-error.h"
#include "model/phases/test-plans.h"
#include "support/test-plain.h"
#include "ui/common/reve-palette.h"
#include "ui/export/reve-animation.h"
#include "ui/export/reve-code-painter.h"

#define LONGEST_FRAME_IN_MOTION 4 /* hundredths of a second */
#define CAPTION_HEIGHT 80

static void
close_gif (GifFileType *gif)
{
  DGifCloseFile (gif, NULL);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GifFileType, close_gif)

static int
read_stream (GifFileType *gif, GifByteType *buffer, int length)
{
  return (int) g_input_stream_read (gif->UserData, buffer, length, NULL, NULL);
}

static GifFileType *
render (ReveGame *game, ReveAnimationOptions options)
{
  ReveExportProgress progress = { 0 };
  g_autoptr (GBytes) bytes =
    reve_animation_render (reve_game_get_timeline (game), &options, &progress, NULL);
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);
  GifFileType *gif = DGifOpen (stream, read_stream, NULL);

  g_assert_cmpint (progress.done, ==, REVE_PROGRESS_WHOLE);
  g_assert_cmpint (DGifSlurp (gif), ==, GIF_OK);
  g_assert_cmpint (gif->SWidth, ==, 960);
  return gif;
}

static GraphicsControlBlock
get_control (GifFileType *gif, int frame)
{
  GraphicsControlBlock control;

  g_assert_cmpint (DGifSavedExtensionToGCB (gif, frame, &control), ==, GIF_OK);
  return control;
}

static gboolean
is_still (GifFileType *gif, int frame)
{
  return get_control (gif, frame).DelayTime > LONGEST_FRAME_IN_MOTION;
}

/* The colour indexes on screen at a frame. */
static guint8 *
play_to (GifFileType *gif, int last)
{
  guint8 *screen = g_malloc0_n (gif->SWidth, gif->SHeight);

  for (int frame = 0; frame <= last; frame++) {
    GifImageDesc area = gif->SavedImages[frame].ImageDesc;
    const guint8 *pixels = gif->SavedImages[frame].RasterBits;
    int transparent = get_control (gif, frame).TransparentColor;

    for (int i = 0; i < area.Width * area.Height; i++)
      if (pixels[i] != transparent)
        screen[(area.Top + i / area.Width) * gif->SWidth + area.Left + i % area.Width] = pixels[i];
  }

  return screen;
}

/* The peg under the middle of a disk's own colour, or REVE_NO_PEG if the disk is faded. */
static int
find_disk (GifFileType *gif, int frame, int disk, int n_pegs, int board_width)
{
  g_autofree guint8 *screen = play_to (gif, frame);
  GdkRGBA fill = reve_palette_disk (REVE_LOOK_DISKS, disk, 3).fill;
  gint64 sum = 0;
  int count = 0;

  for (int i = 0; i < gif->SWidth * gif->SHeight; i++) {
    GifColorType color = gif->SColorMap->Colors[screen[i]];

    if (ABS (color.Red - fill.red * 255) + ABS (color.Green - fill.green * 255) +
          ABS (color.Blue - fill.blue * 255) <
        4) {
      sum += i % gif->SWidth;
      count++;
    }
  }

  return count < 200 ? REVE_NO_PEG : (int) (sum / count * n_pegs / board_width);
}

static void
test_stretch (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (3, 3);
  g_autoptr (GifFileType) gif =
    render (game, (ReveAnimationOptions){ .first_move = 2, .last_move = 4 });
  int n_stills = 0;

  for (int frame = 0; frame < gif->ImageCount; frame++) {
    if (!is_still (gif, frame))
      continue;

    RevePosition position =
      reve_timeline_get_position (reve_game_get_timeline (game), 2 + n_stills++);

    for (int disk = 0; disk < 3; disk++)
      g_assert_cmpint (find_disk (gif, frame, disk, 3, 960), ==,
                       reve_position_peg_of (&position, disk));
  }

  g_assert_cmpint (n_stills, ==, 4);
  g_assert_cmpint (gif->ImageCount - n_stills, >=, 3 * 15L);
}

/* A still is painted whole, so it would have to wipe out any trail that a disk had left. All that
 * it may change on the board is the last of the disk's way down its peg. */
static void
test_no_trails (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, 4);

  for (ReveLook look = REVE_LOOK_DISKS; look <= REVE_LOOK_CHEESES; look++) {
    g_autoptr (GifFileType) gif = render (game, (ReveAnimationOptions){ look, .last_move = 8 });

    for (int frame = 1; frame < gif->ImageCount; frame++) {
      if (!is_still (gif, frame))
        continue;

      g_autofree guint8 *before = play_to (gif, frame - 1);
      g_autofree guint8 *after = play_to (gif, frame);
      int left = gif->SWidth, right = 0;

      for (int i = CAPTION_HEIGHT * gif->SWidth; i < gif->SWidth * gif->SHeight; i++) {
        if (before[i] != after[i]) {
          left = MIN (left, i % gif->SWidth);
          right = MAX (right, i % gif->SWidth);
        }
      }
      g_assert_cmpint (right - left, <, gif->SWidth / 4);
    }
  }
}

static void
test_fewer_frames (void)
{
  static const struct {
    guint n_moves;
    int most_frames;
  } sizes[] = { { 33, 200 }, { 129, 270 }, { 500, 510 } };
  g_autoptr (ReveGame) game = plans_new_solved_classic (3, 9);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (GifFileType) gif =
      render (game, (ReveAnimationOptions){ .last_move = sizes[i].n_moves - 1 });
    guint time = 0;

    for (int frame = 0; frame < gif->ImageCount; frame++)
      time += get_control (gif, frame).DelayTime;

    g_assert_cmpint (gif->ImageCount, >, sizes[i].n_moves);
    g_assert_cmpint (gif->ImageCount, <=, sizes[i].most_frames);

    /* The pace is the same: 0.85 s a move, and longer pauses at both ends. */
    g_assert_cmpuint (time, ==, 85 * sizes[i].n_moves + 125 + 150);
  }
}

static int
count_ink (GifFileType *gif, int left, int top, int width, int height)
{
  g_autofree guint8 *screen = play_to (gif, 0);
  int count = 0;

  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      count += gif->SColorMap->Colors[screen[y * gif->SWidth + x]].Red < 160;

  return count;
}

/* Between the first call and its count of moves stands "k = 5", which a call of hanoi() lacks. */
static void
test_split_in_calls (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (4, 8);
  ReveAnimationOptions options = {
    .first_move = 13, .last_move = 13, .with_code = TRUE, .language = REVE_LANGUAGE_PYTHON
  };
  g_autoptr (GifFileType) gif = render (game, options);
  int left = 960 - 16 - REVE_CODE_PANEL_WIDTH + 222;
  int first_row = 16 + 14 * 21 + 20 + 36;

  g_assert_cmpint (count_ink (gif, left, first_row, 30, 22), >, 10);
  g_assert_cmpint (count_ink (gif, left, first_row + 26, 30, 22), ==, 0);
}

static void
test_code (void)
{
  g_autoptr (ReveGame) game = plans_new_solved_classic (3, 3);
  ReveAnimationOptions options = { .first_move = 1, .last_move = 1, .with_code = TRUE };
  g_autoptr (GifFileType) gif = render (game, options);
  int board_width = 960 - REVE_CODE_PANEL_WIDTH;

  /* The second move is made by hanoi(2, A, B, C). */
  g_assert_cmpint (find_disk (gif, 0, 0, 3, board_width), ==, 2);
  g_assert_cmpint (find_disk (gif, 0, 1, 3, board_width), ==, 0);
  g_assert_cmpint (find_disk (gif, 0, 2, 3, board_width), ==, REVE_NO_PEG);
}

static void
test_no_code_for_other_moves (void)
{
  RevePuzzle puzzle = plain_puzzle ("2/1/3");
  g_autoptr (ReveGame) game = reve_game_new (&puzzle);

  plans_solve (game);

  g_autoptr (GifFileType) gif = render (game, (ReveAnimationOptions){ .with_code = TRUE });

  g_assert_cmpint (find_disk (gif, 0, 2, 3, 960), ==, 2);
}

static void
assert_refused (guint first, guint last, ReveError code, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (reve_animation_check_range (first, last, 1023, &error));
  g_assert_error (error, REVE_ERROR, (int) code);
  g_assert_cmpstr (error->message, ==, message);
}

static void
test_refusals (void)
{
  g_assert_true (reve_animation_check_range (523, 1022, 1023, NULL));
  g_assert_false (reve_animation_check_range (0, 0, 0, NULL));
  assert_refused (0, 500, REVE_ERROR_OVER_LIMIT,
                  "That would be 501 moves. Choose a range of at most 500.");
  assert_refused (1000, 1023, REVE_ERROR_INVALID, "There is no move 1024");
  assert_refused (3, 2, REVE_ERROR_INVALID, "The last move comes before the first");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/animation/shows-each-position-of-a-stretch", test_stretch);
  g_test_add_func ("/animation/leaves-no-trails", test_no_trails);
  g_test_add_func ("/animation/has-fewer-frames-for-each-of-many-moves", test_fewer_frames);
  g_test_add_func ("/animation/shows-k-in-each-call", test_split_in_calls);
  g_test_add_func ("/animation/fades-disks-beside-the-code", test_code);
  g_test_add_func ("/animation/has-no-code-for-other-moves", test_no_code_for_other_moves);
  g_test_add_func ("/animation/refuses-a-bad-range", test_refusals);

  return g_test_run ();
}
