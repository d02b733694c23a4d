/* The inner loops of the four-peg search, on vectors of byte costs. Sums stop at REVE_NO_COST. */
#pragma once

#include <glib.h>

#define REVE_NO_COST G_MAXUINT8

/* Only the portable kernels take a width that is not a multiple of this. */
#define REVE_KERNEL_WIDTH 64

typedef enum {
  REVE_KERNELS_PORTABLE,
  REVE_KERNELS_AVX2,
  REVE_KERNELS_AVX512,
  REVE_N_KERNELS,
} ReveKernelsKind;

/* A vector of costs, and what to add to each. */
typedef struct {
  const guint8 *costs;
  guint8 extra;
} ReveRow;

typedef struct {
  const char *name;

  /* Copies the costs, last first if asked, and adds a change from -255 to 255 to each. */
  void (*shift) (guint8 *copy, const guint8 *costs, int change, gboolean reverse, gsize width);

  /* The least offer that is below the cost held at its index, or REVE_NO_COST. */
  guint8 (*least_gain) (const guint8 *offers, const guint8 *held, gsize width);

  /* Lists the indexes of the offers of this cost that are below the cost held, and counts them. */
  guint (*list_gains) (const guint8 *offers,
                       const guint8 *held,
                       guint8 cost,
                       guint16 *indexes,
                       gsize width);

  /* Lowers each cost held to the least of the rows. Returns the least new cost, or REVE_NO_COST. */
  guint8 (*relax) (guint8 *held, const ReveRow *rows, guint n_rows, gsize width);
} ReveKernels;

/* NULL if this processor cannot run them. */
const ReveKernels *reve_kernels_get (ReveKernelsKind kind);
const ReveKernels *reve_kernels_get_fastest (void);
