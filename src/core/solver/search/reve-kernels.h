/* The inner loops of the search over the large disks' moves.
 *
 * A vector of costs is cut into chunks. The arrangements of one chunk differ only in the smallest
 * few disks, so their costs lie close together however large they are. A chunk therefore has one
 * cost of two bytes, and each of its lanes has a byte that counts from there.
 */
#pragma once

#include <glib.h>

#define REVE_LINE 64 /* bytes; a chunk is one or two lines wide */
#define REVE_MAX_LANES (2 * REVE_LINE)
#define REVE_GROUP 32 /* so many chunks are compared at once */
#define REVE_MAX_CHUNKS 256
#define REVE_MAX_WIDTH (REVE_MAX_CHUNKS * REVE_LINE)
#define REVE_MAX_ROWS 64 /* for one call */

#define REVE_NO_COST G_MAXUINT8

/* Within a chunk, the heuristic varies by no more than this. */
#define REVE_MAX_BONUS 7

/* No two costs of a chunk are farther apart, under any rules. */
#define REVE_MAX_SPREAD 240

/* Rows of costs. Each chunk of a row has a floor and a ceiling, which are its least and its
 * greatest cost, and each lane has its height above the floor. */
typedef struct {
  gsize n_chunks;
  gsize n_padded; /* the same, in whole groups; the floors and ceilings that this adds are 0 */
  gsize width;    /* of a chunk; the lanes that are left over repeat the first */
  gint16 *ranges; /* for each row, the floors and then the ceilings */
  guint8 *heights;
} ReveMatrix;

/* A row of a matrix, and what to add to each of its costs. */
typedef struct {
  guint32 index;
  gint16 extra;
} ReveCostRow;

/* Costs that are being worked out. Each is its chunk's top less the depth of its lane. */
typedef struct {
  _Alignas(REVE_LINE) guint8 depths[REVE_MAX_WIDTH];
  gint16 tops[REVE_MAX_CHUNKS];
  gint16 ceilings[REVE_MAX_CHUNKS]; /* 0 for a chunk that is not wanted */
} ReveVector;

/* How many disks each lane, or each chunk, has on each stand. */
typedef struct {
  guint16 on_stand[3][REVE_MAX_CHUNKS];
} ReveCounts;

/* The heuristic of lane or chunk i is base + (rest + Σ rises[s] × on_stand[s][i]) / weight. Neither
 * the rest nor a rise is above the weight. */
typedef struct {
  int base;
  guint16 rest;
  guint16 rises[3];
  guint16 inverse; /* of the weight */
  const ReveCounts *counts;
} ReveSlope;

/* Multiplying by an inverse of this many bits divides exactly, up to nine times the weight. */
#define REVE_INVERSE_BITS 12
#define REVE_MAX_WEIGHT 20

G_STATIC_ASSERT (9 * REVE_MAX_WEIGHT * REVE_MAX_WEIGHT < 1 << REVE_INVERSE_BITS);

static inline guint16
reve_weight_invert (guint weight)
{
  return ((1U << REVE_INVERSE_BITS) + weight - 1) / weight;
}

/* The sum that is divided, and a sum divided. */
__attribute__ ((always_inline)) static inline guint16
reve_slope_sum (const ReveSlope *self, gsize i)
{
  return self->rest + self->rises[0] * self->counts->on_stand[0][i] +
         self->rises[1] * self->counts->on_stand[1][i] +
         self->rises[2] * self->counts->on_stand[2][i];
}

__attribute__ ((always_inline)) static inline guint16
reve_slope_divide (const ReveSlope *self, guint16 sum)
{
  return (guint16) (sum * self->inverse) >> REVE_INVERSE_BITS;
}

/* The costs from each lane of a chunk to each other. */
typedef struct {
  const guint8 *costs;
  gsize n_lanes;
  gsize width;
} ReveSquareOfChunk;

typedef struct {
  guint count;
  guint8 each[REVE_MAX_LANES];
} ReveLanes;

/* An offer is a gain if it is deeper than the cost held in its lane. Its urgency is its depth plus
 * the lane's bonus, which is REVE_MAX_BONUS less what the slope adds to its base. */
typedef struct {
  /* Lowers each cost to the least that any of the rows has for it, and the ceilings to match. It
   * reads only the chunks of a row whose floor is below the vector's ceiling, which are few. */
  void (*lower) (ReveVector *vector,
                 const ReveMatrix *matrix,
                 const ReveCostRow *rows,
                 guint n_rows);

  /* Does the same to the ceilings alone. Lowers the due priority of each chunk that may have gained
   * to its floor plus its heuristic. Returns a bit for each row that may lower a cost. */
  guint64 (*narrow) (gint16 *ceilings,
                     gint16 *due,
                     const ReveSlope *slope,
                     const ReveMatrix *matrix,
                     const ReveCostRow *rows,
                     guint n_rows);

  /* Fills in the bonuses of a chunk, and copies the offers that are this urgent, with 0 for the
   * others. Returns the greatest urgency of any offer, or 0. */
  guint8 (*admit) (guint8 *admitted,
                   guint8 *bonuses,
                   const guint8 *offers,
                   const ReveSlope *slope,
                   guint8 least_urgency,
                   gsize width);

  /* The greatest urgency of a gain in a chunk, or 0. */
  guint8 (*find_gain) (const guint8 *offers,
                       const guint8 *held,
                       const guint8 *bonuses,
                       gsize width);

  /* Takes a chunk's gains of at least this depth, deepest first, and lowers what is held by the row
   * of each in the chunk's own square of costs. Lists the lanes that it took, and returns the depth
   * of the deepest gain that is left, or 0. */
  guint8 (*take) (const guint8 *offers,
                  guint8 *held,
                  const ReveSquareOfChunk *square,
                  guint8 least_depth,
                  ReveLanes *taken);

  /* For plain bytes, at least a line of them: lowers each cost held to the offer plus the extra.
   * Returns whether any fell. */
  gboolean (*relax) (guint8 *held, const guint8 *offers, guint8 extra, gsize n_costs);
} ReveKernels;

typedef enum {
  REVE_KERNELS_PORTABLE,
  REVE_KERNELS_AVX2,
  REVE_N_KERNELS,
} ReveKernelsKind;

/* NULL if this processor cannot run them. */
const ReveKernels *reve_kernels_get (ReveKernelsKind kind);
const ReveKernels *reve_kernels_get_fastest (void);

static inline gint16 *
reve_matrix_get_floors (const ReveMatrix *self, gsize row)
{
  return self->ranges + 2 * row * self->n_padded;
}

static inline guint8 *
reve_matrix_get_heights (const ReveMatrix *self, gsize row, gsize chunk)
{
  return self->heights + (row * self->n_chunks + chunk) * self->width;
}
