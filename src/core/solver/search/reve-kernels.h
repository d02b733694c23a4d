/* The inner loops of the four-peg search, on vectors of byte costs.
 *
 * An offer is a gain if it is below the cost held at its index. Its priority is its cost plus the
 * heuristic at its index. Sums stop at REVE_NO_COST.
 */
#pragma once

#include <glib.h>

#define REVE_NO_COST G_MAXUINT8
#define REVE_MAX_WIDTH 4096

/* A vector is cut into chunks of this many costs. Only the portable kernels take a width that is
 * not a multiple of it. */
#define REVE_CHUNK_WIDTH 64
#define REVE_MAX_CHUNKS (REVE_MAX_WIDTH / REVE_CHUNK_WIDTH)

/* The most rows that a kernel takes at once. */
#define REVE_MAX_ROWS 32

typedef enum {
  REVE_KERNELS_PORTABLE,
  REVE_KERNELS_AVX2,
  REVE_KERNELS_AVX512,
  REVE_N_KERNELS,
} ReveKernelsKind;

/* No cost in a chunk is below its floor or above its ceiling. */
typedef struct {
  guint8 floors[REVE_MAX_CHUNKS];
  guint8 ceilings[REVE_MAX_CHUNKS];
} ReveRanges;

/* Costs to be lowered. A ceiling of 0 keeps relax() out of a chunk that is not wanted. */
typedef struct {
  _Alignas(REVE_CHUNK_WIDTH) guint8 ceilings[REVE_MAX_CHUNKS];
  guint8 costs[REVE_MAX_WIDTH];
} ReveVector;

/* A row of a table, and what to add to each of its costs. */
typedef struct {
  const guint8 *costs;
  const ReveRanges *ranges;
  guint8 extra;
} ReveCostRow;

typedef struct {
  const char *name;

  /* Copies the costs, last first if asked, and adds a change from -255 to 255 to each. */
  void (*shift) (guint8 *copy, const guint8 *costs, int change, gboolean reverse, gsize width);

  /* Copies the offers, with REVE_NO_COST in place of those whose priority exceeds max_priority. */
  void (*admit) (guint8 *copy,
                 const guint8 *offers,
                 const guint8 *heuristics,
                 guint8 max_priority,
                 gsize width);

  /* The least priority of a gain, or REVE_NO_COST. */
  guint8 (*least_gain) (const guint8 *offers,
                        const guint8 *held,
                        const guint8 *heuristics,
                        gsize width);

  /* Lists the indexes of the gains that have this cost, and counts them. */
  guint (*list_gains) (const guint8 *offers,
                       const guint8 *held,
                       guint8 cost,
                       guint16 *indexes,
                       gsize width);

  /* Takes every gain, and returns the least priority of one, or REVE_NO_COST. */
  guint8 (*take_gains) (const guint8 *offers, guint8 *held, const guint8 *heuristics, gsize width);

  /* Lowers each cost held to the least that any of the rows has for it, and the ceilings to match.
   * It reads only the chunks of a row whose floor is below the ceiling held, which are few. */
  void (*relax) (ReveVector *held, const ReveCostRow *rows, guint n_rows, gsize width);

  /* Lowers the ceilings by each row in turn, and the floors by those of its floors that were below
   * the ceiling. Returns a bit for each row that had one; the others lower no cost. */
  guint32 (*narrow) (ReveRanges *ranges, const ReveCostRow *rows, guint n_rows, gsize width);
} ReveKernels;

/* Zeros, which order offers by their cost alone. */
extern const guint8 reve_no_heuristics[REVE_MAX_WIDTH];

/* Past the last chunk they are REVE_NO_COST. */
void reve_ranges_find (ReveRanges *self, const guint8 *costs, gsize width);

/* NULL if this processor cannot run them. */
const ReveKernels *reve_kernels_get (ReveKernelsKind kind);
const ReveKernels *reve_kernels_get_fastest (void);
