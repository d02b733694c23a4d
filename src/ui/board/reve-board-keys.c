/* The pegs' number keys, and the keys that work while a peg has the focus. */
#include "config.h"

#include "ui/board/reve-board-private.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* The keypad's digits count, and those of any script. */
static int
peg_of_keyval (guint keyval)
{
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  return digit >= 1 && digit <= REVE_MAX_PEGS ? digit - 1 : REVE_NO_PEG;
}

/* French and Czech keyboards have their digits under Shift, as the keypad does without Num Lock. */
static int
peg_of_key (GdkDisplay *display, guint keyval, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int peg = peg_of_keyval (keyval);
  int n_keys = 0;

  if (peg == REVE_NO_PEG)
    gdk_display_map_keycode (display, keycode, &keys, &keyvals, &n_keys);

  for (int i = 0; i < n_keys && peg == REVE_NO_PEG; i++)
    if (keys[i].level <= 1)
      peg = peg_of_keyval (keyvals[i]);

  return peg;
}

static gboolean
on_scope_key (ReveBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int peg;

  if (state & COMMAND_MODIFIERS || !gtk_widget_get_mapped (widget) ||
      !reve_board_takes_input (self))
    return GDK_EVENT_PROPAGATE;

  peg = peg_of_key (gtk_widget_get_display (widget), keyval, keycode);
  if (peg == REVE_NO_PEG)
    return GDK_EVENT_PROPAGATE;

  reve_board_choose_peg (self, peg);
  return GDK_EVENT_STOP;
}

void
reve_board_listen_for_keys (ReveBoard *self, GtkWidget *scope)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_scope_key), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (scope, keys);
}

static gboolean
on_peg_key (ReveBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  if (state & COMMAND_MODIFIERS)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape)
    return reve_board_put_back (self);

  if (keyval == GDK_KEY_End)
    return reve_board_lift_largest (self);

  /* Past the last peg, the focus would land on whatever happens to lie that way. */
  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right) {
    gtk_widget_child_focus (GTK_WIDGET (self),
                            keyval == GDK_KEY_Left ? GTK_DIR_LEFT : GTK_DIR_RIGHT);
    return GDK_EVENT_STOP;
  }

  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
    return reve_board_resize_lift (self, keyval == GDK_KEY_Down, (state & GDK_SHIFT_MASK) != 0);

  return GDK_EVENT_PROPAGATE;
}

void
reve_board_init_keys (ReveBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_peg_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
