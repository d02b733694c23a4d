#include "config.h"

#include "ui/code/reve-code-view.h"

#include <glib/gi18n.h>

#include "core/learn/reve-program.h"
#include "core/solver/routes/reve-subproblem.h"
#include "ui/code/reve-call-row.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-code-listing.h"
#include "ui/common/reve-drop-down.h"
#include "ui/phases/reve-phase-follower.h"
#include "ui/phases/reve-step-bar.h"

struct _ReveCodeView {
  GtkBox parent_instance;

  GtkDropDown *language;
  GtkStringList *languages;
  GtkScrolledWindow *listing_window;
  ReveCodeListing *listing;
  GtkScrolledWindow *calls_window;
  GtkListBox *calls;

  ReveSession *session;
  RevePhaseFollower follower;
  int n_pegs_listed; /* 0 if the listing must be made anew */
  guint scroll_tick;
  gboolean is_laid_out;
};

G_DEFINE_FINAL_TYPE (ReveCodeView, reve_code_view, GTK_TYPE_BOX)

static ReveLanguage
get_language (ReveCodeView *self)
{
  return gtk_drop_down_get_selected (self->language);
}

static void
scroll_to (GtkScrolledWindow *window, GtkWidget *content, GtkWidget *part)
{
  graphene_rect_t bounds;

  if (part == NULL || !gtk_widget_compute_bounds (part, content, &bounds))
    return;

  gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (window),
                             bounds.origin.y - bounds.size.height / 2,
                             bounds.origin.y + bounds.size.height * 1.5);
}

/* A tick comes before its frame's layout, so only the second knows where the rows are. */
static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  ReveCodeView *self = REVE_CODE_VIEW (widget);
  const ReveCallStack *stack = reve_phases_get_stack (self->follower.phases);

  if (!self->is_laid_out) {
    self->is_laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }

  scroll_to (self->listing_window, GTK_WIDGET (self->listing),
             GTK_WIDGET (reve_code_listing_get_current (self->listing)));
  if (stack != NULL && stack->n_calls > 0)
    scroll_to (self->calls_window, GTK_WIDGET (self->calls),
               GTK_WIDGET (gtk_list_box_get_row_at_index (self->calls, stack->n_calls - 1)));

  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
show_listing (ReveCodeView *self, const ReveCallStack *stack)
{
  ReveLanguage language = get_language (self);
  int n_pegs = reve_pegs_count (stack->recursion.whole.usable);

  if (n_pegs != self->n_pegs_listed) {
    g_auto (GStrv) lines = reve_program_list (language, n_pegs);

    reve_code_listing_set_lines (self->listing, (const char *const *) lines);
    self->n_pegs_listed = n_pegs;
  }

  reve_code_listing_mark (
    self->listing, reve_program_find_line (language, n_pegs, reve_call_stack_get_current (stack)),
    reve_program_find_line (language, n_pegs, reve_call_stack_get_waiting (stack)));
}

static void
show_calls (ReveCodeView *self, const ReveCallStack *stack)
{
  GtkListBoxRow *row;

  for (int depth = 0; depth < stack->n_calls; depth++) {
    row = gtk_list_box_get_row_at_index (self->calls, depth);
    if (row == NULL) {
      row = g_object_new (REVE_TYPE_CALL_ROW, NULL);
      gtk_list_box_append (self->calls, GTK_WIDGET (row));
    }
    reve_call_row_show (REVE_CALL_ROW (row), stack, depth);
  }

  while ((row = gtk_list_box_get_row_at_index (self->calls, stack->n_calls))) {
    /* The focus returns to the caller, as the program does. */
    if (gtk_widget_is_focus (GTK_WIDGET (row)))
      gtk_widget_grab_focus (stack->n_calls > 0 ? GTK_WIDGET (gtk_list_box_get_row_at_index (
                                                    self->calls, stack->n_calls - 1))
                                                : GTK_WIDGET (self->listing_window));
    gtk_list_box_remove (self->calls, GTK_WIDGET (row));
  }
}

static void
refresh (GtkWidget *widget)
{
  ReveCodeView *self = REVE_CODE_VIEW (widget);
  const ReveCallStack *stack = reve_phases_get_stack (self->follower.phases);

  if (stack == NULL)
    return;

  show_listing (self, stack);
  show_calls (self, stack);
  for (ReveStep step = REVE_STEP_OVER; step <= REVE_STEP_OUT; step++)
    gtk_widget_action_set_enabled (widget, reve_step_to_action (step), stack->n_calls > 0);

  self->is_laid_out = FALSE;
  if (self->scroll_tick == 0)
    self->scroll_tick = gtk_widget_add_tick_callback (widget, scroll_to_current, NULL, NULL);
}

static char *
describe_place (ReveCodeView *self, const ReveCallStack *stack)
{
  const ReveCall *call = reve_call_stack_get_current (stack);

  if (call == NULL)
    return g_strdup (_ ("The program has ended"));

  g_autofree char *written = reve_call_to_string (call);
  g_autofree char *line =
    g_strdup (gtk_label_get_label (reve_code_listing_get_current (self->listing)));

  /* Translators: a call and its next line: "In hanoi(2, A, B, C), next line: if n == 0:". */
  return g_strdup_printf (_ ("In %s, next line: %s"), written, g_strstrip (line));
}

static void
on_stepped (ReveCodeView *self)
{
  const ReveCallStack *stack = reve_phases_get_stack (self->follower.phases);

  if (stack == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  refresh (GTK_WIDGET (self));

  g_autofree char *place = describe_place (self, stack);

  reve_announce (GTK_WIDGET (self), place);
}

static void
take_step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveCodeView *self = REVE_CODE_VIEW (widget);

  reve_planner_stop (reve_session_get_planner (self->session));
  reve_phases_step_line (self->follower.phases, reve_step_from_action (action));
}

static void
on_call_activated (ReveCodeView *self, GtkListBoxRow *row)
{
  reve_planner_stop (reve_session_get_planner (self->session));
  reve_phases_restart_call (self->follower.phases, gtk_list_box_row_get_index (row));
}

static void
copy_program (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveCodeView *self = REVE_CODE_VIEW (widget);
  const ReveCallStack *stack = reve_phases_get_stack (self->follower.phases);

  if (stack == NULL)
    return;

  g_autofree char *program = reve_program_write (get_language (self), stack->recursion.whole);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), program);
  reve_session_tell (self->session, _ ("Copied the whole program"));
}

static void
on_language_changed (ReveCodeView *self)
{
  self->n_pegs_listed = 0;
  refresh (GTK_WIDGET (self));
}

static gboolean
language_from_setting (GValue *value, GVariant *setting, gpointer data)
{
  g_value_set_uint (value, reve_language_from_string (g_variant_get_string (setting, NULL)));
  return TRUE;
}

static GVariant *
language_to_setting (const GValue *value, const GVariantType *type, gpointer data)
{
  return g_variant_new_string (reve_language_to_string (g_value_get_uint (value)));
}

static void
tell_session (ReveCodeView *self)
{
  reve_session_set_shows_code (self->session, gtk_widget_get_mapped (GTK_WIDGET (self)));
}

static void
reve_code_view_dispose (GObject *object)
{
  ReveCodeView *self = REVE_CODE_VIEW (object);

  reve_phase_follower_set_phases (&self->follower, NULL);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (reve_code_view_parent_class)->dispose (object);
}

static void
reve_code_view_class_init (ReveCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_code_view_dispose;

  for (ReveStep step = REVE_STEP_OVER; step <= REVE_STEP_BACK; step++)
    gtk_widget_class_install_action (widget_class, reve_step_to_action (step), NULL, take_step);
  gtk_widget_class_install_action (widget_class, "code.copy", NULL, copy_program);

  g_type_ensure (REVE_TYPE_CODE_LISTING);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/code/reve-code-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, language);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, languages);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, listing_window);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, listing);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, calls_window);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, calls);
  gtk_widget_class_bind_template_callback (widget_class, on_call_activated);
}

static void
reve_code_view_init (ReveCodeView *self)
{
  GtkWidget *steps = reve_step_bar_new (_ ("Run this line, and any call that it makes"),
                                        _ ("Run this line, or enter the call that it makes"),
                                        _ ("Run the rest of the current call"));

  gtk_widget_init_template (GTK_WIDGET (self));
  reve_drop_down_speak_selection (self->language);
  reve_step_bar_add_key (steps, "<Shift>F7", reve_step_to_action (REVE_STEP_BACK));
  gtk_box_append (GTK_BOX (self), steps);
  for (ReveLanguage language = 0; language < REVE_N_LANGUAGES; language++)
    gtk_string_list_append (self->languages, reve_name_language (language));

  reve_phase_follower_init (&self->follower, GTK_WIDGET (self), refresh);
}

GtkWidget *
reve_code_view_new (ReveSession *session, RevePhases *phases, GSettings *settings)
{
  ReveCodeView *self = g_object_new (REVE_TYPE_CODE_VIEW, NULL);

  self->session = g_object_ref (session);
  reve_phase_follower_set_phases (&self->follower, phases);

  g_settings_bind_with_mapping (settings, "code-language", self->language, "selected",
                                G_SETTINGS_BIND_DEFAULT, language_from_setting, language_to_setting,
                                NULL, NULL);
  g_signal_connect_object (self->language, "notify::selected", G_CALLBACK (on_language_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (phases, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (tell_session), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (tell_session), NULL);

  return GTK_WIDGET (self);
}
