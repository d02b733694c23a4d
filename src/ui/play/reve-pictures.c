#include "config.h"

#include "ui/play/reve-pictures.h"

#include <glib/gi18n.h>

#include "core/generate/reve-techniques.h"
#include "ui/play/reve-position-card.h"

struct _RevePictures {
  GtkBox parent_instance;

  /* Most games need neither, so each is made on first use. */
  RevePositionCard *goal;
  RevePositionCard *aside;

  ReveSession *session;
  int technique_step;
};

G_DEFINE_FINAL_TYPE (RevePictures, reve_pictures, GTK_TYPE_BOX)

static RevePositionView *
show_card (RevePictures *self,
           RevePositionCard **card,
           const char *heading,
           const RevePosition *position)
{
  if (!*card && !position)
    return NULL;

  if (!*card) {
    *card = g_object_new (REVE_TYPE_POSITION_CARD, NULL);
    if (card == &self->aside)
      gtk_widget_add_css_class (GTK_WIDGET (*card), "aside");
    g_object_bind_property (self->session, "look", reve_position_card_get_view (*card), "look",
                            G_BINDING_SYNC_CREATE);
    gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (*card),
                                card == &self->goal ? GTK_WIDGET (self->aside) : NULL);
  }

  reve_position_card_show (*card, heading, position, reve_session_get_naming (self->session));
  return reve_position_card_get_view (*card);
}

static void
show_goal (RevePictures *self)
{
  const RevePosition *goal = &reve_game_get_puzzle (reve_session_get_game (self->session))->goal;

  show_card (self, &self->goal, C_ ("picture", "Goal"),
             reve_position_tower_peg (goal) == REVE_NO_PEG ? goal : NULL);
}

static void
show_technique (RevePictures *self)
{
  int chapter = reve_level_get_chapter (reve_session_get_level (self->session));
  ReveTechniqueStep step = reve_technique_get_step (chapter, self->technique_step);
  g_autofree char *heading =
    /* Translators: over a worked example, as in "Example, 1 of 4". */
    g_strdup_printf (_ ("Example, %d of %d"), self->technique_step + 1,
                     reve_technique_count_steps (chapter));

  reve_position_view_set_puzzle (show_card (self, &self->aside, heading, &step.puzzle.start),
                                 &step.puzzle);
}

static void
show_aside (RevePictures *self)
{
  const ReveMoment *moment = reve_hint_get_moment (reve_session_get_hint (self->session));

  self->technique_step = reve_session_get_technique_step (self->session);
  if (self->technique_step != REVE_NO_TECHNIQUE) {
    show_technique (self);
    return;
  }

  /* Translators: over a picture of a position that the player should try to reach. */
  RevePositionView *view =
    show_card (self, &self->aside, _ ("Aim for this"), moment ? &moment->position : NULL);

  if (moment)
    reve_position_view_set_puzzle (view, &(RevePuzzle){ .start = moment->position });
}

static void
show_both (RevePictures *self)
{
  show_goal (self);
  show_aside (self);
}

static void
follow_technique (RevePictures *self)
{
  if (self->technique_step != reve_session_get_technique_step (self->session))
    show_aside (self);
}

static void
reve_pictures_dispose (GObject *object)
{
  g_clear_object (&REVE_PICTURES (object)->session);

  G_OBJECT_CLASS (reve_pictures_parent_class)->dispose (object);
}

static void
reve_pictures_class_init (RevePicturesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = reve_pictures_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pictures");
}

static void
reve_pictures_init (RevePictures *self)
{
  self->technique_step = REVE_NO_TECHNIQUE;
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
}

void
reve_pictures_connect (RevePictures *self, ReveSession *session)
{
  self->session = g_object_ref (session);
  g_signal_connect_object (reve_session_get_game (session), "replaced", G_CALLBACK (show_goal),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (reve_session_get_hint (session), "notify::moment",
                           G_CALLBACK (show_aside), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_technique), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::naming", G_CALLBACK (show_both), self,
                           G_CONNECT_SWAPPED);
  show_both (self);
}

void
reve_pictures_point_out (RevePictures *self, int disk)
{
  if (self->goal)
    reve_position_view_point_out (reve_position_card_get_view (self->goal), disk);
}
