#include "core/solver/search/reve-arena.h"

#include <string.h>

#define MIN_SLAB_BYTES ((gsize) 16 << 10)
#define MAX_SLAB_BYTES (8 * REVE_MIB)
#define MIN_ARRAY_BYTES 33

void
reve_arena_clear (ReveArena *self)
{
  while (self->slab.data) {
    ReveBlock slab = self->slab;

    self->slab = *(ReveBlock *) slab.data;
    reve_block_clear (&slab, self->budget);
  }
  g_mutex_clear (&self->lock);
}

static gpointer
cut (ReveArena *self, gsize size)
{
  if (size > self->n_left) {
    gsize usual = MIN (self->n_bytes, reve_budget_get_spare_bytes (self->budget) / 4);
    ReveBlock slab = { 0 };

    usual = CLAMP (usual, MIN_SLAB_BYTES, MAX_SLAB_BYTES);
    if (!reve_block_alloc (&slab, self->budget, MAX (usual & -MIN_SLAB_BYTES, size + sizeof slab)))
      return NULL;

    *(ReveBlock *) slab.data = self->slab;
    self->slab = slab;
    self->n_left = slab.size - sizeof slab;
  }

  self->n_bytes += size;
  self->n_left -= size;
  return (guint8 *) self->slab.data + self->slab.size - self->n_left - size;
}

gpointer
reve_arena_alloc (ReveArena *self, gsize size)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return cut (self, (size + 7) & ~(gsize) 7);
}

/* Arrays come in four sizes for each power of two: 40, 48, 56, 64, 80, 96 and so on. */
static guint
get_size_class (gsize size)
{
  gsize last = MAX (size, MIN_ARRAY_BYTES) - 1;
  guint n_bits = g_bit_storage (last);

  return 4 * (n_bits - 6) + (last >> (n_bits - 3) & 3);
}

gpointer
reve_arena_grow (ReveArena *self, gpointer array, gsize old_size, gsize new_size)
{
  guint old_class = get_size_class (old_size);
  guint new_class = get_size_class (new_size);

  if (array && new_class == old_class)
    return array;

  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  gpointer grown = self->outgrown[new_class];

  if (grown)
    self->outgrown[new_class] = *(gpointer *) grown;
  else
    grown = cut (self, (gsize) (5 + new_class % 4) << (3 + new_class / 4));

  if (grown && array) {
    memcpy (grown, array, old_size);
    *(gpointer *) array = self->outgrown[old_class];
    self->outgrown[old_class] = array;
  }

  return grown;
}
