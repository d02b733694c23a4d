/* Many small pieces of memory that count against a budget, and are given back all at once. Any
 * thread may use it.
 */
#pragma once

#include "core/solver/limits/reve-budget.h"

#define REVE_N_SIZE_CLASSES 96

/* Starts as zeros, but for the budget. */
typedef struct {
  ReveBudget *budget;
  GMutex lock;
  ReveBlock slab;                         /* the newest, which begins with the one before */
  gsize n_left;                           /* in that slab */
  gsize n_bytes;                          /* that it has handed out */
  gpointer outgrown[REVE_N_SIZE_CLASSES]; /* lists of the pieces that can be used again */
} ReveArena;

void reve_arena_clear (ReveArena *self);

/* Zeros, or NULL for want of memory. */
gpointer reve_arena_alloc (ReveArena *self, gsize size);

/* Makes room for new_size bytes in an array that has old_size, and is NULL if that is 0. It may
 * move, as with realloc(). NULL for want of memory, and the array then stays as it is. */
gpointer reve_arena_grow (ReveArena *self, gpointer array, gsize old_size, gsize new_size);
