/* A month of daily puzzles, each with its stars, under buttons for the months before and after. Its
 * weeks run from Monday to Sunday, as the puzzles get harder. Days to come cannot be chosen.
 *
 * Signals:
 *   day-chosen (guint day)
 */
#pragma once

#include <gtk/gtk.h>

#include "model/store/reve-records.h"

#define REVE_TYPE_CALENDAR (reve_calendar_get_type ())

G_DECLARE_FINAL_TYPE (ReveCalendar, reve_calendar, REVE, CALENDAR, GtkBox)

/* The month of the day, with that day marked. */
void reve_calendar_show (ReveCalendar *self,
                         guint32 day,
                         guint32 today,
                         ReveRecords *records,
                         ReveShelf *shelf);
