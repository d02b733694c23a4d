#include "config.h"

#include "ui/board/reve-peg.h"

#include <glib/gi18n.h>

#include "ui/compat/reve-speech.h"

#define LONGEST_RUN_READ_OUT 10

struct _RevePeg {
  GtkButton parent_instance;

  int index;
  ReveDisks disks;
  RevePegNaming naming;
};

G_DEFINE_FINAL_TYPE (RevePeg, reve_peg, GTK_TYPE_BUTTON)

static char *
describe_peg (int peg, ReveDisks disks, RevePegNaming naming, int longest_run)
{
  const char *name = reve_name_peg (peg, naming);
  g_autoptr (GString) list = g_string_new (NULL);

  if (disks == 0)
    return g_strdup_printf (_ ("Peg %s: empty"), name);

  for (ReveDisks left = disks; left != 0;) {
    int disk = reve_disks_largest (left);
    int end = reve_disks_largest (~left & reve_disks_first (disk)) + 1;

    g_string_append (list, list->len > 0 ? ", " : "");
    if (disk - end < longest_run) {
      g_string_append_printf (list, "%d", disk + 1);
      end = disk;
    } else {
      /* Translators: a run of disks, as in "Peg 1: disks 64 down to 1". */
      g_string_append_printf (list, _ ("%d down to %d"), disk + 1, end + 1);
    }
    left &= reve_disks_first (end);
  }

  /* Translators: the second %s lists disks from the bottom up, as in "Peg 2: disks 5, 4". */
  return g_strdup_printf (
    ngettext ("Peg %s: disk %s", "Peg %s: disks %s", reve_disks_count (disks)), name, list->str);
}

char *
reve_describe_peg (int peg, ReveDisks disks, RevePegNaming naming)
{
  return describe_peg (peg, disks, naming, REVE_MAX_DISKS);
}

static char *
describe_pegs (const RevePosition *position, RevePegNaming naming, int longest_run)
{
  GString *pegs = g_string_new (NULL);

  for (int peg = 0; peg < position->n_pegs; peg++) {
    g_autofree char *words = describe_peg (peg, position->pegs[peg], naming, longest_run);

    g_string_append_printf (pegs, "%s%s", peg > 0 ? "; " : "", words);
  }

  return g_string_free (pegs, FALSE);
}

char *
reve_describe_pegs (const RevePosition *position, RevePegNaming naming)
{
  return describe_pegs (position, naming, REVE_MAX_DISKS);
}

char *
reve_summarize_pegs (const RevePosition *position, RevePegNaming naming)
{
  return describe_pegs (position, naming, LONGEST_RUN_READ_OUT);
}

char *
reve_list_pegs (RevePegs pegs, RevePegNaming naming)
{
  GString *list = g_string_new (NULL);

  for (int peg = 0; peg < REVE_MAX_PEGS; peg++)
    if (pegs >> peg & 1)
      g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", reve_name_peg (peg, naming));

  return g_string_free (list, FALSE);
}

static void
update_name (RevePeg *self)
{
  g_autofree char *name = reve_describe_peg (self->index, self->disks, self->naming);

  reve_speech_set_name (GTK_WIDGET (self), name);
}

/* GtkButton waits for the key's release or a timeout, and ignores presses in the meantime. */
static void
reve_peg_activate (GtkButton *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
reve_peg_class_init (RevePegClass *klass)
{
  GTK_BUTTON_CLASS (klass)->activate = reve_peg_activate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "peg");
}

static void
reve_peg_init (RevePeg *self)
{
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
reve_peg_update (RevePeg *self, ReveDisks disks, RevePegNaming naming, const char *note)
{
  if (self->disks != disks || self->naming != naming) {
    self->disks = disks;
    self->naming = naming;
    update_name (self);
  }

  reve_speech_set_description (GTK_WIDGET (self), note);
}
