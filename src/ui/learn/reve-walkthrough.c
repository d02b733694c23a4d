#include "config.h"

#include "ui/learn/reve-walkthrough.h"

#include <glib/gi18n.h>

#include "core/learn/reve-split-plan.h"
#include "core/solver/routes/reve-subproblem.h"
#include "ui/code/reve-language-menu.h"
#include "ui/code/reve-listing.h"
#include "ui/code/reve-peg-roles.h"
#include "ui/common/reve-announce.h"
#include "ui/learn/reve-figure.h"
#include "ui/learn/reve-prose.h"

/* The captions name these sizes. */
static const ReveSplitPlan plans[] = {
  [REVE_WALKTHROUGH_FAITH] = { 3, 4, 3 },
  [REVE_WALKTHROUGH_NUMBERING] = { 4, 6, 3 },
};

struct _ReveWalkthrough {
  AdwBin parent_instance;

  ReveWalkthroughKind kind;
  ReveGame *game;
  ReveCallStack stack;
  int step;

  ReveListing *listing;
  RevePegRoles *roles;
  ReveBoard *board;
  ReveProse *caption;
  GtkButton *next_button;
  ReveLanguageMenu *language;
  GtkActionable *code_button;
};

G_DEFINE_FINAL_TYPE (ReveWalkthrough, reve_walkthrough, ADW_TYPE_BIN)

static char *
write_unbroken (const ReveCall *call)
{
  g_autofree char *written = reve_call_to_string (call);
  GString *text = g_string_new (written);

  g_string_replace (text, " ", "\u00a0", 0);
  return g_string_free (text, FALSE);
}

/* Each of these two takes the stack to the step, and returns its caption. */
static char *
go_to_faith (ReveWalkthrough *self)
{
  static const char *const captions[1 + REVE_WALKTHROUGH_STEPS] = {
    N_ ("The function has four disks, and is about to call itself for three. Do not follow that "
        "call. Trust it."),
    N_ ("Somehow, the call has put three disks on the spare. Disk 4 is free, and the target is "
        "empty."),
    N_ ("Disk 4 has crossed. It is the largest, so it is in the way of no other disk."),
    N_ ("The last call has brought the three disks on top. If three disks work, so do four."),
  };

  for (int i = 0; i <= self->step; i++)
    reve_call_stack_step_over (&self->stack);

  return g_markup_escape_text (_ (captions[self->step]), -1);
}

static char *
go_to_numbering (ReveWalkthrough *self)
{
  ReveSplitPlan plan = plans[self->kind];
  int n = MAX (self->step, 1);

  /* hanoi() first moves its nth disk when it has cleared the others off it. */
  reve_call_stack_seek (&self->stack,
                        reve_split_plan_get_cost (plan).stage_lengths[REVE_STAGE_PARK] +
                          (1U << (n - 1)) - 1);

  const ReveCall *call = reve_call_stack_get_current (&self->stack);
  g_autofree char *written = write_unbroken (call);
  ReveMove move = { plan.split + n - 1, call->phase.transfer.from, call->phase.transfer.to };

  reve_board_set_hint (self->board, self->step > 0 ? &move : NULL);
  reve_board_set_bad_move (self->board, self->step > 0 ? NULL : &move);

  if (self->step == 0)
    /* Translators: %s is a call, as in "hanoi(1, A, D, C)". */
    return g_markup_printf_escaped (_ ("The crossing’s first move is made by <tt>%s</tt>. Printing "
                                       "its <tt>n</tt> would name disk 1, which is parked on B."),
                                    written);

  /* Translators: as in "In hanoi(2, A, C, D), n is 2. With k = 3 disks parked, it moves disk k + n
   * = 5." */
  return g_markup_printf_escaped (_ ("In <tt>%s</tt>, <tt>n</tt> is %d. With <tt>k</tt> = 3 disks "
                                     "parked, it moves disk <tt>k + n</tt> = <b>%d</b>."),
                                  written, n, move.disk + 1);
}

static void
show_listing (ReveWalkthrough *self)
{
  reve_listing_show (self->listing, &self->stack, reve_language_menu_get_language (self->language));
}

static void
show_step (ReveWalkthrough *self, int step)
{
  ReveTransfer whole;
  ReveDisks disks;
  RevePegs pegs;

  self->step = step;
  reve_puzzle_as_program (reve_game_get_puzzle (self->game), &whole);
  reve_call_stack_init (&self->stack, whole);
  reve_prose_take_markup (self->caption, self->kind == REVE_WALKTHROUGH_FAITH
                                           ? go_to_faith (self)
                                           : go_to_numbering (self));

  reve_game_seek (self->game, (gint64) reve_call_stack_count_moves (&self->stack));
  reve_call_stack_get_outside (&self->stack, &disks, &pegs);
  reve_board_set_dimmed (self->board, disks, pegs);
  reve_peg_roles_set_stack (self->roles, &self->stack);
  show_listing (self);
  gtk_button_set_label (self->next_button,
                        step < REVE_WALKTHROUGH_STEPS ? _ ("Next Step") : _ ("Start Over"));
}

static void
announce (ReveWalkthrough *self)
{
  g_autofree char *news = reve_prose_speak (self->caption);

  reve_announce (GTK_WIDGET (self), news);
}

static void
advance (ReveWalkthrough *self)
{
  show_step (self, (self->step + 1) % (1 + REVE_WALKTHROUGH_STEPS));
  announce (self);
}

static void
reve_walkthrough_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), REVE_TYPE_WALKTHROUGH);
  g_clear_object (&REVE_WALKTHROUGH (object)->game);

  G_OBJECT_CLASS (reve_walkthrough_parent_class)->dispose (object);
}

static void
reve_walkthrough_class_init (ReveWalkthroughClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_walkthrough_dispose;
  g_type_ensure (REVE_TYPE_LISTING);
  g_type_ensure (REVE_TYPE_PEG_ROLES);
  gtk_widget_class_set_template_from_resource (widget_class, "/reve/learn/reve-walkthrough.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, listing);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, roles);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, board);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, caption);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, next_button);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, language);
  gtk_widget_class_bind_template_child (widget_class, ReveWalkthrough, code_button);
  gtk_widget_class_bind_template_callback (widget_class, advance);
  gtk_widget_class_bind_template_callback (widget_class, show_listing);
}

static void
reve_walkthrough_init (ReveWalkthrough *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
reve_walkthrough_new (ReveWalkthroughKind kind)
{
  ReveWalkthrough *self = g_object_new (REVE_TYPE_WALKTHROUGH, NULL);
  RevePuzzle puzzle = reve_puzzle_classic (plans[kind].n_pegs, plans[kind].n_disks);

  self->kind = kind;
  self->game = reve_game_new (&puzzle);
  reve_game_replace (self->game, reve_split_plan_to_game (plans[kind]));
  reve_board_set_naming (self->board, REVE_PEGS_LETTERED);
  reve_board_set_game (self->board, self->game);
  reve_figure_offer_code (self->code_button, &puzzle);
  show_step (self, 0);

  return GTK_WIDGET (self);
}

void
reve_walkthrough_demonstrate (GtkWidget *figure, int step)
{
  show_step (REVE_WALKTHROUGH (figure), step);
  if (step > 0)
    announce (REVE_WALKTHROUGH (figure));
}
