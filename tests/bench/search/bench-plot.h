/* The plot of time against disks, on a logarithmic scale. */
#pragma once

#include <glib.h>

#define BENCH_PLOT_MIN_DISKS 10
#define BENCH_PLOT_MAX_DISKS 24

typedef struct {
  const char *name;
  const char *stroke;                       /* as SVG attributes */
  double seconds[BENCH_PLOT_MAX_DISKS + 1]; /* by disks, and 0 past the last that was measured */
} BenchSeries;

/* As SVG. */
char *bench_plot (const BenchSeries *series, int n_series);
