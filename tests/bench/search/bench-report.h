/* Figures printed beside their targets. */
#pragma once

#include <glib.h>

typedef struct {
  int n_missed;
} BenchReport;

void bench_report_figure (const char *name, double value, const char *unit);
void bench_report_at_most (BenchReport *self,
                           const char *name,
                           double value,
                           double target,
                           const char *unit);
void bench_report_at_least (BenchReport *self,
                            const char *name,
                            double value,
                            double target,
                            const char *unit);

/* These two sort the values. */
double bench_median (double *values, int n_values);
double bench_worst (double *values, int n_values);
