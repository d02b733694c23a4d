/* Days of the calendar, as the Julian days of a GDate. */
#pragma once

#include <glib.h>

#define REVE_DAYS_IN_A_WEEK 7

/* The local date. */
guint32 reve_day_today (void);

/* The local date at a time in microseconds, from 1970 to the year 9998. */
guint32 reve_day_of_time (gint64 time);

/* Whether it lies in the years 1 to 9999. The functions below take only such days. */
gboolean reve_day_is_valid (guint32 day);

/* From 0 for Monday. */
int reve_day_get_weekday (guint32 day);

/* From "2027-01-05", or "today". */
gboolean reve_day_parse (const char *text, guint32 *day, GError **error);

/* By the codes of g_date_time_format(). */
char *reve_day_format (guint32 day, const char *format);
