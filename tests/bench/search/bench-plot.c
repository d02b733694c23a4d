#include "bench-plot.h"

#include <math.h>

#define WIDTH 720
#define HEIGHT 440
#define LEFT 70
#define RIGHT (WIDTH - 30)
#define TOP 56
#define BOTTOM (HEIGHT - 56)

static const char *const decades[] = { "1 ms", "10 ms", "0.1 s", "1 s", "10 s", "100 s" };

static double
get_x (int n_disks)
{
  return LEFT + (RIGHT - LEFT) * (double) (n_disks - BENCH_PLOT_MIN_DISKS) /
                  (BENCH_PLOT_MAX_DISKS - BENCH_PLOT_MIN_DISKS);
}

static double
get_y (double seconds)
{
  return BOTTOM - (BOTTOM - TOP) * log10 (seconds * 1000) / (G_N_ELEMENTS (decades) - 1);
}

static void
add_text (GString *svg, double x, double y, const char *anchor, const char *text)
{
  g_string_append_printf (svg, "<text x='%.0f' y='%.0f' text-anchor='%s'>%s</text>\n", x, y, anchor,
                          text);
}

static void
add_axes (GString *svg)
{
  for (gsize i = 0; i < G_N_ELEMENTS (decades); i++) {
    double y = get_y (pow (10, i) / 1000);

    g_string_append_printf (svg, "<path d='M%d %.0fH%d' stroke='#deddda' stroke-width='1'/>\n",
                            LEFT, y, RIGHT);
    add_text (svg, LEFT - 10, y + 5, "end", decades[i]);
  }

  for (int n_disks = BENCH_PLOT_MIN_DISKS; n_disks <= BENCH_PLOT_MAX_DISKS; n_disks++) {
    g_autofree char *label = g_strdup_printf ("%d", n_disks);

    add_text (svg, get_x (n_disks), BOTTOM + 22, "middle", label);
  }
  add_text (svg, (LEFT + RIGHT) / 2.0, BOTTOM + 44, "middle", "disks");
}

static void
add_series (GString *svg, const BenchSeries *series)
{
  int last = BENCH_PLOT_MIN_DISKS;

  while (last < BENCH_PLOT_MAX_DISKS && series->seconds[last + 1] > 0)
    last++;

  g_string_append_printf (svg, "<polyline fill='none' %s points='", series->stroke);
  for (int n_disks = BENCH_PLOT_MIN_DISKS; n_disks <= last; n_disks++)
    g_string_append_printf (svg, " %.1f,%.1f", get_x (n_disks), get_y (series->seconds[n_disks]));
  g_string_append (svg, "'/>\n");

  for (int n_disks = BENCH_PLOT_MIN_DISKS; n_disks <= last; n_disks++)
    g_string_append_printf (svg, "<circle cx='%.1f' cy='%.1f' r='2.5'/>\n", get_x (n_disks),
                            get_y (series->seconds[n_disks]));
}

/* Below the lines, in the order in which they lie. */
static void
add_legend (GString *svg, const BenchSeries *series, int n_series)
{
  for (int i = 0; i < n_series; i++) {
    int y = BOTTOM - 18 * (n_series - i) + 4;

    g_string_append_printf (svg, "<path d='M%d %dh36' %s/>\n", RIGHT - 240, y, series[i].stroke);
    add_text (svg, RIGHT - 196, y + 5, "start", series[i].name);
  }
}

char *
bench_plot (const BenchSeries *series, int n_series)
{
  const char *title = "Median time to prove the shortest route from a four-peg scramble";
  GString *svg = g_string_new (NULL);

  g_string_append_printf (
    svg,
    "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
    "font-family='sans-serif' font-size='14' fill='#241f31' stroke-width='2' role='img'>\n"
    "<title>%s</title>\n<rect width='100%%' height='100%%' fill='#fff'/>\n",
    WIDTH, HEIGHT, title);
  add_text (svg, LEFT, 28, "start", title);
  add_axes (svg);
  for (int i = 0; i < n_series; i++)
    add_series (svg, &series[i]);
  add_legend (svg, series, n_series);
  g_string_append (svg, "</svg>\n");

  return g_string_free (svg, FALSE);
}
