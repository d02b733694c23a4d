#include "ui/phases/reve-phase-item.h"

struct _RevePhaseItem {
  GObject parent_instance;

  RevePhase phase;
};

G_DEFINE_FINAL_TYPE (RevePhaseItem, reve_phase_item, G_TYPE_OBJECT)

static void
reve_phase_item_class_init (RevePhaseItemClass *klass)
{
}

static void
reve_phase_item_init (RevePhaseItem *self)
{
}

GListModel *
reve_phase_item_list_new (const RevePhase *phases, int n_phases)
{
  GListStore *list = g_list_store_new (REVE_TYPE_PHASE_ITEM);

  for (int i = 0; i < n_phases; i++) {
    g_autoptr (RevePhaseItem) item = g_object_new (REVE_TYPE_PHASE_ITEM, NULL);

    item->phase = phases[i];
    g_list_store_append (list, item);
  }

  return G_LIST_MODEL (list);
}

const RevePhase *
reve_phase_item_get_phase (RevePhaseItem *self)
{
  return &self->phase;
}
