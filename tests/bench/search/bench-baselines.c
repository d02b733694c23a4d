#include "bench-baselines.h"

#include "support/test-plain.h"

#define LOW_BITS G_GUINT64_CONSTANT (0x5555555555555555)
#define MAX_NEIGHBOURS 6
#define FREE G_MAXUINT64

/* Two bits for each disk's peg, as plain_index_of() numbers positions. */
static inline int
list_neighbours (guint64 index, int n_disks, guint64 *neighbours)
{
  guint64 disks = LOW_BITS >> (64 - 2 * n_disks);
  guint64 low = index & disks;
  guint64 high = index >> 1 & disks;
  guint64 on[4] = { disks & ~(low | high), low & ~high, high & ~low, low & high };
  int count = 0;

  for (int a = 0; a < 4; a++) {
    for (int b = 0; b < a; b++) {
      guint64 both = on[a] | on[b];

      if (both)
        neighbours[count++] = index ^ (both & -both) * (a ^ b);
    }
  }

  return count;
}

/* Marks are 0 for unseen, 3 for done, and 1 and 2 by turns for this layer and the next. */
static inline guint64
get_mark (const guint64 *marks, guint64 index)
{
  return marks[index / 32] >> index % 32 * 2 & 3;
}

static void
expand_layer (guint64 *marks, gsize n_words, int n_disks, guint64 mark)
{
  for (gsize word = 0; word < n_words; word++) {
    guint64 differing = marks[word] ^ mark * LOW_BITS;
    guint64 in_layer = ~(differing | differing >> 1) & LOW_BITS;

    marks[word] |= in_layer * 3;
    for (; in_layer; in_layer &= in_layer - 1) {
      guint64 next[MAX_NEIGHBOURS];
      int count = list_neighbours (word * 32 + __builtin_ctzll (in_layer) / 2, n_disks, next);

      for (int i = 0; i < count; i++)
        if (get_mark (marks, next[i]) == 0)
          marks[next[i] / 32] |= (3 - mark) << next[i] % 32 * 2;
    }
  }
}

void
bench_breadth_first (const RevePuzzle *puzzles, int n_puzzles, guint64 *distances, double *seconds)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  int n_disks = puzzles->goal.n_disks;
  gsize n_words = plain_count_positions (4, n_disks) / 32 + 1;
  g_autofree guint64 *marks = g_new0 (guint64, n_words);
  guint64 goal = plain_index_of (&puzzles->goal);

  marks[goal / 32] = (guint64) 1 << goal % 32 * 2;
  for (int depth = 0, n_seen = 0; n_seen < n_puzzles; depth++) {
    guint64 mark = 1 + depth % 2;

    for (int i = 0; i < n_puzzles; i++) {
      if (get_mark (marks, plain_index_of (&puzzles[i].start)) == mark) {
        distances[i] = depth;
        seconds[i] = g_timer_elapsed (timer, NULL);
        n_seen++;
      }
    }
    expand_layer (marks, n_words, n_disks, mark);
  }
}

typedef struct {
  guint64 *slots;
  gsize n_slots; /* a power of two */
  gsize count;
} Layer;

static Layer
layer_new (gsize expected)
{
  Layer layer = { .n_slots = (gsize) 1 << g_bit_storage (2 * expected + 16) };

  layer.slots = g_new (guint64, layer.n_slots);
  for (gsize i = 0; i < layer.n_slots; i++)
    layer.slots[i] = FREE;

  return layer;
}

static inline guint64 *
layer_find (const Layer *layer, guint64 index)
{
  gsize slot = index * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 24;

  while (layer->slots[slot &= layer->n_slots - 1] != FREE && layer->slots[slot] != index)
    slot++;

  return &layer->slots[slot];
}

static void
layer_add (Layer *layer, guint64 index)
{
  guint64 *slot = layer_find (layer, index);

  layer->count += *slot == FREE;
  *slot = index;
}

typedef struct {
  Layer previous;
  Layer current;
} Front;

static Front
front_new (const RevePosition *origin)
{
  Front front = { layer_new (0), layer_new (1) };

  layer_add (&front.current, plain_index_of (origin));
  return front;
}

/* Moves on by one layer, and says whether that touches the other front. */
static gboolean
front_advance (Front *front, const Front *other, int n_disks)
{
  /* After the first few, no layer is anywhere near twice the one before. */
  Layer next = layer_new (MIN (front->current.count * MAX_NEIGHBOURS, front->current.count + 4096));
  gboolean has_met = FALSE;

  for (gsize slot = 0; slot < front->current.n_slots && !has_met; slot++) {
    guint64 index = front->current.slots[slot];
    guint64 neighbours[MAX_NEIGHBOURS];
    int count = index == FREE ? 0 : list_neighbours (index, n_disks, neighbours);

    for (int i = 0; i < count; i++) {
      if (*layer_find (&front->current, neighbours[i]) == FREE &&
          *layer_find (&front->previous, neighbours[i]) == FREE) {
        layer_add (&next, neighbours[i]);
        has_met |= *layer_find (&other->current, neighbours[i]) != FREE;
      }
    }
  }

  g_free (front->previous.slots);
  *front = (Front){ front->current, next };
  return has_met;
}

guint64
bench_two_sided (const RevePuzzle *puzzle)
{
  Front fronts[] = { front_new (&puzzle->start), front_new (&puzzle->goal) };
  gboolean has_met = reve_position_equal (&puzzle->start, &puzzle->goal);
  guint64 distance = 0;

  for (; !has_met; distance++) {
    int smaller = fronts[1].current.count < fronts[0].current.count;

    has_met = front_advance (&fronts[smaller], &fronts[!smaller], puzzle->start.n_disks);
  }

  for (int i = 0; i < 2; i++) {
    g_free (fronts[i].previous.slots);
    g_free (fronts[i].current.slots);
  }

  return distance;
}
