#include <glib/gstdio.h>
#include <sys/xattr.h>

#include "core/store/reve-file-io.h"
#include "core/store/test-games.h"

/* A file on a share as GVfs gives it. It is not native, and it has a path that must not be used. */
G_DECLARE_FINAL_TYPE (TestShareFile, test_share_file, TEST, SHARE_FILE, GObject)

struct _TestShareFile {
  GObject parent_instance;

  GFile *on_server;
};

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_path (GFile *file)
{
  return test_data_path ("through-fuse");
}

static GFileOutputStream *
replace (GFile *file,
         const char *etag,
         gboolean make_backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  return g_file_replace (TEST_SHARE_FILE (file)->on_server, etag, make_backup, flags, cancellable,
                         error);
}

static void
file_iface_init (GFileIface *iface)
{
  iface->is_native = is_native;
  iface->get_path = get_path;
  iface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TestShareFile,
                               test_share_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_iface_init))

static void
test_share_file_class_init (TestShareFileClass *klass)
{
}

static void
test_share_file_init (TestShareFile *self)
{
}

static GFile *
get_file (const char *name)
{
  g_autofree char *path = test_data_path (name);

  return g_file_new_for_path (path);
}

/* Returns why it failed, or NULL. */
static char *
write_text (GFile *file, const char *text)
{
  g_autoptr (GBytes) contents = test_bytes (text);
  g_autoptr (GError) error = NULL;

  return reve_write_file (file, contents, &error) ? NULL
                                                  : g_strdup (reve_describe_write_error (error));
}

static void
assert_write (GFile *file, const char *text, const char *expected_failure)
{
  g_autofree char *failure = write_text (file, text);

  g_assert_cmpstr (failure, ==, expected_failure);
}

static void
test_keeps_the_mode (void)
{
  static const int modes[] = { 0600, 0640, 0664, 0755 };
  g_autoptr (GFile) file = get_file ("kept");
  g_autoptr (GFile) fresh = get_file ("fresh");

  test_put_file ("kept", "old");
  for (gsize i = 0; i < G_N_ELEMENTS (modes); i++) {
    test_set_mode ("kept", modes[i]);
    assert_write (file, "new", NULL);
    test_assert_file ("kept", "new");
    g_assert_cmpint (test_get_mode ("kept"), ==, modes[i]);
  }

  assert_write (fresh, "new", NULL);
  g_assert_cmpint (test_get_mode ("fresh"), ==, 0644);
}

static void
test_refuses_a_protected_file (void)
{
  g_autoptr (GFile) file = get_file ("protected");

  test_put_file ("protected", "old");
  test_set_mode ("protected", 0444);
  assert_write (file, "new", "The file is write-protected");
  test_assert_file ("protected", "old");
  g_assert_cmpint (test_get_mode ("protected"), ==, 0444);
}

static void
test_writes_through_a_link (void)
{
  g_autoptr (GFile) link = get_file ("link");

  test_put_file ("target", "old");
  g_assert_true (g_file_make_symbolic_link (link, "target", NULL, NULL));
  assert_write (link, "new", NULL);
  test_assert_file ("target", "new");
}

static void
test_keeps_hard_links_and_the_old_text_if_there_is_no_room (void)
{
  g_autoptr (GFile) file = get_file ("one");
  g_autofree char *twin = test_data_path ("twin");

  test_put_file ("one", "old text");
  g_assert_no_errno (link (g_file_peek_path (file), twin));
  assert_write (file, "new", NULL);
  test_assert_file ("twin", "new");

  test_limit_file_size (4);

  g_autofree char *failure = write_text (file, "longer");

  test_limit_file_size (0);
  g_assert_nonnull (failure);
  test_assert_file ("twin", "new");
}

static void
test_writes_a_file_in_a_read_only_folder (void)
{
  g_autoptr (GFile) file = get_file ("shut/file");

  test_put_file ("shut/file", "old");
  test_set_mode ("shut", 0500);
  assert_write (file, "newer", NULL);
  test_set_mode ("shut", 0700);
  test_assert_file ("shut/file", "newer");
}

/* Made while the process may still give a file away, if it ever may. */
static gid_t
put_file_of_another_group (void)
{
  g_autofree char *path = test_data_path ("grouped");
  gid_t groups[64] = { getegid () + 1 };
  int n_groups = 1 + getgroups (G_N_ELEMENTS (groups) - 1, groups + 1);

  test_put_file ("grouped", "old");
  for (int i = 0; i < n_groups; i++)
    if (groups[i] != getegid () && chown (path, -1, groups[i]) == 0)
      return groups[i];

  return getegid ();
}

static void
test_keeps_the_group (gconstpointer group)
{
  g_autoptr (GFile) file = get_file ("grouped");
  GStatBuf status = { 0 };

  if (*(const gid_t *) group == getegid ()) {
    g_test_skip ("This user has only one group");
    return;
  }

  test_set_mode ("grouped", 0640);
  assert_write (file, "new", NULL);
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpuint (status.st_gid, ==, *(const gid_t *) group);
  test_assert_file ("grouped", "new");
}

static void
test_keeps_the_access_list_and_inherits_none (void)
{
  /* Version 2: the owner and user 0 may do all, and the group and the others nothing. */
  static const char list[] = "\2\0\0\0"
                             "\1\0\7\0\377\377\377\377"
                             "\2\0\7\0\0\0\0\0"
                             "\4\0\0\0\377\377\377\377"
                             "\20\0\7\0\377\377\377\377"
                             "\40\0\0\0\377\377\377\377";
  g_autoptr (GFile) listed = get_file ("listed");
  g_autoptr (GFile) plain = get_file ("generous/plain");
  g_autofree char *folder = test_data_path ("generous");

  test_put_file ("listed", "old");
  test_put_file ("generous/plain", "old");
  if (setxattr (g_file_peek_path (listed), "system.posix_acl_access", list, sizeof list - 1, 0) !=
      0) {
    g_test_skip ("This file system has no access lists");
    return;
  }

  g_assert_no_errno (setxattr (folder, "system.posix_acl_default", list, sizeof list - 1, 0));
  assert_write (listed, "new", NULL);
  assert_write (plain, "new", NULL);
  g_assert_cmpint (getxattr (g_file_peek_path (listed), "system.posix_acl_access", NULL, 0), ==,
                   sizeof list - 1);
  g_assert_cmpint (getxattr (g_file_peek_path (plain), "system.posix_acl_access", NULL, 0), <, 0);
}

static void
test_says_why_in_plain_words (void)
{
  g_autoptr (GFile) file = get_file ("kept");
  g_autoptr (GFile) fresh = get_file ("never");
  g_autoptr (GFile) homeless = get_file ("nowhere/file");

  test_put_file ("kept", "old");
  assert_write (homeless, "new", "The folder does not exist");

  test_set_mode (NULL, 0500);
  assert_write (fresh, "new", "The folder is read-only");
  test_set_mode (NULL, 0700);

  test_limit_file_size (4);

  g_autofree char *failure = write_text (file, "longer");

  test_limit_file_size (0);
  g_assert_cmpstr (failure, ==, "The file would be larger than this system allows");
  test_assert_file ("kept", "old");
}

static void
test_replaces_a_file_on_a_share_whole_or_not_at_all (void)
{
  g_autoptr (GFile) on_server = get_file ("shared");
  g_autoptr (TestShareFile) file = g_object_new (test_share_file_get_type (), NULL);

  file->on_server = on_server;
  test_put_file ("shared", "old");
  assert_write (G_FILE (file), "new", NULL);
  test_assert_file ("shared", "new");
  test_assert_file ("through-fuse", NULL);

  test_limit_file_size (4);

  g_autofree char *failure = write_text (G_FILE (file), "longer");

  test_limit_file_size (0);
  g_assert_nonnull (failure);
  test_assert_file ("shared", "new");
}

int
main (int argc, char **argv)
{
  umask (022);
  test_isolate_data_home ();

  gid_t group = put_file_of_another_group ();

  test_obey_file_modes ();
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file-io/keeps-the-mode", test_keeps_the_mode);
  g_test_add_func ("/file-io/refuses-a-protected-file", test_refuses_a_protected_file);
  g_test_add_func ("/file-io/writes-through-a-link", test_writes_through_a_link);
  g_test_add_data_func ("/file-io/keeps-the-group", &group, test_keeps_the_group);
  g_test_add_func ("/file-io/keeps-hard-links-and-the-old-text-if-there-is-no-room",
                   test_keeps_hard_links_and_the_old_text_if_there_is_no_room);
  g_test_add_func ("/file-io/writes-a-file-in-a-read-only-folder",
                   test_writes_a_file_in_a_read_only_folder);
  g_test_add_func ("/file-io/keeps-the-access-list-and-inherits-none",
                   test_keeps_the_access_list_and_inherits_none);
  g_test_add_func ("/file-io/says-why-in-plain-words", test_says_why_in_plain_words);
  g_test_add_func ("/file-io/replaces-a-file-on-a-share-whole-or-not-at-all",
                   test_replaces_a_file_on_a_share_whole_or_not_at_all);
  return g_test_run ();
}
