#include "core/solver/search/reve-key-set.h"

/* Leaves four bits of an id free, for those who queue it together with something else. */
#define MAX_KEYS (1U << 28)
#define MIN_SLOT_BITS 7
#define SLOTS_BETWEEN_CHECKS (1U << 16)

/* Open addressing. A key's first slot is the top of its hash, so growing never reads the keys. */
typedef struct {
  _Atomic guint32 hash; /* 0 in a free slot; it is set last */
  guint32 id;
} Slot;

void
reve_key_set_clear (ReveKeySet *self, ReveBudget *budget)
{
  reve_block_clear (&self->keys, budget);
  reve_block_clear (&self->slots, budget);
}

static inline guint32
hash_key (const ReveKeySet *self, const guint64 *key)
{
  guint64 hash = 0;

  for (int i = 0; i < self->n_words; i++) {
    hash = (hash ^ key[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 32) * G_GUINT64_CONSTANT (0xd6e8feb86659fd93);
  }

  return hash >> 32 | 1;
}

static inline gboolean
is_key (const ReveKeySet *self, guint32 id, const guint64 *key)
{
  for (int i = 0; i < self->n_words; i++)
    if (reve_key_set_get (self, id)[i] != key[i])
      return FALSE;

  return TRUE;
}

/* The id of the key, or else REVE_NO_ID and the free slot where it belongs. */
static inline guint32
find (const ReveKeySet *self, const guint64 *key, guint32 hash, Slot **free_slot)
{
  Slot *slots = self->slots.data;
  guint32 mask = (1U << self->n_slot_bits) - 1;
  guint32 i = hash >> (32 - self->n_slot_bits);

  for (guint32 found; (found = slots[i].hash) != 0; i = (i + 1) & mask)
    if (found == hash && is_key (self, slots[i].id, key))
      return slots[i].id;

  *free_slot = &slots[i];
  return REVE_NO_ID;
}

static gboolean
grow_slots (ReveKeySet *self, ReveBudget *budget, int n_bits)
{
  const Slot *old_slots = self->slots.data;
  gsize n_old_slots = old_slots ? (gsize) 1 << self->n_slot_bits : 0;
  guint32 mask = (1U << n_bits) - 1;
  ReveBlock block = { 0 };

  if (!reve_block_alloc (&block, budget, sizeof (Slot) << n_bits))
    return FALSE;

  Slot *slots = block.data;

  for (gsize old = 0; old < n_old_slots; old++) {
    if ((old + 1) % SLOTS_BETWEEN_CHECKS == 0 && reve_budget_is_over (budget)) {
      reve_block_clear (&block, budget);
      return FALSE;
    }
    if (old_slots[old].hash == 0)
      continue;

    guint32 i = old_slots[old].hash >> (32 - n_bits);

    while (slots[i].hash != 0)
      i = (i + 1) & mask;
    slots[i] = old_slots[old];
  }

  reve_block_clear (&self->slots, budget);
  self->slots = block;
  self->n_slot_bits = n_bits;
  return TRUE;
}

gboolean
reve_key_set_reserve (ReveKeySet *self, ReveBudget *budget, guint n_more)
{
  gsize n_keys = (gsize) self->n_keys + n_more;
  int n_bits = MAX ((int) g_bit_storage (n_keys + n_keys / 2), MIN_SLOT_BITS);

  return n_keys <= MAX_KEYS &&
         reve_block_reserve (&self->keys, budget, n_keys * self->n_words * sizeof (guint64)) &&
         (n_bits <= self->n_slot_bits || grow_slots (self, budget, n_bits));
}

guint32
reve_key_set_add (ReveKeySet *self, const guint64 *key)
{
  guint32 hash = hash_key (self, key);
  Slot *slot = NULL;
  guint32 id = find (self, key, hash, &slot);

  if (slot == NULL)
    return id;

  slot->id = self->n_keys++;
  for (int i = 0; i < self->n_words; i++)
    ((guint64 *) self->keys.data)[(gsize) slot->id * self->n_words + i] = key[i];
  atomic_store_explicit (&slot->hash, hash, memory_order_release);
  return slot->id;
}

guint32
reve_key_set_find (const ReveKeySet *self, const guint64 *key)
{
  Slot *slot;

  return find (self, key, hash_key (self, key), &slot);
}

void
reve_key_set_prefetch (const ReveKeySet *self, const guint64 *key)
{
  const Slot *slots = self->slots.data;

  __builtin_prefetch (&slots[hash_key (self, key) >> (32 - self->n_slot_bits)]);
}
