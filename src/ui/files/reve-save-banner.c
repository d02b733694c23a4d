#include "config.h"

#include "ui/files/reve-save-banner.h"

#include <glib/gi18n.h>

#include "ui/common/reve-announce.h"

/* Most writes are over sooner, and a bar for them would only make the board jump. */
#define PATIENCE_MS 400

struct _ReveSaveBanner {
  GtkBox parent_instance;

  GtkWidget *trouble_bar;
  GtkLabel *trouble;
  GtkWidget *writing_bar;
  GtkLabel *writing;
  GtkWidget *quit_button;

  ReveWrites *writes;
  guint delay_source;
};

G_DEFINE_FINAL_TYPE (ReveSaveBanner, reve_save_banner, GTK_TYPE_BOX)

static void
show_bar (GtkWidget *bar, GtkLabel *label, const char *text)
{
  gboolean is_news = text && !g_str_equal (text, gtk_label_get_text (label));

  gtk_label_set_text (label, text ? text : "");
  gtk_widget_set_visible (bar, text != NULL);
  if (is_news)
    reve_announce (bar, text);
}

static void
show_trouble (ReveSaveBanner *self, GParamSpec *pspec, ReveStore *store)
{
  const char *trouble = reve_store_get_trouble (store);
  /* Translators: %s is a sentence such as "The folder is read-only". */
  g_autofree char *text =
    trouble ? g_strdup_printf (_ ("The game is not being saved. %s."), trouble) : NULL;

  show_bar (self->trouble_bar, self->trouble, text);
}

static void
show_writing (ReveSaveBanner *self)
{
  ReveWrites *writes = self->writes;
  const char *name = reve_writes_get_running (writes);
  gboolean is_awaited = reve_writes_are_awaited (writes);
  g_autofree char *text = NULL;

  if (name)
    text =
      g_strdup_printf (is_awaited ? _ ("Saving “%s” before quitting…") : _ ("Saving “%s”…"), name);

  g_clear_handle_id (&self->delay_source, g_source_remove);
  gtk_widget_set_visible (self->quit_button, is_awaited);
  show_bar (self->writing_bar, self->writing, text);
}

static void
on_delay_over (gpointer user_data)
{
  ReveSaveBanner *self = user_data;

  self->delay_source = 0;
  show_writing (self);
}

static void
on_writes_changed (ReveSaveBanner *self, GParamSpec *pspec, ReveWrites *writes)
{
  if (!reve_writes_get_running (writes) || reve_writes_are_awaited (writes) ||
      gtk_widget_get_visible (self->writing_bar))
    show_writing (self);
  else if (!self->delay_source)
    self->delay_source = g_timeout_add_once (PATIENCE_MS, on_delay_over, self);
}

GtkWidget *
reve_save_banner_new (ReveStore *store)
{
  ReveSaveBanner *self = g_object_new (REVE_TYPE_SAVE_BANNER, NULL);

  self->writes = g_object_ref (reve_session_get_writes (reve_store_get_session (store)));
  g_signal_connect_object (store, "notify::trouble", G_CALLBACK (show_trouble), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->writes, "notify", G_CALLBACK (on_writes_changed), self,
                           G_CONNECT_SWAPPED);
  show_trouble (self, NULL, store);
  return GTK_WIDGET (self);
}

static void
reve_save_banner_dispose (GObject *object)
{
  g_clear_handle_id (&REVE_SAVE_BANNER (object)->delay_source, g_source_remove);
  g_clear_object (&REVE_SAVE_BANNER (object)->writes);
  G_OBJECT_CLASS (reve_save_banner_parent_class)->dispose (object);
}

static void
reve_save_banner_class_init (ReveSaveBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_save_banner_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/files/reve-save-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveSaveBanner, trouble_bar);
  gtk_widget_class_bind_template_child (widget_class, ReveSaveBanner, trouble);
  gtk_widget_class_bind_template_child (widget_class, ReveSaveBanner, writing_bar);
  gtk_widget_class_bind_template_child (widget_class, ReveSaveBanner, writing);
  gtk_widget_class_bind_template_child (widget_class, ReveSaveBanner, quit_button);
}

static void
reve_save_banner_init (ReveSaveBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
