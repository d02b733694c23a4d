#include "config.h"

#include "ui/window/reve-presenter.h"

#include <glib/gi18n.h>

#include "ui/compat/reve-compat.h"

/* Text can be read from the back of a room if about thirty lines fill the screen. The columns leave
 * room for the code beside the board. */
#define LINES_PER_SCREEN 30.0
#define COLUMNS_PER_SCREEN 44.0

#define SCALE_KEY "presentation-scale"
#define SCALE_STEP 0.1
#define LEAST_SCALE 0.5
#define MOST_SCALE 2.0

struct _RevePresenter {
  GObject parent_instance;

  GtkWindow *window;
  ReveSession *session;
  GSettings *settings;
  GtkCssProvider *style;
  guint inhibit_cookie;
};

static GParamSpec *presenting_prop;
static guint step_signal;

G_DEFINE_FINAL_TYPE (RevePresenter, reve_presenter, G_TYPE_OBJECT)

static gboolean
is_presenting (RevePresenter *self)
{
  return reve_session_is_presenting (self->session);
}

static void
fit_text (RevePresenter *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));

  if (!is_presenting (self) || !surface)
    return;

  int size = MIN (gdk_surface_get_height (surface) / LINES_PER_SCREEN,
                  gdk_surface_get_width (surface) / COLUMNS_PER_SCREEN) *
             g_settings_get_double (self->settings, SCALE_KEY);
  g_autofree char *css =
    g_strdup_printf ("window.presenting { font-size: %dpx; }"
                     "window.presenting button image { -gtk-icon-size: %dpx; }",
                     size, size * 3 / 4);

  reve_load_css (self->style, css);
}

static void
watch_size (RevePresenter *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (fit_text), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (fit_text), self,
                           G_CONNECT_SWAPPED);
}

static void
begin (RevePresenter *self)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  GtkApplication *application = gtk_window_get_application (self->window);

  self->style = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gtk_widget_get_display (window),
                                              GTK_STYLE_PROVIDER (self->style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  fit_text (self);
  gtk_widget_add_css_class (window, "presenting");
  if (application)
    self->inhibit_cookie = gtk_application_inhibit (
      application, self->window, GTK_APPLICATION_INHIBIT_IDLE, _ ("A lesson is being presented"));
  gtk_window_fullscreen (self->window);
}

static void
release (RevePresenter *self)
{
  GtkApplication *application = gtk_window_get_application (self->window);

  if (self->style)
    gtk_style_context_remove_provider_for_display (
      gtk_widget_get_display (GTK_WIDGET (self->window)), GTK_STYLE_PROVIDER (self->style));
  if (self->inhibit_cookie != 0 && application)
    gtk_application_uninhibit (application, self->inhibit_cookie);
  g_clear_object (&self->style);
  self->inhibit_cookie = 0;
}

static void
set_presenting (RevePresenter *self, gboolean presenting)
{
  if (presenting == is_presenting (self))
    return;

  reve_session_set_presenting (self->session, presenting);
  if (presenting) {
    begin (self);
  } else {
    release (self);
    gtk_widget_remove_css_class (GTK_WIDGET (self->window), "presenting");
    gtk_window_unfullscreen (self->window);
  }
  g_object_notify_by_pspec (G_OBJECT (self), presenting_prop);
}

/* The desktop can end full screen by itself. */
static void
on_fullscreen_changed (RevePresenter *self)
{
  if (!gtk_window_is_fullscreen (self->window))
    set_presenting (self, FALSE);
}

static gboolean
on_step_key (GtkWidget *window, GVariant *direction, gpointer data)
{
  RevePresenter *self = data;

  if (is_presenting (self))
    g_signal_emit (self, step_signal, 0, g_variant_get_int32 (direction) > 0);
  return is_presenting (self);
}

static gboolean
on_scale_key (GtkWidget *window, GVariant *direction, gpointer data)
{
  RevePresenter *self = data;
  int n_steps = g_variant_get_int32 (direction);
  double scale =
    n_steps == 0 ? 1 : g_settings_get_double (self->settings, SCALE_KEY) + n_steps * SCALE_STEP;

  if (is_presenting (self))
    g_settings_set_double (self->settings, SCALE_KEY, CLAMP (scale, LEAST_SCALE, MOST_SCALE));
  return is_presenting (self);
}

static gboolean
on_escape (GtkWidget *window, GVariant *unused, gpointer data)
{
  gboolean was_presenting = is_presenting (data);

  set_presenting (data, FALSE);
  return was_presenting;
}

static void
listen_for_keys (RevePresenter *self)
{
  /* A clicker must work wherever the focus is. Esc is first offered to the page. */
  static const struct {
    const char *trigger;
    GtkShortcutFunc run;
    int direction;
    GtkPropagationPhase phase;
  } keys[] = {
    { "Page_Down|KP_Page_Down", on_step_key, 1, GTK_PHASE_CAPTURE },
    { "Page_Up|KP_Page_Up", on_step_key, -1, GTK_PHASE_CAPTURE },
    { "<Control>plus|<Control>equal|<Control>KP_Add", on_scale_key, 1, GTK_PHASE_CAPTURE },
    { "<Control>minus|<Control>KP_Subtract", on_scale_key, -1, GTK_PHASE_CAPTURE },
    { "<Control>0|<Control>KP_0", on_scale_key, 0, GTK_PHASE_CAPTURE },
    { "Escape", on_escape, 0, GTK_PHASE_BUBBLE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    GtkEventController *controller = gtk_shortcut_controller_new ();

    gtk_event_controller_set_propagation_phase (controller, keys[i].phase);
    gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                       gtk_callback_action_new (keys[i].run, self, NULL), "i",
                                       keys[i].direction));
    gtk_widget_add_controller (GTK_WIDGET (self->window), controller);
  }
}

static void
reve_presenter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, is_presenting (REVE_PRESENTER (object)));
}

static void
reve_presenter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_presenting (REVE_PRESENTER (object), g_value_get_boolean (value));
}

static void
reve_presenter_dispose (GObject *object)
{
  RevePresenter *self = REVE_PRESENTER (object);

  if (self->style != NULL) {
    release (self);
    reve_session_set_presenting (self->session, FALSE);
  }
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (reve_presenter_parent_class)->dispose (object);
}

static void
reve_presenter_class_init (RevePresenterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = reve_presenter_get_property;
  object_class->set_property = reve_presenter_set_property;
  object_class->dispose = reve_presenter_dispose;

  presenting_prop =
    g_param_spec_boolean ("presenting", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, presenting_prop);

  step_signal = g_signal_new ("step", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
reve_presenter_init (RevePresenter *self)
{
}

RevePresenter *
reve_presenter_new (GtkWindow *window, ReveSession *session, GSettings *settings)
{
  RevePresenter *self = g_object_new (REVE_TYPE_PRESENTER, NULL);

  self->window = window;
  self->session = session;
  self->settings = g_object_ref (settings);
  listen_for_keys (self);
  g_signal_connect_object (window, "realize", G_CALLBACK (watch_size), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreen_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::" SCALE_KEY, G_CALLBACK (fit_text), self,
                           G_CONNECT_SWAPPED);
  return self;
}
