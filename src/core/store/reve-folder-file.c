#include "config.h"

#include "core/store/reve-folder-file.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdint.h>

#include "core/puzzle/reve-error.h"
#include "core/store/reve-file-io.h"
#include "core/text/reve-text.h"

void
reve_folder_file_set_name (ReveFolderFile *self, const char *folder, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list args;

  va_start (args, format);
  name = g_strdup_vprintf (format, args);
  va_end (args);

  reve_folder_file_clear (self);
  *self = (ReveFolderFile){ folder, g_build_filename (folder, name, NULL) };
}

void
reve_folder_file_clear (ReveFolderFile *self)
{
  g_clear_pointer (&self->path, g_free);
  g_clear_pointer (&self->tag, g_free);
}

/* Every write makes a new file, so the inode tells apart two writes within one tick of the clock.
 * Opening the file makes a network file system ask the server, and not its cache. */
static char *
read_tag (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  GStatBuf status;
  gboolean is_there = (fd >= 0 ? fstat (fd, &status) : g_stat (path, &status)) == 0;

  if (fd >= 0)
    g_close (fd, NULL);

  return is_there ? g_strdup_printf ("%ju %jd %jd %ld", (uintmax_t) status.st_ino,
                                     (intmax_t) status.st_size, (intmax_t) status.st_mtim.tv_sec,
                                     status.st_mtim.tv_nsec)
                  : NULL;
}

static void
note_tag (ReveFolderFile *self)
{
  g_free (self->tag);
  self->tag = read_tag (self->path);
}

static ReveFileState
set_aside (ReveFolderFile *self, GBytes *bytes, const char *reason, GPtrArray *news)
{
  g_autofree char *name = g_path_get_basename (self->path);
  g_autofree char *shown = g_filename_display_name (name);
  g_auto (ReveFolderFile) copy = { NULL };
  const char *suffix = strrchr (name, '.');
  guint number = 1;

  do
    reve_folder_file_set_name (&copy, self->folder, "%.*s-damaged-%u%s", (int) (suffix - name),
                               name, number++, suffix);
  while (!reve_folder_file_is_ours (&copy));

  if (!reve_folder_file_write (&copy, bytes, NULL)) {
    /* Translators: a file, and a sentence such as "Line 3: The file is cut short". */
    g_ptr_array_add (
      news, g_strdup_printf (_ ("“%s” is damaged and was left as it is. %s"), shown, reason));
    return REVE_FILE_OFF_LIMITS;
  }

  g_autofree char *copy_name = g_filename_display_basename (copy.path);

  /* Translators: two files, and a sentence such as "Line 3: The file is cut short". */
  g_ptr_array_add (news, g_strdup_printf (_ ("“%s” is damaged and was set aside as “%s”. %s"),
                                          shown, copy_name, reason));
  return REVE_FILE_DAMAGED;
}

ReveFileState
reve_folder_file_load (ReveFolderFile *self, ReveParseFunc parse, gpointer result, GPtrArray *news)
{
  note_tag (self);
  if (!self->tag)
    return REVE_FILE_USABLE;

  /* Not g_file_new_for_path(), which would load GVfs in a worker while GTK starts. */
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), self->path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = reve_read_file (file, NULL, NULL);
  g_autoptr (GBytes) text = bytes ? reve_text_decode (bytes, &error) : NULL;

  if (text && parse (result, text, &error))
    return REVE_FILE_USABLE;
  if (error && !g_error_matches (error, REVE_ERROR, REVE_ERROR_NEWER_VERSION))
    return set_aside (self, bytes, error->message, news);

  g_autofree char *name = g_filename_display_basename (self->path);

  g_ptr_array_add (news,
                   g_strdup_printf (error ? _ ("“%s” is from a newer version and was left as it is")
                                          : _ ("“%s” cannot be read and was left as it is"),
                                    name));
  return REVE_FILE_OFF_LIMITS;
}

gboolean
reve_folder_file_is_ours (ReveFolderFile *self)
{
  g_autofree char *tag = read_tag (self->path);

  if (!tag)
    g_clear_pointer (&self->tag, g_free);

  return g_strcmp0 (tag, self->tag) == 0;
}

gboolean
reve_folder_file_write (ReveFolderFile *self, GBytes *text, GError **error)
{
  if (!reve_replace_file (self->path, text, error))
    return FALSE;

  note_tag (self);
  return TRUE;
}

void
reve_folder_file_remove (ReveFolderFile *self)
{
  if (self->tag && reve_folder_file_is_ours (self))
    g_unlink (self->path);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
reve_folder_list (const char *folder, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();

  for (const char *name; dir && (name = g_dir_read_name (dir));)
    if (g_regex_match (regex, name, 0, NULL))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}
