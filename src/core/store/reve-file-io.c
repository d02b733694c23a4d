#include "config.h"

#include "core/store/reve-file-io.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/puzzle/reve-error.h"
#include "core/system/reve-linux.h"

#define CHUNK_SIZE (64 * 1024)
#define MODE_OF_A_NEW_FILE 0666

gboolean
reve_check_file_size (gsize n_bytes, GError **error)
{
  if (n_bytes > REVE_MAX_FILE_BYTES)
    g_set_error (error, REVE_ERROR, REVE_ERROR_OVER_LIMIT,
                 _ ("The file is larger than the limit of %d MiB"),
                 (int) (REVE_MAX_FILE_BYTES >> 20));

  return n_bytes <= REVE_MAX_FILE_BYTES;
}

GBytes *
reve_read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, cancellable, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();

  if (!stream)
    return NULL;

  while (reve_check_file_size (contents->len, error)) {
    guint8 chunk[CHUNK_SIZE];
    gssize n_read =
      g_input_stream_read (G_INPUT_STREAM (stream), chunk, sizeof chunk, cancellable, error);

    if (n_read < 0)
      return NULL;
    if (n_read == 0)
      return g_byte_array_free_to_bytes (g_steal_pointer (&contents));

    g_byte_array_append (contents, chunk, n_read);
  }

  return NULL;
}

/* Takes a value of errno, or 0 for success. */
static gboolean
check_code (int code, GError **error)
{
  if (code != 0)
    g_set_error_literal (error, G_FILE_ERROR, g_file_error_from_errno (code), g_strerror (code));

  return code == 0;
}

gboolean
reve_make_folder (const char *path, GError **error)
{
  return g_mkdir_with_parents (path, 0700) == 0 || check_code (errno, error);
}

/* A rename asks only for the folder's permission, so the file's own has to be looked at. */
static gboolean
check_writable (const char *path, const GStatBuf *status, GError **error)
{
  if ((status->st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0 &&
      (g_access (path, W_OK) == 0 || errno != EACCES))
    return TRUE;

  return reve_refuse (error, _ ("The file is write-protected"));
}

/* Closing a stream with a cancelled cancellable drops what it has written, where
 * g_file_replace_contents() would put half a file in the old one's place. */
static gboolean
write_by_stream (GFileOutputStream *stream_to_take, GBytes *contents, GError **error)
{
  g_autoptr (GOutputStream) stream = G_OUTPUT_STREAM (stream_to_take);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();

  if (!stream)
    return FALSE;

  if (g_output_stream_write_all (stream, g_bytes_get_data (contents, NULL),
                                 g_bytes_get_size (contents), NULL, NULL, error))
    return g_output_stream_close (stream, NULL, error);

  g_cancellable_cancel (abandon);
  g_output_stream_close (stream, abandon, NULL);
  return FALSE;
}

gboolean
reve_replace_file (const char *path, GBytes *contents, GError **error)
{
  g_autofree char *existing = realpath (path, NULL);
  GStatBuf status = { .st_mode = MODE_OF_A_NEW_FILE };

  if (existing && g_stat (existing, &status) == 0 && !check_writable (existing, &status, error))
    return FALSE;

  int mode = (int) (status.st_mode & ACCESSPERMS);

  if (!g_file_set_contents_full (existing ? existing : path, g_bytes_get_data (contents, NULL),
                                 (gssize) g_bytes_get_size (contents),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode,
                                 error))
    return FALSE;

  /* The umask has taken its share of the mode. Some file systems have no modes to put back. */
  if (existing)
    g_chmod (existing, mode);

  return TRUE;
}

/* Whether a new file can be made beside this one, and would let the same people in. GIO's replace
 * does not ask that of access lists, and empties a linked file before it knows that there is room.
 */
static gboolean
can_be_replaced (const char *path, const GStatBuf *status)
{
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf parent;

  if (g_stat (folder, &parent) != 0 || g_access (folder, W_OK) != 0)
    return FALSE;

  gid_t new_group = parent.st_mode & S_ISGID ? parent.st_gid : getegid ();

  return status->st_nlink == 1 && status->st_uid == geteuid () && status->st_gid == new_group &&
         !reve_linux_has_access_list (path, folder);
}

/* Returns a value of errno, or 0. */
static int
overwrite (int fd, off_t old_size, GBytes *contents)
{
  const char *data = g_bytes_get_data (contents, NULL);
  off_t size = (off_t) g_bytes_get_size (contents);
  int code = size > 0 ? posix_fallocate (fd, 0, size) : 0;

  if (code != 0)
    return ftruncate (fd, old_size) == 0 ? code : errno;

  for (off_t done = 0, n_written; done < size; done += n_written)
    if ((n_written = write (fd, data + done, size - done)) < 0)
      return errno;

  return ftruncate (fd, size) == 0 && g_fsync (fd) == 0 ? 0 : errno;
}

gboolean
reve_write_file (GFile *file, GBytes *contents, GError **error)
{
  /* A file on a share has a path too, through GVfs, but that path cannot take a mode. */
  if (!g_file_is_native (file))
    return write_by_stream (g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error),
                            contents, error);

  g_autofree char *existing = realpath (g_file_peek_path (file), NULL);
  GStatBuf status;

  if (!existing || g_stat (existing, &status) != 0)
    return reve_replace_file (g_file_peek_path (file), contents, error);

  /* A pipe or a device is written to, not replaced. */
  if (!S_ISREG (status.st_mode))
    return write_by_stream (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error), contents,
                            error);

  if (can_be_replaced (existing, &status))
    return reve_replace_file (existing, contents, error);
  if (!check_writable (existing, &status, error))
    return FALSE;

  int fd = g_open (existing, O_RDWR | O_CLOEXEC, 0);
  int code = fd < 0 ? errno : overwrite (fd, status.st_size, contents);

  if (fd >= 0)
    g_close (fd, NULL);

  return check_code (code, error);
}

/* GFileError has no code for some causes, but its messages end in the system's words for them. */
static gboolean
is_caused_by (const GError *error, int code)
{
  if (g_file_error_from_errno (code) == G_FILE_ERROR_FAILED)
    return g_str_has_suffix (error->message, g_strerror (code));

  return g_error_matches (error, G_FILE_ERROR, g_file_error_from_errno (code)) ||
         g_error_matches (error, G_IO_ERROR, g_io_error_from_errno (code));
}

const char *
reve_describe_write_error (const GError *error)
{
  if (is_caused_by (error, ENOSPC))
    return _ ("There is no space left on the drive");
  if (is_caused_by (error, EDQUOT))
    return _ ("Your share of the drive is used up");
  if (is_caused_by (error, EFBIG))
    return _ ("The file would be larger than this system allows");
  if (is_caused_by (error, EROFS) || is_caused_by (error, EACCES) || is_caused_by (error, EPERM))
    return _ ("The folder is read-only");
  if (is_caused_by (error, ENOENT) || is_caused_by (error, ENOTDIR))
    return _ ("The folder does not exist");

  return error->message;
}
