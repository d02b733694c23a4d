#include "config.h"

#include "ui/files/reve-list-note.h"

#include <glib/gi18n.h>

#include "core/puzzle/reve-words.h"
#include "model/class/reve-assignment.h"
#include "ui/common/reve-dialogs.h"

struct _ReveListNote {
  AdwBin parent_instance;

  GtkLabel *verdict;
  GtkLabel *reading;
  char *feedback;
  GStrv assumptions;
};

G_DEFINE_FINAL_TYPE (ReveListNote, reve_list_note, ADW_TYPE_BIN)

static void
dismiss (ReveListNote *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
show_details (ReveListNote *self)
{
  reve_show_points (GTK_WIDGET (self), _ ("About This List"), self->feedback,
                    (const char *const *) self->assumptions);
}

/* The board shows why a move is illegal. */
static char *
describe_verdict (const ReveMarking *marking)
{
  const ReveListFault *fault = marking->list->fault;
  g_autofree char *number = reve_count_to_string (fault ? fault->number : 0);

  if (fault)
    return g_strdup_printf (_ ("Move %s, on line %u, is illegal"), number, fault->line);

  const char *sentence =
    marking->status == REVE_MARKING_TOO_LONG ? marking->feedback[0] : marking->verdict;

  return g_strndup (sentence, strlen (sentence) - g_str_has_suffix (sentence, "."));
}

static char *
describe_puzzle (const ReveCheckedList *list, const ReveAssignment *assignment)
{
  ReveAssignment guessed = { *reve_timeline_get_puzzle (list->timeline) };
  gboolean is_stated = reve_assignment_is_stated (assignment);
  g_autofree char *puzzle = reve_assignment_describe (is_stated ? assignment : &guessed);

  /* Translators: %s is a puzzle, such as "10 disks on 4 pegs, from A to D". */
  return g_strdup_printf (is_stated ? _ ("Assignment: %s") : _ ("No assignment; read as %s"),
                          puzzle);
}

void
reve_list_note_show (ReveListNote *self,
                     const ReveMarking *marking,
                     const ReveAssignment *assignment)
{
  g_autofree char *verdict = describe_verdict (marking);
  g_autofree char *puzzle = describe_puzzle (marking->list, assignment);

  g_free (self->feedback);
  g_strfreev (self->assumptions);
  self->feedback =
    *marking->feedback ? g_strjoinv (" ", marking->feedback) : g_strdup (marking->verdict);
  self->assumptions = g_strdupv (marking->list->assumptions);

  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->reading, puzzle);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

ReveListNote *
reve_list_note_new (ReveGame *game)
{
  ReveListNote *self = g_object_new (REVE_TYPE_LIST_NOTE, NULL);

  g_signal_connect_object (game, "replaced", G_CALLBACK (dismiss), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "moves-changed", G_CALLBACK (dismiss), self, G_CONNECT_SWAPPED);
  return self;
}

static void
reve_list_note_finalize (GObject *object)
{
  ReveListNote *self = REVE_LIST_NOTE (object);

  g_free (self->feedback);
  g_strfreev (self->assumptions);
  G_OBJECT_CLASS (reve_list_note_parent_class)->finalize (object);
}

static void
reve_list_note_class_init (ReveListNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = reve_list_note_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/files/reve-list-note.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveListNote, verdict);
  gtk_widget_class_bind_template_child (widget_class, ReveListNote, reading);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
  gtk_widget_class_bind_template_callback (widget_class, show_details);
}

static void
reve_list_note_init (ReveListNote *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
