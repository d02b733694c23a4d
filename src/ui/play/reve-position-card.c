#include "ui/play/reve-position-card.h"

#include "ui/board/reve-peg.h"
#include "ui/compat/reve-speech.h"

struct _RevePositionCard {
  ReveFocusBox parent_instance;

  GtkLabel *heading;
  RevePositionView *view;
};

G_DEFINE_FINAL_TYPE (RevePositionCard, reve_position_card, REVE_TYPE_FOCUS_BOX)

static void
reve_position_card_class_init (RevePositionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (REVE_TYPE_POSITION_VIEW);
  gtk_widget_class_set_css_name (widget_class, "positioncard");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/play/reve-position-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RevePositionCard, heading);
  gtk_widget_class_bind_template_child (widget_class, RevePositionCard, view);
}

static void
reve_position_card_init (RevePositionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  reve_position_view_fit_snugly (self->view);
}

void
reve_position_card_show (RevePositionCard *self,
                         const char *heading,
                         const RevePosition *position,
                         RevePegNaming naming)
{
  gtk_widget_set_visible (GTK_WIDGET (self), position != NULL);
  if (!position)
    return;

  g_autofree char *pegs = reve_describe_pegs (position, naming);
  g_autofree char *name = g_strjoin (". ", heading, pegs, NULL);

  gtk_label_set_text (self->heading, heading);
  reve_position_view_set_naming (self->view, naming);
  reve_position_view_set_position (self->view, position);
  reve_speech_set_name (GTK_WIDGET (self), name);

  /* Thin disks bear no numbers. */
  reve_speech_set_tooltip (GTK_WIDGET (self), pegs);
}

RevePositionView *
reve_position_card_get_view (RevePositionCard *self)
{
  return self->view;
}
