#include "config.h"

#include "ui/puzzles/reve-calendar.h"

#include <glib/gi18n.h>

#include "core/game/reve-stars.h"
#include "core/generate/reve-day.h"
#include "core/generate/reve-origin-words.h"
#include "ui/common/reve-star-row.h"
#include "ui/puzzles/reve-level-tile.h"
#include "ui/puzzles/reve-tile-grid.h"

#define MOST_DAYS 31

typedef struct {
  GtkWidget *button;
  GtkWidget *stars;
} Cell;

struct _ReveCalendar {
  GtkBox parent_instance;

  GtkLabel *month;
  GtkWidget *later;
  GtkBox *weekdays;
  ReveTileGrid *days;
  Cell cells[MOST_DAYS];

  guint32 first; /* of the month */
  guint32 n_days;
  guint32 today;
};

G_DEFINE_FINAL_TYPE (ReveCalendar, reve_calendar, GTK_TYPE_BOX)

static guint day_chosen_signal;

static void
choose (ReveCalendar *self, guint32 day)
{
  if (reve_day_is_valid (day))
    g_signal_emit (self, day_chosen_signal, 0, MIN (day, self->today));
}

static void
on_cell_clicked (ReveCalendar *self, GtkWidget *button)
{
  for (int i = 0; i < MOST_DAYS; i++)
    if (self->cells[i].button == button)
      choose (self, self->first + i);
}

/* Another month opens at its latest puzzle. */
static void
on_arrow_clicked (ReveCalendar *self, GtkWidget *arrow)
{
  g_autoptr (GDate) next = g_date_new_julian (self->first + self->n_days);
  guint32 n_later_days = g_date_get_days_in_month (g_date_get_month (next), g_date_get_year (next));

  choose (self, self->first - 1 + (arrow == self->later ? self->n_days + n_later_days : 0));
}

static void
show_cell (const Cell *cell, guint32 day, int n_stars, gboolean is_begun)
{
  g_autofree char *date = reve_name_day (day);

  reve_star_row_set_stars (REVE_STAR_ROW (cell->stars), n_stars, REVE_MAX_STARS);
  gtk_widget_set_opacity (cell->stars, n_stars > 0 || is_begun);
  reve_mark_puzzle_button (cell->button, date, n_stars, is_begun, FALSE);
}

void
reve_calendar_show (ReveCalendar *self,
                    guint32 day,
                    guint32 today,
                    ReveRecords *records,
                    ReveShelf *shelf)
{
  g_autoptr (GDate) date = g_date_new_julian (day);
  /* Translators: "January 2027", in the codes of g_date_time_format().
   * xgettext:no-c-format */
  g_autofree char *month = reve_day_format (day, _ ("%OB %Y"));

  self->first = day + 1 - g_date_get_day (date);
  self->n_days = g_date_get_days_in_month (g_date_get_month (date), g_date_get_year (date));
  self->today = today;
  gtk_label_set_label (self->month, month);

  for (guint32 i = 0; i < MOST_DAYS; i++) {
    const Cell *cell = &self->cells[i];
    ReveOrigin origin = { REVE_ORIGIN_DAILY, self->first + i };

    if (i < self->n_days)
      show_cell (cell, origin.id, reve_records_get_stars (records, origin),
                 reve_shelf_find (shelf, origin) != NULL);
    g_object_set (cell->button, "visible", i < self->n_days, "sensitive", origin.id <= today,
                  "active", origin.id == day, NULL);
  }

  GtkWidget *chosen = self->cells[day - self->first].button;
  gboolean has_later = self->first + self->n_days <= today;

  reve_tile_grid_set_columns (self->days, REVE_DAYS_IN_A_WEEK, reve_day_get_weekday (self->first));
  reve_tile_grid_set_entry (self->days, chosen);

  /* A button that is turned off would take the focus with it. */
  if (!has_later && gtk_widget_is_focus (self->later))
    gtk_widget_grab_focus (chosen);
  gtk_widget_set_sensitive (self->later, has_later);
}

static Cell
make_cell (ReveCalendar *self, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);
  GtkBox *column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  Cell cell = {
    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", column, "has-frame", FALSE, NULL),
    g_object_new (REVE_TYPE_STAR_ROW, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
  };

  gtk_widget_add_css_class (cell.stars, "small-stars");
  gtk_box_append (column, gtk_label_new (text));
  gtk_box_append (column, cell.stars);
  g_signal_connect_swapped (cell.button, "clicked", G_CALLBACK (on_cell_clicked), self);
  return cell;
}

static void
reve_calendar_class_init (ReveCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  day_chosen_signal = g_signal_new ("day-chosen", REVE_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (REVE_TYPE_TILE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/puzzles/reve-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveCalendar, month);
  gtk_widget_class_bind_template_child (widget_class, ReveCalendar, later);
  gtk_widget_class_bind_template_child (widget_class, ReveCalendar, weekdays);
  gtk_widget_class_bind_template_child (widget_class, ReveCalendar, days);
  gtk_widget_class_bind_template_callback (widget_class, on_arrow_clicked);
}

static void
reve_calendar_init (ReveCalendar *self)
{
  guint32 monday = reve_day_today () - reve_day_get_weekday (reve_day_today ());

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < REVE_DAYS_IN_A_WEEK; i++) {
    g_autofree char *name = reve_day_format (monday + i, "%a");

    gtk_box_append (self->weekdays, g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                                  PANGO_ELLIPSIZE_END, NULL));
  }

  for (int i = 0; i < MOST_DAYS; i++) {
    self->cells[i] = make_cell (self, i + 1);
    if (i > 0)
      gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (self->cells[i].button),
                                   GTK_TOGGLE_BUTTON (self->cells[0].button));
    reve_tile_grid_append (self->days, self->cells[i].button);
  }
}
