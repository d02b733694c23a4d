#include "config.h"

#include "ui/code/reve-language-menu.h"

#include <glib/gi18n.h>

#include "ui/common/reve-drop-down.h"

struct _ReveLanguageMenu {
  AdwBin parent_instance;

  GtkDropDown *list;
};

static GParamSpec *language_prop;

G_DEFINE_FINAL_TYPE (ReveLanguageMenu, reve_language_menu, ADW_TYPE_BIN)

ReveLanguage
reve_language_menu_get_language (ReveLanguageMenu *self)
{
  return gtk_drop_down_get_selected (self->list);
}

static void
notify_language (GObject *self)
{
  g_object_notify_by_pspec (self, language_prop);
}

static void
reve_language_menu_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_static_string (
    value, reve_language_to_string (reve_language_menu_get_language (REVE_LANGUAGE_MENU (object))));
}

static void
reve_language_menu_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_drop_down_set_selected (REVE_LANGUAGE_MENU (object)->list,
                              reve_language_from_string (g_value_get_string (value)));
}

static void
reve_language_menu_class_init (ReveLanguageMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_language_menu_get_property;
  object_class->set_property = reve_language_menu_set_property;

  language_prop =
    g_param_spec_string ("language", NULL, NULL, "pseudocode",
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, language_prop);
}

static void
reve_language_menu_init (ReveLanguageMenu *self)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++)
    gtk_string_list_append (names, reve_name_language (language));

  self->list = GTK_DROP_DOWN (gtk_drop_down_new (G_LIST_MODEL (names), NULL));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->list), _ ("Programming Language"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Programming Language"), -1);
  reve_drop_down_speak_selection (self->list);
  g_signal_connect_swapped (self->list, "notify::selected", G_CALLBACK (notify_language), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

void
reve_language_menu_connect (ReveLanguageMenu *self, GSettings *settings)
{
  g_settings_bind (settings, "code-language", self, "language", G_SETTINGS_BIND_DEFAULT);
}
