/* What a search may spend: time until a deadline or a cancel, and memory in counted blocks. */
#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

#define REVE_MIB ((gsize) 1 << 20)

typedef struct {
  gint64 deadline;           /* on the monotonic clock */
  GCancellable *cancellable; /* borrowed, or NULL */
  gsize max_bytes;           /* no more counts than the machine has room for */
  atomic_size_t held_bytes;  /* any thread may give memory back */
} ReveBudget;

/* One without a deadline. */
#define REVE_BUDGET_INIT(max_bytes, cancellable)                                                   \
  {                                                                                                \
    G_MAXINT64, (cancellable), (max_bytes)                                                         \
  }

/* Whether the deadline has passed or it is cancelled. */
gboolean reve_budget_is_over (const ReveBudget *self);
gsize reve_budget_get_spare_bytes (const ReveBudget *self);

/* Memory that counts against a budget. All zeros is an empty block. */
typedef struct {
  gpointer data;
  gsize size;
} ReveBlock;

/* Fills an empty block with zeros. Fails if the budget or the system refuses. */
gboolean reve_block_alloc (ReveBlock *self, ReveBudget *budget, gsize size);

/* Makes room for at least size bytes. The contents stay, though they may move. */
gboolean reve_block_reserve (ReveBlock *self, ReveBudget *budget, gsize size);

void reve_block_clear (ReveBlock *self, ReveBudget *budget);
