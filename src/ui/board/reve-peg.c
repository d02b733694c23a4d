#include "config.h"

#include "ui/board/reve-peg.h"

#include <glib/gi18n.h>

struct _RevePeg {
  GtkButton parent_instance;

  int index;
  ReveDisks disks;
  char *note;
};

G_DEFINE_FINAL_TYPE (RevePeg, reve_peg, GTK_TYPE_BUTTON)

char *
reve_describe_peg (int peg, ReveDisks disks)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (disks == 0)
    return g_strdup_printf (_ ("Peg %d: empty"), peg + 1);

  for (int disk = reve_disks_largest (disks); disk >= 0; disk--)
    if (disks & reve_disks_only (disk))
      g_string_append_printf (list, "%s%d", list->len > 0 ? ", " : "", disk + 1);

  /* Translators: %s is a list of disks from the bottom up, as in "Peg 2: disks 5, 4". */
  return g_strdup_printf (
    ngettext ("Peg %d: disk %s", "Peg %d: disks %s", reve_disks_count (disks)), peg + 1, list->str);
}

char *
reve_describe_pegs (const RevePosition *position)
{
  GString *pegs = g_string_new (NULL);

  for (int peg = 0; peg < position->n_pegs; peg++) {
    g_autofree char *words = reve_describe_peg (peg, position->pegs[peg]);

    g_string_append_printf (pegs, "%s%s", peg > 0 ? "; " : "", words);
  }

  return g_string_free (pegs, FALSE);
}

static void
update_name (RevePeg *self)
{
  g_autofree char *name = reve_describe_peg (self->index, self->disks);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
update_description (RevePeg *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->note != NULL ? self->note : "", -1);
}

/* GtkButton waits for the key's release or a timeout, and ignores presses in the meantime. */
static void
reve_peg_activate (GtkButton *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
reve_peg_finalize (GObject *object)
{
  g_free (REVE_PEG (object)->note);
  G_OBJECT_CLASS (reve_peg_parent_class)->finalize (object);
}

static void
reve_peg_class_init (RevePegClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_peg_finalize;
  GTK_BUTTON_CLASS (klass)->activate = reve_peg_activate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "peg");
}

static void
reve_peg_init (RevePeg *self)
{
  /* An announcement borrows the description for as long as the focus stays. */
  g_signal_connect_after (self, "notify::has-focus", G_CALLBACK (update_description), NULL);
}

GtkWidget *
reve_peg_new (int index)
{
  RevePeg *self = g_object_new (REVE_TYPE_PEG, NULL);

  self->index = index;
  update_name (self);

  return GTK_WIDGET (self);
}

int
reve_peg_get_index (RevePeg *self)
{
  return self->index;
}

void
reve_peg_update (RevePeg *self, ReveDisks disks, const char *note)
{
  if (self->disks != disks) {
    self->disks = disks;
    update_name (self);
  }

  if (g_strcmp0 (self->note, note) != 0) {
    g_free (self->note);
    self->note = g_strdup (note);

    /* A screen reader would speak the change, ahead of the news that is meant. */
    if (!gtk_widget_has_focus (GTK_WIDGET (self)))
      update_description (self);
  }
}
