#include "core/solver/limits/reve-budget.h"

#include <string.h>
#include <sys/mman.h>

#include "core/solver/limits/reve-machine.h"
#include "core/system/reve-linux.h"

/* Blocks of this size and more are mapped, since malloc() would keep them after they are freed. */
#define MAPPED_SIZE ((gsize) 64 << 10)
#define HUGE_PAGE_SIZE (2 * REVE_MIB)

/* Each mapping asks for this much more and gives it back. So it is a search that the system refuses
 * first, and not one of the small allocations around it, which would abort. */
#define HEADROOM (4 * REVE_MIB)

gboolean
reve_budget_is_over (const ReveBudget *self)
{
  return g_cancellable_is_cancelled (self->cancellable) || g_get_monotonic_time () > self->deadline;
}

gsize
reve_budget_get_spare_bytes (const ReveBudget *self)
{
  gsize max_bytes = reve_machine_cap_bytes (self->max_bytes);
  gsize held_bytes = self->held_bytes;

  return max_bytes - MIN (held_bytes, max_bytes);
}

static gsize
round_up (gsize size, gsize unit)
{
  return (size + unit - 1) / unit * unit;
}

/* They are quicker to fill, to read at random and to give back. */
static void
ask_for_huge_pages (gpointer area, gsize size)
{
  if (size >= HUGE_PAGE_SIZE)
    reve_linux_ask_for_huge_pages (area, size);
}

static gpointer
map (gsize size)
{
  char *area =
    mmap (NULL, size + HEADROOM, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (area == MAP_FAILED)
    return NULL;

  gsize skipped = round_up ((gsize) area, HUGE_PAGE_SIZE) - (gsize) area;

  if (skipped > 0)
    munmap (area, skipped);
  munmap (area + skipped + size, HEADROOM - skipped);
  ask_for_huge_pages (area + skipped, size);
  return area + skipped;
}

static gpointer
remap (gpointer data, gsize old_size, gsize size)
{
  char *area = mremap (data, old_size, size + HEADROOM, MREMAP_MAYMOVE);

  if (area == MAP_FAILED)
    return NULL;

  munmap (area + size, HEADROOM);
  ask_for_huge_pages (area, size);
  return area;
}

gboolean
reve_block_alloc (ReveBlock *self, ReveBudget *budget, gsize size)
{
  if (size >= MAPPED_SIZE)
    size = round_up (size, MAPPED_SIZE);

  /* One huge page comes quicker than hundreds of small ones. */
  if (size > HUGE_PAGE_SIZE / 2 && budget->max_bytes >= 16 * HUGE_PAGE_SIZE)
    size = MAX (size, HUGE_PAGE_SIZE);

  if (size > reve_budget_get_spare_bytes (budget))
    return FALSE;

  self->data = size >= MAPPED_SIZE ? map (size) : g_try_malloc0 (size);
  if (self->data == NULL)
    return FALSE;

  self->size = size;
  budget->held_bytes += size;
  return TRUE;
}

gboolean
reve_block_reserve (ReveBlock *self, ReveBudget *budget, gsize size)
{
  ReveBlock grown = { 0 };

  if (size <= self->size)
    return TRUE;

  if (self->size < MAPPED_SIZE) {
    if (!reve_block_alloc (&grown, budget, MAX (size, MAX (4 * self->size, 256))))
      return FALSE;
    if (self->data)
      memcpy (grown.data, self->data, self->size);
    reve_block_clear (self, budget);
  } else {
    grown.size = round_up (MAX (size, self->size + self->size / 4), MAPPED_SIZE);
    if (grown.size - self->size > reve_budget_get_spare_bytes (budget))
      return FALSE;
    grown.data = remap (self->data, self->size, grown.size);
    if (grown.data == NULL)
      return FALSE;
    budget->held_bytes += grown.size - self->size;
  }

  *self = grown;
  return TRUE;
}

void
reve_block_clear (ReveBlock *self, ReveBudget *budget)
{
  if (self->data == NULL)
    return;

  if (self->size >= MAPPED_SIZE)
    munmap (self->data, self->size);
  else
    g_free (self->data);

  budget->held_bytes -= self->size;
  *self = (ReveBlock){ 0 };
}
