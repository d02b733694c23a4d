/* The ways in and out of a window for games, puzzles and move lists.
 *
 * It makes the window a drop target for files and text, and gives it these actions:
 *   files.open       a saved game, a puzzle or a move list
 *   files.save       the game, as a .reve file
 *   files.copy       the position on the board, as a puzzle
 *   files.paste      whatever files.open reads, as text or as a copied file
 *   files.copy-result  the best result of the day's puzzle that is solved on the board
 *   files.records    shows the records
 *
 * Reading runs in a worker, and nothing replaces the game until it has been validated whole.
 */
#pragma once

#include <gtk/gtk.h>

#include "model/store/reve-store.h"

#define REVE_TYPE_FILES (reve_files_get_type ())

G_DECLARE_FINAL_TYPE (ReveFiles, reve_files, REVE, FILES, GObject)

/* The window owns the result, and drops it when it is disposed. */
ReveFiles *reve_files_new (GtkWindow *window, ReveSession *session, ReveStore *store);

/* A bar to put above the board, which says how a move list was read. It hides itself. */
GtkWidget *reve_files_get_list_note (ReveFiles *self);

void reve_files_open (ReveFiles *self, GFile *file);
void reve_files_open_text (ReveFiles *self, const char *text);
