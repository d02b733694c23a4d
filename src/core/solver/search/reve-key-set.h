/* Numbers keys of one or more words from 0 in the order that they are added, and finds them again.
 * Any number of threads may look keys up while one adds them.
 */
#pragma once

#include "core/solver/limits/reve-budget.h"

#define REVE_NO_ID G_MAXUINT32

/* Starts as zeros, but for n_words. */
typedef struct {
  int n_words;
  guint32 n_keys;
  int n_slot_bits;
  ReveBlock keys;
  ReveBlock slots;
} ReveKeySet;

void reve_key_set_clear (ReveKeySet *self, ReveBudget *budget);

/* Makes room for more keys. If memory or time runs out, it fails and the set stays usable. */
gboolean reve_key_set_reserve (ReveKeySet *self, ReveBudget *budget, guint n_more);

/* The id of the key, which is added unless it is there. Needs room for it. */
guint32 reve_key_set_add (ReveKeySet *self, const guint64 *key);

/* The id of the key, or REVE_NO_ID. Needs an earlier reve_key_set_reserve(). */
guint32 reve_key_set_find (const ReveKeySet *self, const guint64 *key);

/* Starts to fetch the memory that finding or adding the key will need. */
void reve_key_set_prefetch (const ReveKeySet *self, const guint64 *key);

static inline const guint64 *
reve_key_set_get (const ReveKeySet *self, guint32 id)
{
  return (const guint64 *) self->keys.data + (gsize) id * self->n_words;
}
