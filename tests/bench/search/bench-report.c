#include "bench-report.h"

#include <stdio.h>
#include <stdlib.h>

static void
print_value (const char *name, double value, const char *unit)
{
  printf ("%-56s %9.*f %-4s", name, value >= 100 || value == (int) value ? 0 : 2, value, unit);
}

void
bench_report_figure (const char *name, double value, const char *unit)
{
  print_value (name, value, unit);
  printf ("\n");
}

static void
print_target (BenchReport *self, const char *relation, double target, gboolean is_met)
{
  printf (" target %s %-5g %s\n", relation, target, is_met ? "met" : "MISSED");
  self->n_missed += !is_met;
}

void
bench_report_at_most (BenchReport *self,
                      const char *name,
                      double value,
                      double target,
                      const char *unit)
{
  print_value (name, value, unit);
  print_target (self, "<=", target, value <= target);
}

void
bench_report_at_least (BenchReport *self,
                       const char *name,
                       double value,
                       double target,
                       const char *unit)
{
  print_value (name, value, unit);
  print_target (self, ">=", target, value >= target);
}

static int
compare_values (const void *a, const void *b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

double
bench_median (double *values, int n_values)
{
  qsort (values, n_values, sizeof *values, compare_values);
  return (values[(n_values - 1) / 2] + values[n_values / 2]) / 2;
}

double
bench_worst (double *values, int n_values)
{
  qsort (values, n_values, sizeof *values, compare_values);
  return values[n_values - 1];
}
