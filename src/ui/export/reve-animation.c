#include "config.h"

#include "ui/export/reve-animation.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/learn/reve-phase-plan.h"
#include "core/puzzle/reve-error.h"
#include "ui/board/reve-motion.h"
#include "ui/board/reve-painter.h"
#include "ui/common/reve-draw.h"
#include "ui/export/reve-code-painter.h"
#include "ui/export/reve-gif.h"

/* In pixels. The heights are those of slides of 16:9 and of 4:3. */
#define LOW_HEIGHT 540
#define TALL_HEIGHT 720
#define MARGIN 16
#define CAPTION_HEIGHT 76
#define ROLES_HEIGHT 36
#define CAPTION_SIZE 24
#define COUNT_SIZE 17
#define MOST_DISKS_WHEN_LOW 20

/* In hundredths of a second, as a GIF has them. Code takes longer to read than a caption. */
#define SHORTEST_DELAY 3
#define TRIP_TIME 60
#define PAUSE 25
#define PAUSE_FOR_CODE 80
#define PAUSE_AT_ENDS 150

/* A slide program keeps a whole bitmap of every frame, so the moves share about this many. */
#define FRAME_BUDGET 200.0

typedef struct {
  const ReveTimeline *timeline;
  const ReveAnimationOptions *options;
  ReveTheme theme;
  int height;
  ReveGeometry geometry; /* of the board, which lies under the caption */
  cairo_t *cr;
  int frames_per_move; /* the first is at rest; if it is the only one, an arrow shows the move */

  gboolean with_code;
  guint origin; /* the position at which the program begins */
  ReveCallStack stack;

  ReveScene scene;
  RevePart parts[REVE_N_PARTS]; /* as they were last painted */
} Animation;

gboolean
reve_animation_check_range (guint first_move, guint last_move, guint n_moves, GError **error)
{
  guint n_wanted = last_move - first_move + 1;

  if (n_moves == 0) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_INVALID, _ ("There are no moves to show"));
  } else if (first_move > last_move) {
    g_set_error_literal (error, REVE_ERROR, REVE_ERROR_INVALID,
                         _ ("The last move comes before the first"));
  } else if (last_move >= n_moves) {
    g_autofree char *move = reve_count_to_string (last_move + 1ULL);

    g_set_error (error, REVE_ERROR, REVE_ERROR_INVALID, _ ("There is no move %s"), move);
  } else if (n_wanted > REVE_ANIMATION_MAX_MOVES) {
    g_autofree char *count = reve_count_to_string (n_wanted);

    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 ngettext ("That would be %s move. Choose a range of at most %d.",
                           "That would be %s moves. Choose a range of at most %d.", n_wanted),
                 count, REVE_ANIMATION_MAX_MOVES);
  } else {
    return TRUE;
  }

  return FALSE;
}

static gboolean
find_program (Animation *self)
{
  guint first, last;
  RevePhasePlan plan;

  reve_timeline_get_run (self->timeline, self->options->last_move, &first, &last);

  /* Moves that the solver did not make have to be looked at one by one. */
  if (reve_timeline_get_author (self->timeline, first) == REVE_AUTHOR_SOLVER
        ? !reve_phase_plan_find (self->timeline, first, last, &plan)
        : !reve_phase_plan_read (self->timeline, reve_timeline_get_length (self->timeline), &plan))
    return FALSE;

  gboolean found = reve_phase_plan_is_program (&plan, self->timeline) &&
                   plan.first <= self->options->first_move && self->options->last_move < plan.last;

  self->origin = plan.first;
  if (found)
    reve_call_stack_init (&self->stack, plan.recursion.whole);
  reve_recursion_clear (&plan.recursion);
  return found;
}

static void
lay_out (Animation *self)
{
  const RevePuzzle *puzzle = reve_timeline_get_puzzle (self->timeline);
  gboolean is_tall =
    puzzle->start.n_disks > MOST_DISKS_WHEN_LOW || (self->with_code && puzzle->start.n_pegs > 3);
  int width = REVE_ANIMATION_WIDTH - (self->with_code ? REVE_CODE_PANEL_WIDTH + MARGIN : 0);

  /* Shading would take more colours than a GIF has. */
  self->theme = reve_theme_for_paper ();
  self->theme.flat = TRUE;
  self->theme.text_size = COUNT_SIZE;

  self->scene = reve_scene_of_puzzle (puzzle);
  self->height = is_tall || reve_scene_has_pattern (&self->scene) ? TALL_HEIGHT : LOW_HEIGHT;
  self->geometry = reve_geometry_fit (
    &puzzle->start, puzzle->rules, self->options->look,
    REVE_ROOM_ALL | reve_scene_get_goal_room (&self->scene), self->theme.text_size, width,
    self->height - CAPTION_HEIGHT - (self->with_code ? ROLES_HEIGHT : 0));
  self->scene.naming = self->with_code ? REVE_PEGS_LETTERED : self->options->naming;
}

/* Centred over the board, and made smaller if it would not fit there. */
static void
write_caption (Animation *self, const char *text, double size, PangoWeight weight, double y)
{
  g_autoptr (PangoLayout) layout =
    reve_draw_layout_text (self->cr, &self->theme, text, size, weight);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);

  double scale = MIN (1, (self->geometry.width - 2 * MARGIN) / MAX (width, 1));

  cairo_save (self->cr);
  cairo_translate (self->cr, self->geometry.width / 2, y);
  cairo_scale (self->cr, scale, scale);
  reve_set_source_color (self->cr, self->theme.foreground, weight == PANGO_WEIGHT_BOLD ? 1 : 0.75);
  reve_draw_layout (self->cr, layout, (RevePoint){ 0, 0 }, 0.5);
  cairo_restore (self->cr);
}

static void
paint_captions (Animation *self, guint index)
{
  guint length = reve_timeline_get_length (self->timeline);
  gboolean is_over = index > self->options->last_move;
  g_autofree char *number = reve_count_to_string (is_over ? index : index + 1);
  g_autofree char *total = reve_count_to_string (length);
  g_autofree char *heading = NULL;
  g_autofree char *count = NULL;

  if (!is_over)
    heading =
      reve_describe_move (reve_timeline_get_move (self->timeline, index), self->scene.naming);
  else if (reve_position_equal (&self->scene.position, &self->scene.goal))
    heading = g_strdup (_ ("Solved"));

  /* Translators: under a move in an animation, as in "Move 5 of 15". */
  count = g_strdup_printf (C_ ("animation", "Move %s of %s"), number, total);

  write_caption (self, heading ? heading : "", CAPTION_SIZE, PANGO_WEIGHT_BOLD, 2 * MARGIN);
  write_caption (self, count, COUNT_SIZE, PANGO_WEIGHT_NORMAL, CAPTION_HEIGHT - MARGIN);
}

/* In the whole picture, in whole pixels. */
static cairo_rectangle_int_t
get_bounds (const Animation *self, const RevePart *part)
{
  ReveRect rect = reve_part_get_bounds (part, &self->geometry);

  if (part->kind == REVE_PART_NONE)
    return (cairo_rectangle_int_t){ 0 };

  return (cairo_rectangle_int_t){ floor (rect.x), floor (rect.y) + CAPTION_HEIGHT,
                                  ceil (rect.width) + 1, ceil (rect.height) + 1 };
}

static cairo_rectangle_int_t
get_whole (const Animation *self)
{
  return (cairo_rectangle_int_t){ 0, 0, REVE_ANIMATION_WIDTH, self->height };
}

static void
repaint_board (Animation *self, cairo_rectangle_int_t area)
{
  cairo_save (self->cr);
  cairo_rectangle (self->cr, area.x, area.y, area.width, area.height);
  cairo_clip (self->cr);
  reve_set_source_color (self->cr, self->theme.background, 1);
  cairo_paint (self->cr);

  cairo_translate (self->cr, 0, CAPTION_HEIGHT);
  for (int slot = 0; slot < REVE_N_PARTS; slot++) {
    cairo_rectangle_int_t bounds = get_bounds (self, &self->parts[slot]);

    if (gdk_rectangle_intersect (&bounds, &area, NULL))
      reve_paint_part (self->cr, &self->parts[slot], &self->geometry, &self->theme);
  }
  cairo_restore (self->cr);
}

static void
go_to (Animation *self, guint index)
{
  self->scene.position = reve_timeline_get_position (self->timeline, index);
  self->scene.loose_disk = REVE_NO_DISK;
  self->scene.arrow = REVE_ARROW_NONE;
  if (self->frames_per_move == 1 && index <= self->options->last_move) {
    self->scene.arrow = REVE_ARROW_HINT;
    self->scene.arrow_move = reve_timeline_get_move (self->timeline, index);
  }

  if (self->with_code) {
    reve_call_stack_seek (&self->stack, index - self->origin);
    reve_call_stack_get_outside (&self->stack, &self->scene.parked, &self->scene.out_of_use);
  }
}

static void
paint_all (Animation *self, guint index)
{
  ReveRect panel = { self->geometry.width, MARGIN, REVE_CODE_PANEL_WIDTH,
                     self->height - 2 * MARGIN };

  reve_scene_list_parts (&self->scene, &self->geometry, self->parts);
  repaint_board (self, get_whole (self));
  paint_captions (self, index);
  if (self->with_code) {
    reve_paint_code (self->cr, &self->stack, self->options->language, &self->theme, panel);
    reve_paint_peg_roles (self->cr, &self->stack, &self->geometry, &self->theme,
                          self->height - ROLES_HEIGHT * 0.7);
  }
}

/* Returns the area that it painted. */
static cairo_rectangle_int_t
paint_changes (Animation *self)
{
  cairo_rectangle_int_t board = { 0, CAPTION_HEIGHT, self->geometry.width, self->geometry.height };
  cairo_rectangle_int_t area;
  cairo_region_t *damage = cairo_region_create ();
  RevePart parts[REVE_N_PARTS];

  reve_scene_list_parts (&self->scene, &self->geometry, parts);
  for (int slot = 0; slot < REVE_N_PARTS; slot++) {
    if (!reve_part_equal (&parts[slot], &self->parts[slot])) {
      area = get_bounds (self, &self->parts[slot]);
      cairo_region_union_rectangle (damage, &area);
      area = get_bounds (self, &parts[slot]);
      cairo_region_union_rectangle (damage, &area);
      self->parts[slot] = parts[slot];
    }
  }

  cairo_region_intersect_rectangle (damage, &board);
  cairo_region_get_extents (damage, &area);
  cairo_region_destroy (damage);

  /* Cairo smooths an edge differently where a clip cuts it, so the cut is kept out of the frame. */
  cairo_rectangle_int_t padded = { area.x - 2, area.y - 2, area.width + 4, area.height + 4 };

  gdk_rectangle_intersect (&padded, &board, &padded);
  repaint_board (self, padded);
  return area;
}

static void
begin_picture (Animation *self, int height)
{
  cairo_surface_t *surface =
    cairo_image_surface_create (CAIRO_FORMAT_RGB24, REVE_ANIMATION_WIDTH, height);

  g_clear_pointer (&self->cr, cairo_destroy);
  self->cr = cairo_create (surface);
  cairo_surface_destroy (surface);
}

/* Its colours are those of the first picture, with every disk bright and, under code, faded too. */
static ReveGif *
begin_gif (Animation *self)
{
  int n_samples = self->with_code ? 2 : 1;

  begin_picture (self, n_samples * self->height);
  go_to (self, self->options->first_move);
  for (int sample = 0; sample < n_samples; sample++) {
    self->scene.parked = sample == 0 ? 0 : G_MAXUINT64;
    self->scene.out_of_use = sample;
    paint_all (self, self->options->first_move);
    cairo_translate (self->cr, 0, self->height);
  }

  ReveGif *gif = reve_gif_new (REVE_ANIMATION_WIDTH, self->height, cairo_get_target (self->cr));

  begin_picture (self, self->height);
  return gif;
}

static void
add_still (Animation *self, ReveGif *gif, guint index, int delay)
{
  go_to (self, index);
  paint_all (self, index);
  reve_gif_add_frame (gif, cairo_get_target (self->cr), get_whole (self), delay);
}

/* Up to the landing, which the next still shows. */
static void
add_trip (Animation *self, ReveGif *gif, ReveMove move, int delay)
{
  ReveMotion motion;

  reve_motion_reset (&motion, &self->geometry, &self->scene.position);
  reve_motion_add_trip (&motion, (ReveTrip){ move.disk, move.to, TRUE, TRIP_TIME / 100.0 });
  for (int frame = 1; frame < self->frames_per_move; frame++) {
    reve_motion_advance (&motion, TRIP_TIME / 100.0 / self->frames_per_move);
    self->scene.position = motion.position;
    self->scene.loose_disk = motion.loose_disk;
    self->scene.loose_center = motion.loose_center;
    reve_gif_add_frame (gif, cairo_get_target (self->cr), paint_changes (self), delay);
  }
}

GBytes *
reve_animation_render (const ReveTimeline *timeline,
                       const ReveAnimationOptions *options,
                       ReveExportProgress *progress,
                       GError **error)
{
  guint first = options->first_move;
  guint last = options->last_move;
  gboolean going_on = TRUE;

  if (!reve_animation_check_range (first, last, reve_timeline_get_length (timeline), error))
    return NULL;

  g_autofree Animation *self = g_new0 (Animation, 1);

  self->timeline = timeline;
  self->options = options;
  self->with_code = options->with_code && find_program (self);
  self->frames_per_move =
    (int) CLAMP (lround (FRAME_BUDGET / (last - first + 1)), 1, TRIP_TIME / SHORTEST_DELAY);
  lay_out (self);

  ReveGif *gif = begin_gif (self);
  int pause = self->with_code ? PAUSE_FOR_CODE : PAUSE;
  int delay = TRIP_TIME / self->frames_per_move;
  int time_at_rest = TRIP_TIME - delay * (self->frames_per_move - 1);

  for (guint index = first; index <= last && going_on; index++) {
    add_still (self, gif, index, time_at_rest + (index == first ? PAUSE_AT_ENDS : pause));
    add_trip (self, gif, reve_timeline_get_move (timeline, index), delay);
    going_on = reve_progress_report (progress, index - first + 1, last - first + 1, error);
  }
  add_still (self, gif, last + 1, PAUSE_AT_ENDS);
  cairo_destroy (self->cr);

  g_autoptr (GBytes) bytes = reve_gif_finish (gif, going_on ? error : NULL);

  return going_on ? g_steal_pointer (&bytes) : NULL;
}
