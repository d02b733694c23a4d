/* The kernels as plain loops, which the compiler vectorises. reve-kernels.c includes this once for
 * each instruction set, with NAMED() and TARGET defined.
 */

/* They write only what is the calling thread's own, and a check of each lane for races would make a
 * search a hundred times slower. */
#define KERNEL TARGET __attribute__ ((no_sanitize ("thread"))) static
#define HELPER TARGET __attribute__ ((always_inline)) static inline

HELPER void
NAMED (deepen) (guint8 *restrict depths, const guint8 *heights, guint8 depth_of_floor, gsize width)
{
  for (gsize i = 0; i < width; i++) {
    guint8 depth = depth_of_floor - MIN (heights[i], depth_of_floor);

    depths[i] = MAX (depths[i], depth);
  }
}

/* The rows whose flag is set for a chunk. Each has the flags of a group in two halves. */
HELPER guint64
NAMED (find_rows) (const guint16 flags[2][REVE_MAX_ROWS], guint chunk)
{
  static const gint16 zeros[REVE_GROUP];
  gint16 signs[REVE_MAX_ROWS];

  for (gsize i = 0; i < REVE_MAX_ROWS; i++)
    signs[i] = (gint16) (flags[chunk / 16][i] * (guint16) (0x8000 >> chunk % 16));

  return NAMED (mark_below) (signs, 0, zeros) |
         (guint64) NAMED (mark_below) (signs + REVE_GROUP, 0, zeros) << REVE_GROUP;
}

HELPER void
NAMED (lower_group) (ReveVector *restrict vector,
                     gsize first,
                     const ReveMatrix *restrict matrix,
                     const ReveCostRow *rows,
                     guint n_rows,
                     gsize width)
{
  guint16 flags[2][REVE_MAX_ROWS] = { 0 };
  const gint16 *floors[REVE_MAX_ROWS];
  const guint8 *heights[REVE_MAX_ROWS];
  guint32 lowered = 0;

  for (guint i = 0; i < n_rows; i++) {
    floors[i] = reve_matrix_get_floors (matrix, rows[i].index) + first;
    heights[i] = reve_matrix_get_heights (matrix, rows[i].index, first);

    guint32 chunks = NAMED (mark_below) (floors[i], rows[i].extra, vector->ceilings + first);

    flags[0][i] = chunks;
    flags[1][i] = chunks >> 16;
    lowered |= chunks;
  }

  for (; lowered; lowered &= lowered - 1) {
    gsize chunk = __builtin_ctz (lowered);
    guint8 *depths = vector->depths + (first + chunk) * width;
    int top = vector->tops[first + chunk];
    guint8 deepest[REVE_MAX_LANES];
    guint8 least = G_MAXUINT8;

    for (gsize i = 0; i < width; i++)
      deepest[i] = depths[i];
    for (guint64 bits = NAMED (find_rows) (flags, chunk); bits; bits &= bits - 1) {
      gsize row = __builtin_ctzll (bits);
      int depth = top - floors[row][chunk] - rows[row].extra;

      NAMED (deepen) (deepest, heights[row] + chunk * width, MIN (depth, G_MAXUINT8), width);
    }

    for (gsize i = 0; i < width; i++) {
      depths[i] = deepest[i];
      least = MIN (least, deepest[i]);
    }
    vector->ceilings[first + chunk] = top - least;
  }
}

KERNEL void
NAMED (lower) (ReveVector *vector, const ReveMatrix *matrix, const ReveCostRow *rows, guint n_rows)
{
  static const gint16 zeros[REVE_GROUP];

  for (gsize first = 0; first < matrix->n_padded; first += REVE_GROUP) {
    if (NAMED (mark_below) (zeros, 0, vector->ceilings + first) == 0)
      continue;

    if (matrix->width == REVE_LINE)
      NAMED (lower_group) (vector, first, matrix, rows, n_rows, REVE_LINE);
    else
      NAMED (lower_group) (vector, first, matrix, rows, n_rows, REVE_MAX_LANES);
  }
}

KERNEL guint64
NAMED (narrow) (gint16 *restrict ceilings,
                gint16 *restrict due,
                const ReveSlope *restrict slope,
                const ReveMatrix *restrict matrix,
                const ReveCostRow *rows,
                guint n_rows)
{
  guint64 useful = 0;

  for (gsize first = 0; first < matrix->n_padded; first += REVE_GROUP) {
    gint16 floor[REVE_GROUP];
    gint16 ceiling[REVE_GROUP];
    gint16 limit[REVE_GROUP];

    for (gsize i = 0; i < REVE_GROUP; i++)
      floor[i] = ceiling[i] = ceilings[first + i];

    for (const ReveCostRow *row = rows; row < rows + n_rows; row++) {
      const gint16 *floors = reve_matrix_get_floors (matrix, row->index) + first;

      for (gsize i = 0; i < REVE_GROUP; i++) {
        gint16 low = floors[i] + row->extra;
        gint16 high = floors[matrix->n_padded + i] + row->extra;

        floor[i] = MIN (floor[i], low);
        ceiling[i] = MIN (ceiling[i], high);
      }
    }

    for (gsize i = 0; i < REVE_GROUP; i++) {
      gint16 priority =
        floor[i] + slope->base + reve_slope_divide (slope, reve_slope_sum (slope, first + i));

      priority = floor[i] < ceilings[first + i] ? priority : G_MAXINT16;
      due[first + i] = MIN (due[first + i], priority);

      /* A row that sets a ceiling counts, even if it has no cost below it. */
      limit[i] = ceiling[i] + (ceiling[i] < ceilings[first + i]);
      ceilings[first + i] = ceiling[i];
    }

    for (guint i = 0; i < n_rows; i++) {
      const gint16 *floors = reve_matrix_get_floors (matrix, rows[i].index) + first;

      useful |= (guint64) (NAMED (mark_below) (floors, rows[i].extra, limit) != 0) << i;
    }
  }

  return useful;
}

KERNEL guint8
NAMED (admit) (guint8 *restrict admitted,
               guint8 *restrict bonuses,
               const guint8 *offers,
               const ReveSlope *restrict slope,
               guint8 least_urgency,
               gsize width)
{
  guint8 greatest = 0;

  for (gsize i = 0; i < WHOLE_LINES (width); i++) {
    guint8 bonus = REVE_MAX_BONUS - reve_slope_divide (slope, reve_slope_sum (slope, i));
    guint8 urgency = (offers[i] + bonus) & -(offers[i] > 0);

    bonuses[i] = bonus;
    admitted[i] = offers[i] & -(urgency >= least_urgency);
    greatest = MAX (greatest, urgency);
  }

  return greatest;
}

KERNEL inline guint8
NAMED (find_gain) (const guint8 *offers, const guint8 *held, const guint8 *bonuses, gsize width)
{
  guint8 greatest = 0;

  for (gsize i = 0; i < WHOLE_LINES (width); i++) {
    guint8 urgency = (offers[i] + bonuses[i]) & -(offers[i] > held[i]);

    greatest = MAX (greatest, urgency);
  }

  return greatest;
}

HELPER guint8
NAMED (take_lanes) (const guint8 *restrict offers,
                    guint8 *restrict held,
                    ReveSquareOfChunk square,
                    guint8 least_depth,
                    ReveLanes *restrict taken)
{
  static const guint8 zeros[REVE_MAX_LANES];
  guint count = 0;
  guint8 depth;

  while ((depth = NAMED (find_gain) (offers, held, zeros, square.width)) >= least_depth) {
    for (gsize first = 0; first < square.width; first += REVE_LINE) {
      guint64 bits = NAMED (mark_gains) (offers + first, held + first, depth);

      for (bits &= G_MAXUINT64 >> (REVE_LINE - MIN (square.n_lanes - first, REVE_LINE)); bits;
           bits &= bits - 1) {
        gsize lane = first + __builtin_ctzll (bits);

        taken->each[count++] = lane;
        NAMED (deepen) (held, square.costs + lane * square.width, depth, square.width);
      }
    }
  }

  taken->count = count;
  return depth;
}

KERNEL guint8
NAMED (take) (const guint8 *offers,
              guint8 *held,
              const ReveSquareOfChunk *square,
              guint8 least_depth,
              ReveLanes *taken)
{
  if (square->width == REVE_LINE)
    return NAMED (take_lanes) (offers, held,
                               (ReveSquareOfChunk){ square->costs, square->n_lanes, REVE_LINE },
                               least_depth, taken);

  return NAMED (take_lanes) (offers, held,
                             (ReveSquareOfChunk){ square->costs, square->n_lanes, REVE_MAX_LANES },
                             least_depth, taken);
}

KERNEL gboolean
NAMED (relax) (guint8 *restrict held, const guint8 *offers, guint8 extra, gsize n_costs)
{
  guint8 room = REVE_NO_COST - extra;
  guint8 changes = 0;

  /* The last line may overlap the one before it. */
  for (gsize done = 0; done < n_costs; done += REVE_LINE) {
    gsize first = MIN (done, n_costs - REVE_LINE);

    for (gsize i = 0; i < REVE_LINE; i++) {
      guint8 offer = MIN (offers[first + i], room) + extra;
      guint8 least = MIN (offer, held[first + i]);

      changes |= least ^ held[first + i];
      held[first + i] = least;
    }
  }

  return changes != 0;
}

static const ReveKernels NAMED (kernels) = { NAMED (lower),     NAMED (narrow), NAMED (admit),
                                             NAMED (find_gain), NAMED (take),   NAMED (relax) };

#undef NAMED
#undef TARGET
