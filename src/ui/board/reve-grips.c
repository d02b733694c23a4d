#include "ui/board/reve-grips.h"

#include <math.h>

/* In pixels. */
#define SMALLEST_SIZE 17
#define LARGEST_SIZE 26
#define GAP 4

/* The side is -1 for the left and 1 for the right. */
static ReveRect
place_grip (const ReveScene *scene, const ReveGeometry *geometry, int peg, int n_disks, int side)
{
  int lowest = reve_disks_largest (reve_disks_take_smallest (scene->position.pegs[peg], n_disks));
  RevePoint center = reve_geometry_rest (geometry, &scene->position, lowest, peg);
  double height = round (CLAMP (geometry->disk_height - GAP, SMALLEST_SIZE, LARGEST_SIZE));
  double width = round (height * (n_disks < 10 ? 1 : 1.3));
  double reach = reve_geometry_disk_width (geometry, lowest) / 2 + GAP + width / 2;

  /* Beside the widest disks there is no room, and it lies on their end. */
  reach = MIN (reach, (geometry->column_width - width) / 2 - 1);
  return (ReveRect){ round (center.x + side * reach - width / 2), round (center.y - height / 2),
                     width, height };
}

int
reve_grips_list (const ReveScene *scene,
                 const ReveGeometry *geometry,
                 ReveGrip grips[REVE_MAX_GRIPS])
{
  int n_grips = 0;

  for (int peg = 0; peg < geometry->n_pegs; peg++) {
    double taken_from[2] = { G_MAXDOUBLE, G_MAXDOUBLE };

    for (int n_disks = geometry->n_disks; n_disks > 1 && n_grips < REVE_MAX_GRIPS; n_disks--) {
      if (!(scene->carriable[peg] & reve_disks_only (n_disks - 1)))
        continue;

      for (int i = 0; i < 2; i++) {
        ReveRect rect = place_grip (scene, geometry, peg, n_disks, 2 * i - 1);

        if (rect.y + rect.height <= taken_from[i]) {
          grips[n_grips++] = (ReveGrip){ peg, n_disks, rect };
          taken_from[i] = rect.y;
          break;
        }
      }
    }
  }

  return n_grips;
}

int
reve_grips_find (const ReveScene *scene, const ReveGeometry *geometry, RevePoint point)
{
  ReveGrip grips[REVE_MAX_GRIPS];
  int n_grips = reve_grips_list (scene, geometry, grips);
  int peg = reve_geometry_peg_at (geometry, point.x);
  double nearest = REVE_TOUCH_TARGET / 2.0;
  int n_disks = 0;
  double middle = reve_geometry_peg_x (geometry, peg);

  /* A grip reaches outward, and never over the middle of a column, where a press means one disk. */
  if (fabs (point.x - middle) < geometry->smallest_width / 2)
    return 0;

  for (const ReveGrip *grip = grips; grip < grips + n_grips; grip++) {
    RevePoint center = reve_rect_center (grip->rect);
    double outward =
      (point.x - center.x) * (center.x < middle ? -1 : 1) + grip->rect.width / 2 + GAP;
    double distance = fabs (center.y - point.y);

    if (grip->peg == peg && outward >= 0 && outward <= REVE_TOUCH_TARGET && distance < nearest) {
      nearest = distance;
      n_disks = grip->n_disks;
    }
  }

  return n_disks;
}
