/* One file in the data folder, and a tag of what this instance of the program last saw of it, which
 * shows whether another instance has written to it since.
 */
#pragma once

#include <gio/gio.h>

typedef struct {
  const char *folder; /* the data folder, which must outlive this */
  char *path;
  char *tag; /* NULL if the file was not there */
} ReveFolderFile;

typedef enum {
  REVE_FILE_USABLE,     /* sound, or not there */
  REVE_FILE_DAMAGED,    /* a copy has been set aside, so it may be replaced */
  REVE_FILE_OFF_LIMITS, /* unreadable, or from a newer version: it must stay as it is */
} ReveFileState;

typedef gboolean (*ReveParseFunc) (gpointer result, GBytes *text, GError **error);

/* Gives it a name within the folder, in place of any that it had. It must start as all zeros. */
void reve_folder_file_set_name (ReveFolderFile *self, const char *folder, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
void reve_folder_file_clear (ReveFolderFile *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveFolderFile, reve_folder_file_clear)

/* Parses the file if it is there. Any trouble adds a translated sentence to the news. */
ReveFileState
reve_folder_file_load (ReveFolderFile *self, ReveParseFunc parse, gpointer result, GPtrArray *news);

/* Whether writing would lose nothing, because the file is as it was last seen or is gone. */
gboolean reve_folder_file_is_ours (ReveFolderFile *self);

gboolean reve_folder_file_write (ReveFolderFile *self, GBytes *text, GError **error);

/* Only if it is as it was last seen. */
void reve_folder_file_remove (ReveFolderFile *self);

/* The names in a folder that match a regular expression, in order. */
GStrv reve_folder_list (const char *folder, const char *pattern);
