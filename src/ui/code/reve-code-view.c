#include "config.h"

#include "ui/code/reve-code-view.h"

#include <glib/gi18n.h>

#include "ui/code/reve-call-row.h"
#include "ui/code/reve-language-menu.h"
#include "ui/code/reve-listing.h"
#include "ui/common/reve-announce.h"
#include "ui/common/reve-fit-bin.h"
#include "ui/phases/reve-phase-follower.h"
#include "ui/phases/reve-step-bar.h"

struct _ReveCodeView {
  GtkBox parent_instance;

  ReveLanguageMenu *language;
  GtkScrolledWindow *listing_window;
  ReveListing *listing;
  GtkWidget *heading;
  GtkScrolledWindow *calls_window;
  GtkListBox *calls;

  ReveSession *session;
  RevePhaseFollower follower;
  guint scroll_tick;
  gboolean is_laid_out;
};

G_DEFINE_FINAL_TYPE (ReveCodeView, reve_code_view, GTK_TYPE_BOX)

static ReveLanguage
get_language (ReveCodeView *self)
{
  return reve_language_menu_get_language (self->language);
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

/* Room for the whole listing and the deepest stack, so that the text keeps its size as calls come
 * and go. */
static void
reserve_room (ReveCodeView *self, const ReveCallStack *stack)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (self->calls, 0));
  int listing_height = -1;
  int height = -1;

  if (reve_session_is_presenting (self->session)) {
    gtk_widget_measure (GTK_WIDGET (self->listing), GTK_ORIENTATION_VERTICAL, -1, NULL,
                        &listing_height, NULL, NULL);
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    height *= reve_call_stack_get_most_calls (stack);
  }

  gtk_widget_set_size_request (GTK_WIDGET (self->listing_window), -1, listing_height);
  gtk_widget_set_size_request (GTK_WIDGET (self->calls), -1, height);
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
             GTK_WIDGET (reve_listing_get_current (self->listing)));
  if (stack != NULL && stack->n_calls > 0) {
    reserve_room (self, stack);
    scroll_to (self->calls_window, GTK_WIDGET (self->calls),
               GTK_WIDGET (gtk_list_box_get_row_at_index (self->calls, stack->n_calls - 1)));
  }

  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
follow_layout (ReveCodeView *self)
{
  self->is_laid_out = FALSE;
  if (self->scroll_tick == 0 && self->session != NULL)
    self->scroll_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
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
    reve_call_row_show (REVE_CALL_ROW (row), stack, depth, get_language (self));
  }

  while ((row = gtk_list_box_get_row_at_index (self->calls, stack->n_calls))) {
    /* The focus returns to the caller, as the program does. */
    if (gtk_widget_is_focus (GTK_WIDGET (row)))
      gtk_widget_grab_focus (stack->n_calls > 0 ? GTK_WIDGET (gtk_list_box_get_row_at_index (
                                                    self->calls, stack->n_calls - 1))
                                                : GTK_WIDGET (self->listing));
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

  reve_listing_show (self->listing, stack, get_language (self));
  show_calls (self, stack);
  for (ReveStep step = REVE_STEP_OVER; step <= REVE_STEP_OUT; step++)
    gtk_widget_action_set_enabled (widget, reve_step_to_action (step), stack->n_calls > 0);

  /* Home goes to the first move, which does nothing while the program has made none. */
  gtk_widget_action_set_enabled (
    widget, "code.restart",
    stack->n_calls > 1 ||
      (stack->n_calls == 1 && stack->calls[0].statement != REVE_STATEMENT_TEST));
  follow_layout (self);
}

static char *
describe_place (ReveCodeView *self, const ReveCallStack *stack)
{
  const ReveCall *call = reve_call_stack_get_current (stack);

  if (call == NULL)
    return g_strdup (_ ("The program has ended"));

  g_autofree char *written = reve_call_to_string (call);
  g_autofree char *line = g_strdup (gtk_label_get_label (reve_listing_get_current (self->listing)));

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
restart_program (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ReveCodeView *self = REVE_CODE_VIEW (widget);

  reve_planner_stop (reve_session_get_planner (self->session));
  reve_phases_restart_call (self->follower.phases, 0);
}

/* In front of a class nothing scrolls: what would not fit is drawn smaller. */
static void
follow_session (ReveCodeView *self)
{
  GtkPolicyType policy =
    reve_session_is_presenting (self->session) ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC;

  gtk_scrolled_window_set_policy (self->listing_window, GTK_POLICY_NEVER, policy);
  gtk_scrolled_window_set_policy (self->calls_window, GTK_POLICY_NEVER, policy);
}

static void
reve_code_view_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (reve_code_view_parent_class)->css_changed (widget, change);
  follow_layout (REVE_CODE_VIEW (widget));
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
  widget_class->css_changed = reve_code_view_css_changed;

  for (ReveStep step = REVE_STEP_OVER; step <= REVE_STEP_BACK; step++)
    gtk_widget_class_install_action (widget_class, reve_step_to_action (step), NULL, take_step);
  gtk_widget_class_install_action (widget_class, "code.copy", NULL, copy_program);
  gtk_widget_class_install_action (widget_class, "code.restart", NULL, restart_program);

  g_type_ensure (REVE_TYPE_FIT_BIN);
  g_type_ensure (REVE_TYPE_LANGUAGE_MENU);
  g_type_ensure (REVE_TYPE_LISTING);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/code/reve-code-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, language);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, listing_window);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, listing);
  gtk_widget_class_bind_template_child (widget_class, ReveCodeView, heading);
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

  /* As the rows under it do. */
  gtk_widget_set_direction (self->heading, GTK_TEXT_DIR_LTR);
  for (GtkWidget *label = gtk_widget_get_first_child (self->heading); label != NULL;
       label = gtk_widget_get_next_sibling (label))
    gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);

  reve_step_bar_add_key (steps, "<Shift>F7", reve_step_to_action (REVE_STEP_BACK));
  reve_step_bar_add_key (steps, "Home|KP_Home", "code.restart");
  gtk_box_append (GTK_BOX (self), steps);

  reve_phase_follower_init (&self->follower, GTK_WIDGET (self), refresh);
}

GtkWidget *
reve_code_view_new (ReveSession *session, RevePhases *phases, GSettings *settings)
{
  ReveCodeView *self = g_object_new (REVE_TYPE_CODE_VIEW, NULL);

  self->session = g_object_ref (session);
  reve_phase_follower_set_phases (&self->follower, phases);

  reve_language_menu_connect (self->language, settings);
  g_signal_connect_object (self->language, "notify::language", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (phases, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);

  return GTK_WIDGET (self);
}
