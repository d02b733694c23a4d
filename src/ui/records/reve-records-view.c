#include "config.h"

#include "ui/records/reve-records-view.h"

#include <glib/gi18n.h>

#include "core/generate/reve-origin-words.h"
#include "core/puzzle/reve-words.h"
#include "ui/play/reve-clock-label.h"

#define MOST_OTHER_PUZZLES 50
#define MOST_TRIVIAL_DISKS 2
#define MOST_TRIVIAL_MOVES 3
#define GROUP_GAP 18

struct _ReveRecordsView {
  GtkBox parent_instance;

  GtkToggleButton *aided_button;
  AdwClamp *list;
  GtkWidget *empty;
  GtkLabel *empty_title;
  GtkLabel *empty_reason;

  ReveSession *session;
  ReveRecords *records;
};

G_DEFINE_FINAL_TYPE (ReveRecordsView, reve_records_view, GTK_TYPE_BOX)

static void
on_play_clicked (GtkWidget *button, const RevePuzzleRecord *record)
{
  ReveRecordsView *self =
    REVE_RECORDS_VIEW (gtk_widget_get_ancestor (button, REVE_TYPE_RECORDS_VIEW));
  ReveGameState *state = reve_game_state_new (&record->puzzle);

  state->seed = record->seed;
  if (record->origin.kind == REVE_ORIGIN_QUICK)
    state->origin = record->origin;
  reve_session_open (self->session, state);
}

static char *
describe_puzzle (const RevePuzzleRecord *record)
{
  int n_disks = record->puzzle.start.n_disks;
  int n_pegs = record->puzzle.start.n_pegs;
  g_autofree char *quick_game = reve_name_origin (record->origin);

  if (reve_puzzle_is_classic (&record->puzzle))
    return g_strdup_printf (ngettext ("%d disk", "%d disks", n_disks), n_disks);

  if (quick_game && record->origin.kind == REVE_ORIGIN_QUICK)
    return g_steal_pointer (&quick_game);

  if (record->seed != 0)
    /* Translators: the first number is the seed of the scramble. */
    return g_strdup_printf (
      ngettext ("Scramble %u: %d disk on %d pegs", "Scramble %u: %d disks on %d pegs", n_disks),
      record->seed, n_disks, n_pegs);

  return g_strdup_printf (
    ngettext ("Custom: %d disk on %d pegs", "Custom: %d disks on %d pegs", n_disks), n_disks,
    n_pegs);
}

static char *
describe_results (const RevePuzzleRecord *record)
{
  g_autofree char *moves = reve_describe_length (record->n_moves);
  g_autofree char *time = reve_describe_time (record->clock_ms);

  if (record->clock_ms == 0)
    return g_steal_pointer (&moves);

  /* Translators: a record, as in "33 moves · best time 1:05". */
  return g_strdup_printf (_ ("%s · best time %s"), moves, time);
}

static void
free_record (gpointer record, GClosure *closure)
{
  g_free (record);
}

static void
add_row (AdwPreferencesGroup *group, const RevePuzzleRecord *record)
{
  g_autoptr (GtkBuilder) builder =
    gtk_builder_new_from_resource ("/reve/records/reve-record-row.ui");
  GObject *row = gtk_builder_get_object (builder, "row");
  ReveRules rules = record->puzzle.rules;
  g_autofree char *puzzle = describe_puzzle (record);
  g_autofree char *title =
    g_strjoin (" · ", puzzle, reve_rules_are_free (rules) ? NULL : reve_name_rules (rules), NULL);
  g_autofree char *subtitle = describe_results (record);

  g_object_set (row, "title", title, "subtitle", subtitle, NULL);
  g_object_set (gtk_builder_get_object (builder, "perfect"), "visible", record->perfect, NULL);
  g_signal_connect_data (gtk_builder_get_object (builder, "play"), "clicked",
                         G_CALLBACK (on_play_clicked), g_memdup2 (record, sizeof *record),
                         free_record, 0);
  adw_preferences_group_add (group, GTK_WIDGET (row));
}

static AdwPreferencesGroup *
add_group (GtkBox *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (page, GTK_WIDGET (group));
  return group;
}

/* Such a puzzle leaves nothing to do better. */
static gboolean
is_trivial (const RevePuzzleRecord *record)
{
  return record->puzzle.start.n_disks <= MOST_TRIVIAL_DISKS ||
         record->n_moves <= MOST_TRIVIAL_MOVES;
}

/* Each of these two returns whether it found any records. */
static gboolean
add_classic_puzzles (GtkBox *page, GArray *book, gboolean aided, int n_pegs)
{
  g_autofree char *title = g_strdup_printf (ngettext ("%d Peg", "%d Pegs", n_pegs), n_pegs);
  AdwPreferencesGroup *group = NULL;

  for (int n_disks = 1; n_disks <= reve_game_max_disks (n_pegs, REVE_RULES_FREE); n_disks++) {
    RevePuzzle puzzle = reve_puzzle_classic (n_pegs, n_disks);
    const RevePuzzleRecord *record = reve_record_book_find (book, &puzzle, aided);

    if (!record || is_trivial (record))
      continue;

    if (!group)
      group = add_group (page, title);
    add_row (group, record);
  }

  return group != NULL;
}

static gboolean
add_other_puzzles (GtkBox *page, GArray *book, gboolean aided)
{
  AdwPreferencesGroup *group = NULL;

  for (guint i = book->len, n_rows = 0; i > 0 && n_rows < MOST_OTHER_PUZZLES; i--) {
    const RevePuzzleRecord *record = &g_array_index (book, RevePuzzleRecord, i - 1);

    if (record->aided != aided || is_trivial (record) || reve_puzzle_is_classic (&record->puzzle) ||
        record->origin.kind == REVE_ORIGIN_LEVEL || record->origin.kind == REVE_ORIGIN_DAILY)
      continue;

    if (n_rows++ == 0)
      group = add_group (page, _ ("Recent Scrambles and Custom Puzzles"));
    add_row (group, record);
  }

  return group != NULL;
}

static void
show_records (ReveRecordsView *self)
{
  GArray *book = reve_records_get_results (self->records)->records;
  gboolean aided = gtk_toggle_button_get_active (self->aided_button);
  GtkBox *page = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GROUP_GAP));
  gboolean has_any = FALSE;

  for (int n_pegs = REVE_MIN_PEGS; n_pegs <= REVE_MAX_PEGS; n_pegs++)
    has_any |= add_classic_puzzles (page, book, aided, n_pegs);
  has_any |= add_other_puzzles (page, book, aided);

  adw_clamp_set_child (self->list, GTK_WIDGET (page));
  gtk_widget_set_visible (self->empty, !has_any);
  gtk_label_set_label (self->empty_title, aided ? _ ("No Games With Help") : _ ("No Records Yet"));
  gtk_label_set_label (self->empty_reason,
                       aided
                         ? _ ("Games that you win with help are kept here, apart from the others.")
                         : _ ("Solve a puzzle of three disks or more on your own, and your best "
                              "moves and time appear here. Undo is not help."));
}

GtkWidget *
reve_records_view_new (ReveSession *session, ReveRecords *records)
{
  ReveRecordsView *self = g_object_new (REVE_TYPE_RECORDS_VIEW, NULL);

  self->session = g_object_ref (session);
  self->records = g_object_ref (records);
  g_signal_connect_swapped (records, "notify::results", G_CALLBACK (show_records), self);
  show_records (self);
  return GTK_WIDGET (self);
}

static void
reve_records_view_dispose (GObject *object)
{
  ReveRecordsView *self = REVE_RECORDS_VIEW (object);

  if (self->records)
    g_signal_handlers_disconnect_by_data (self->records, self);

  g_clear_object (&self->records);
  g_clear_object (&self->session);
  G_OBJECT_CLASS (reve_records_view_parent_class)->dispose (object);
}

static void
reve_records_view_class_init (ReveRecordsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = reve_records_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/reve/records/reve-records-view.ui");
  gtk_widget_class_bind_template_child (widget_class, ReveRecordsView, aided_button);
  gtk_widget_class_bind_template_child (widget_class, ReveRecordsView, empty);
  gtk_widget_class_bind_template_child (widget_class, ReveRecordsView, empty_title);
  gtk_widget_class_bind_template_child (widget_class, ReveRecordsView, empty_reason);
  gtk_widget_class_bind_template_child (widget_class, ReveRecordsView, list);
  gtk_widget_class_bind_template_callback (widget_class, show_records);
}

static void
reve_records_view_init (ReveRecordsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
