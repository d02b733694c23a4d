#include "config.h"

#include "core/generate/reve-day.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-error.h"

#define LAST_DAY 3652059 /* 9999-12-31, where GDateTime ends */
#define NOON 12

static GDateTime *
to_date_time (guint32 day)
{
  g_autoptr (GDate) date = g_date_new_julian (day);

  return g_date_time_new_utc (g_date_get_year (date), g_date_get_month (date),
                              g_date_get_day (date), NOON, 0, 0);
}

static guint32
from_date_time (GDateTime *time)
{
  g_autoptr (GDate) date = g_date_new_dmy (
    g_date_time_get_day_of_month (time), g_date_time_get_month (time), g_date_time_get_year (time));

  return g_date_get_julian (date);
}

guint32
reve_day_today (void)
{
  return reve_day_of_time (g_get_real_time ());
}

guint32
reve_day_of_time (gint64 time)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return from_date_time (local);
}

gboolean
reve_day_is_valid (guint32 day)
{
  return day >= 1 && day <= LAST_DAY;
}

/* The first Julian day is a Monday. */
int
reve_day_get_weekday (guint32 day)
{
  return (int) ((day - 1) % REVE_DAYS_IN_A_WEEK);
}

gboolean
reve_day_parse (const char *text, guint32 *day, GError **error)
{
  g_autofree char *date = g_strstrip (g_strdup (text));
  g_autofree char *stamp = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (stamp, NULL);

  if (g_ascii_strcasecmp (date, "today") == 0) {
    *day = reve_day_today ();
    return TRUE;
  }

  if (!time) {
    g_autofree char *quoted = reve_quote (text, strlen (text));

    return reve_refuse (
      error, _ ("“%s” is not a date. Give the year, the month and the day, as in 2027-01-05"),
      quoted);
  }

  *day = from_date_time (time);
  return TRUE;
}

char *
reve_day_format (guint32 day, const char *format)
{
  g_autoptr (GDateTime) time = to_date_time (day);

  return g_date_time_format (time, format);
}
