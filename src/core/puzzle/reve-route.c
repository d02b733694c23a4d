#include "core/puzzle/reve-route.h"

#include "core/puzzle/reve-bounds.h"
#include "core/puzzle/reve-frame-stewart.h"

struct _ReveRoute {
  GArray *transfers;
  guint64 length;
};

guint64
reve_transfer_length (ReveTransfer transfer)
{
  return reve_frame_stewart_length (__builtin_popcount (transfer.usable),
                                    reve_disks_count (transfer.disks));
}

static RevePegs
get_spares (ReveTransfer transfer)
{
  return transfer.usable & ~(1U << transfer.from | 1U << transfer.to);
}

int
reve_transfer_get_park (ReveTransfer transfer)
{
  RevePegs choices = transfer.preferred != 0 ? transfer.preferred : get_spares (transfer);

  g_assert (choices != 0);
  return __builtin_ctz (choices);
}

void
reve_transfer_split (ReveTransfer transfer, int split, int spare, ReveTransfer stages[3])
{
  ReveDisks parked = transfer.disks;

  for (int count = reve_disks_count (parked); count > split; count--)
    parked &= reve_disks_first (MAX (reve_disks_largest (parked), 0));

  stages[REVE_STAGE_PARK] =
    (ReveTransfer){ parked, transfer.from, spare, transfer.usable, transfer.parking };
  stages[REVE_STAGE_CROSS] = (ReveTransfer){ transfer.disks & ~parked, transfer.from, transfer.to,
                                             transfer.usable & ~(1U << spare), transfer.parking };
  stages[REVE_STAGE_GATHER] =
    (ReveTransfer){ parked, spare, transfer.to, transfer.usable, transfer.parking };

  if (transfer.parking == REVE_PARKING_AS_LISTED) {
    stages[REVE_STAGE_PARK].preferred = get_spares (stages[REVE_STAGE_CROSS]);
    stages[REVE_STAGE_GATHER].preferred = 1U << transfer.from;
  }
}

void
reve_transfer_split_best (ReveTransfer transfer, ReveTransfer stages[3])
{
  int split = reve_frame_stewart_split (__builtin_popcount (transfer.usable),
                                        reve_disks_count (transfer.disks));

  reve_transfer_split (transfer, split, reve_transfer_get_park (transfer), stages);
}

ReveRoute *
reve_route_new (void)
{
  ReveRoute *self = g_atomic_rc_box_new0 (ReveRoute);

  self->transfers = g_array_new (FALSE, FALSE, sizeof (ReveTransfer));
  return self;
}

ReveRoute *
reve_route_ref (ReveRoute *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
route_clear (gpointer data)
{
  g_array_unref (((ReveRoute *) data)->transfers);
}

void
reve_route_unref (ReveRoute *self)
{
  g_atomic_rc_box_release_full (self, route_clear);
}

void
reve_route_append_move (ReveRoute *self, ReveMove move)
{
  reve_route_append_transfer (self, (ReveTransfer){ reve_disks_only (move.disk), move.from, move.to,
                                                    1U << move.from | 1U << move.to });
}

void
reve_route_append_transfer (ReveRoute *self, ReveTransfer transfer)
{
  if (transfer.disks == 0 || transfer.from == transfer.to)
    return;

  g_array_append_val (self->transfers, transfer);
  self->length = reve_count_add (self->length, reve_transfer_length (transfer));
}

void
reve_route_append_route (ReveRoute *self, const ReveRoute *other)
{
  g_array_append_vals (self->transfers, other->transfers->data, other->transfers->len);
  self->length = reve_count_add (self->length, other->length);
}

guint64
reve_route_get_length (const ReveRoute *self)
{
  return self->length;
}

const ReveTransfer *
reve_route_get_transfers (const ReveRoute *self, guint *n_transfers)
{
  *n_transfers = self->transfers->len;
  return (const ReveTransfer *) self->transfers->data;
}

void
reve_route_iter_init (ReveRouteIter *iter, const ReveRoute *route)
{
  iter->route = route;
  iter->next_transfer = 0;
  iter->n_pending = 0;
}

/* Unfolds the pending transfers until the topmost is a single move. */
static gboolean
iter_peek (ReveRouteIter *iter, ReveMove *move)
{
  GArray *transfers = iter->route->transfers;

  if (iter->n_pending == 0) {
    if (iter->next_transfer == transfers->len)
      return FALSE;
    iter->pending[iter->n_pending++] =
      g_array_index (transfers, ReveTransfer, iter->next_transfer++);
  }

  ReveTransfer *top = &iter->pending[iter->n_pending - 1];

  while (top->disks & (top->disks - 1)) {
    ReveTransfer stages[REVE_N_STAGES];

    reve_transfer_split_best (*top, stages);
    top[0] = stages[REVE_STAGE_GATHER];
    top[1] = stages[REVE_STAGE_CROSS];
    top[2] = stages[REVE_STAGE_PARK];
    top += 2;
    iter->n_pending += 2;
  }

  *move = (ReveMove){ reve_disks_smallest (top->disks), top->from, top->to };
  return TRUE;
}

gboolean
reve_route_iter_next (ReveRouteIter *iter, ReveMove *move)
{
  if (!iter_peek (iter, move))
    return FALSE;

  iter->n_pending--;
  return TRUE;
}

ReveRoute *
reve_route_new_rejoining (const ReveRoute *self, const ReveMove *walked, guint n_walked)
{
  ReveRoute *rejoining = reve_route_new ();
  ReveRouteIter iter;
  ReveMove next;
  guint n_shared = 0;

  reve_route_iter_init (&iter, self);
  while (n_shared < n_walked && iter_peek (&iter, &next) &&
         reve_move_equal (next, walked[n_shared])) {
    iter.n_pending--;
    n_shared++;
  }

  for (guint i = n_walked; i > n_shared; i--)
    reve_route_append_move (rejoining, reve_move_reverse (walked[i - 1]));
  while (iter.n_pending > 0)
    reve_route_append_transfer (rejoining, iter.pending[--iter.n_pending]);
  if (iter.next_transfer < self->transfers->len)
    g_array_append_vals (rejoining->transfers,
                         &g_array_index (self->transfers, ReveTransfer, iter.next_transfer),
                         self->transfers->len - iter.next_transfer);

  rejoining->length = reve_count_add (self->length - n_shared, n_walked - n_shared);
  return rejoining;
}
