#include "ui/learn/reve-prose.h"

#include "ui/learn/reve-figure.h"

enum {
  PROP_MARKUP = 1,
};

G_DEFINE_TYPE (ReveProse, reve_prose, ADW_TYPE_BIN)

static GtkLabel *
get_label (ReveProse *self)
{
  return GTK_LABEL (adw_bin_get_child (ADW_BIN (self)));
}

char *
reve_prose_speak (ReveProse *self)
{
  if (REVE_PROSE_GET_CLASS (self)->speak != NULL)
    return REVE_PROSE_GET_CLASS (self)->speak (gtk_label_get_label (get_label (self)));

  /* Code is read as words: "best split". */
  return g_strdelimit (g_strdup (gtk_label_get_text (get_label (self))), "\n_", ' ');
}

void
reve_prose_take_markup (ReveProse *self, char *markup)
{
  reve_figure_take_text (get_label (self), markup);
  reve_figure_take_accessible (GTK_WIDGET (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                               reve_prose_speak (self));
}

static void
reve_prose_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  reve_prose_take_markup (REVE_PROSE (object), g_value_dup_string (value));
}

static void
reve_prose_class_init (ReveProseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = reve_prose_set_property;
  g_object_class_install_property (
    object_class, PROP_MARKUP,
    g_param_spec_string ("markup", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  /* A bin would leave the focus to its child. */
  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus;
  gtk_widget_class_set_css_name (widget_class, "learn-prose");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
reve_prose_init (ReveProse *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_LABEL, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, "use-markup", TRUE, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 6,
                                   "xalign", 0.0F, "yalign", 0.0F, NULL));
}
