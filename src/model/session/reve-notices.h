/* News that is shown for a moment, and goes by itself once there has been time to read it.
 *
 * Properties: message and offer, read-only.
 *
 * Signals:
 *   posted (text)   something new is to be shown, and spoken
 */
#pragma once

#include <glib-object.h>

#define REVE_TYPE_NOTICES (reve_notices_get_type ())

G_DECLARE_FINAL_TYPE (ReveNotices, reve_notices, REVE, NOTICES, GObject)

ReveNotices *reve_notices_new (void);

/* Replaces the message, or adds a line to it if it has only just appeared. */
void reve_notices_post_message (ReveNotices *self, const char *text);

/* An offer says that the previous game can be had back. NULL withdraws it. */
void reve_notices_post_offer (ReveNotices *self, const char *text);

/* Either may be NULL. */
const char *reve_notices_get_message (ReveNotices *self);
const char *reve_notices_get_offer (ReveNotices *self);

/* Returns whether anything was on show. */
gboolean reve_notices_dismiss (ReveNotices *self);
