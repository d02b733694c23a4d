/* Today's Puzzle, or that of an earlier day: its picture, a way to play it, and its result to copy.
 */
#pragma once

#include <gtk/gtk.h>

#include "ui/puzzles/reve-calendar.h"

#define REVE_TYPE_DAILY_CARD (reve_daily_card_get_type ())

G_DECLARE_FINAL_TYPE (ReveDailyCard, reve_daily_card, REVE, DAILY_CARD, GtkBox)

/* Its Play button activates puzzles.day. It keeps up the calendar beside it, and shows the day that
 * is chosen there. */
void reve_daily_card_connect (ReveDailyCard *self,
                              ReveCalendar *calendar,
                              ReveSession *session,
                              ReveRecords *records,
                              GSettings *settings);
void reve_daily_card_show_progress (ReveDailyCard *self);
