/* A priority queue of numbers, with a bucket for each priority. */
#pragma once

#include "core/solver/limits/reve-budget.h"

/* The priorities that wait at any one time lie closer together than this. */
#define REVE_QUEUE_SPAN 256

/* Above every priority, and safe to add to one. */
#define REVE_NO_PRIORITY G_MAXINT16

typedef struct {
  ReveBlock items;
  gsize n_items;
} ReveBucket;

/* Starts as zeros. */
typedef struct {
  ReveBucket buckets[REVE_QUEUE_SPAN];
  gsize n_items;
  int least_priority;
} ReveQueue;

void reve_queue_clear (ReveQueue *self, ReveBudget *budget);

/* Fails for want of memory. */
gboolean reve_queue_push (ReveQueue *self, ReveBudget *budget, int priority, guint32 item);

/* The least priority that waits, or REVE_NO_PRIORITY. */
int reve_queue_seek (ReveQueue *self, ReveBudget *budget);

/* Up to max_items of the priority that was last sought. They stay queued until they are dropped. */
const guint32 *reve_queue_peek (const ReveQueue *self, guint max_items, guint *n_items);
void reve_queue_drop (ReveQueue *self, guint n_items);
