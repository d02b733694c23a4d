/* The ways into the nodes of the four-peg search, from which their cost vectors follow.
 *
 * Each node has a list, and the lists share a store of small pages.
 */
#pragma once

#include "core/solver/limits/reve-budget.h"

#define REVE_ARRIVALS_PER_PAGE 30

/* A large disk has crossed this pair at this cost, with the small disks arranged so. */
typedef struct {
  guint arrangement : 12;
  guint pair : 4;
  guint cost : 8;
  guint lowered_pairs : 8; /* a bit for each vector of the node that it may have lowered */
} ReveArrival;

typedef struct {
  guint32 next;
  guint32 n_arrivals;
  ReveArrival arrivals[REVE_ARRIVALS_PER_PAGE];
} ReveArrivalPage;

/* Page 0 stays empty and ends every list, so all zeros is an empty list. */
typedef struct {
  guint32 first;
  guint32 last;
} ReveArrivalList;

/* Starts as zeros. */
typedef struct {
  ReveBlock pages;
  atomic_uint n_pages;
} ReveArrivalStore;

/* Makes room for more pages. No other thread may be using the store. */
gboolean reve_arrival_store_reserve (ReveArrivalStore *self, ReveBudget *budget, guint n_more);

/* Gives a list room for more arrivals, unless the room that was reserved has run out. Threads may
 * extend different lists at the same time. */
gboolean reve_arrival_store_extend (ReveArrivalStore *self, ReveArrivalList *list, guint n_more);

/* Fills the room that the list has just been given. */
void reve_arrival_store_append (const ReveArrivalStore *self,
                                ReveArrivalList *list,
                                const ReveArrival *arrivals,
                                guint n_arrivals);

static inline ReveArrivalPage *
reve_arrival_store_get_page (const ReveArrivalStore *self, guint32 number)
{
  return (ReveArrivalPage *) self->pages.data + number;
}
