/* The frontier that tries only the large disks' moves.
 *
 * A node is a layout of the large disks. It has a cost vector for each pair of pegs: the least
 * known cost of standing ready to cross that pair, for each arrangement of the small disks. This
 * frontier keeps the nodes and orders the work. A class of vectors does the arithmetic, and decides
 * what a node stores for each vector.
 */
#pragma once

#include "core/solver/search/reve-frontier.h"

#define REVE_NODES_PER_BLOCK 1024
#define REVE_BATCH_SIZE 1024
#define REVE_NO_MEETING G_MAXINT

typedef struct {
  guint32 neighbours[REVE_MAX_PAIRS]; /* REVE_NO_ID until it is looked up */
  gint16 due[REVE_MAX_PAIRS]; /* the priority at which each pair is queued, or REVE_NO_PRIORITY */
  atomic_bool is_locked;

  /* Set when it is opened. */
  atomic_bool is_open;
  guint16 useful_pairs; /* a bit for each pair that has a move worth trying */
  union {
    struct {
      gint16 base; /* the vectors hold each cost less this, so a byte does at any distance */
      gint16 heuristics[4]; /* with every small disk on that peg */
      ReveArrivalList arrivals;
    };
    ReveGateCosts gate_costs; /* for wide vectors */
  };
} ReveNode;

/* The crossing of one pair from one node to the next, and what came of it. */
typedef struct {
  guint64 key; /* of to, while it is being looked up */
  guint32 from;
  guint32 to;
  guint32 renamings; /* that lead into to */
  guint8 pair;
  gint16 least_cost;                 /* of the offers that were taken */
  gint16 due_again;                  /* for the offers that are left */
  gint16 due_onward[REVE_MAX_PAIRS]; /* for the pairs of to */
  int meeting_length;
  ReveStop meeting_stop;
} ReveTask;

typedef struct _ReveVectorClass ReveVectorClass;

typedef struct {
  ReveFrontier side; /* its keys are the layouts, reduced by the symmetry */
  const ReveVectorClass *vectors;
  gsize vector_bytes; /* what a node stores for each pair */
  ReveBlock nodes;
  ReveBlock blocks; /* of vectors, which are too large to move */
  guint n_blocks;
  ReveBlock tables;          /* for the vectors' own use */
  ReveArrivalStore arrivals; /* for byte vectors */
  ReveTask tasks[REVE_BATCH_SIZE];
} ReveLargeDiskFrontier;

/* What the tasks of one priority share. */
typedef struct {
  ReveLargeDiskFrontier *self;
  const ReveLargeDiskFrontier *other; /* self, if the start's side is its mirror image */
  int priority;
} ReveBatch;

struct _ReveVectorClass {
  /* Sets vector_bytes and the tables. Fails for want of memory. */
  gboolean (*init) (ReveLargeDiskFrontier *self);

  /* Makes room for what so many tasks may add. Fails for want of memory. May be NULL. */
  gboolean (*reserve) (ReveLargeDiskFrontier *self, guint n_tasks);

  /* Readies a node, whose large disks lie so, for costs of this priority and higher. */
  void (*open) (const ReveLargeDiskFrontier *self,
                guint32 id,
                const RevePosition *position,
                int priority);

  /* Lowers the origin's vectors by the small disks' costs from one renaming of the origin. */
  void (*arrive) (const ReveBatch *batch, ReveTask *task, const RevePosition *origin);

  /* Offers the costs that are due, and notes in the task what is left and what came of it. */
  void (*cross) (const ReveBatch *batch, ReveTask *task);

  /* For tracing: a node's costs for a pair; the small disks' costs from each arrangement of a pair
   * to a stop; and their cost from a position to a stop. */
  void (*read_costs) (const ReveLargeDiskFrontier *self, guint32 id, int pair, int *costs);
  void (*read_ways) (const ReveLargeDiskFrontier *self, int pair, ReveStop stop, int *costs);
  int (*measure) (const ReveLargeDiskFrontier *self, const RevePosition *position, ReveStop stop);
};

/* A byte for each cost, on four pegs under free rules. */
extern const ReveVectorClass reve_byte_vector_class;

/* Two bytes for each cost, on four or five pegs under any rules. */
extern const ReveVectorClass reve_wide_vector_class;

/* The trace of ReveFrontierClass. */
void
reve_large_disk_trace (const ReveFrontier *side, const RevePosition *meeting, GArray *waypoints);

/* The id of a reduced layout, or REVE_NO_ID. */
guint32 reve_nodes_find (const ReveLargeDiskFrontier *self, const ReveLargeDisks *layout);
ReveLargeDisks reve_nodes_get_layout (const ReveLargeDiskFrontier *self, guint32 id);

static inline ReveNode *
reve_nodes_get (const ReveLargeDiskFrontier *self, guint32 id)
{
  return (ReveNode *) self->nodes.data + id;
}

/* The vectors of a node lie in a row, from that of pair 0 on. */
static inline gpointer
reve_nodes_get_vector (const ReveLargeDiskFrontier *self, guint32 id, int pair)
{
  const ReveBlock *block = (const ReveBlock *) self->blocks.data + id / REVE_NODES_PER_BLOCK;
  gsize n_before = id % REVE_NODES_PER_BLOCK * self->side.space->pairs.n_pairs + pair;

  return (guint8 *) block->data + n_before * self->vector_bytes;
}

/* Guards the node's vectors while threads share a batch. None holds two locks. */
static inline void
reve_node_lock (ReveNode *self)
{
  while (atomic_exchange_explicit (&self->is_locked, TRUE, memory_order_acquire))
    g_thread_yield ();
}

static inline void
reve_node_unlock (ReveNode *self)
{
  atomic_store_explicit (&self->is_locked, FALSE, memory_order_release);
}

static inline void
reve_task_note_meeting (ReveTask *self, int length, ReveStop stop)
{
  if (length < self->meeting_length) {
    self->meeting_length = length;
    self->meeting_stop = stop;
  }
}
