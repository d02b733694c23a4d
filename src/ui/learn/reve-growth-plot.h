/* Moves against disks for every number of pegs, on a logarithmic scale. The value of the chart is
 * the number of disks that it marks, and follows the pointer.
 */
#pragma once

#include "ui/learn/reve-chart.h"

#define REVE_TYPE_GROWTH_PLOT (reve_growth_plot_get_type ())

G_DECLARE_FINAL_TYPE (ReveGrowthPlot, reve_growth_plot, REVE, GROWTH_PLOT, ReveChart)

/* The curve that stands out against that of three pegs, with its steps under it. */
void reve_growth_plot_set_pegs (ReveGrowthPlot *self, int n_pegs);
