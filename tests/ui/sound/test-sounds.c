#include "config.h"

#include <signal.h>

#include "support/test-folder.h"
#include "support/test-loop.h"
#include "ui/sound/reve-sounds.h"
#include "ui/sound/reve-tones.h"

/* The home of the test and of its own sound server. */
static char *folder;

typedef struct {
  int n_sounding; /* samples that are not 0 */
  int n_cycles;
  int peak;
} Measure;

static Measure
measure (GBytes *sound_to_take)
{
  g_autoptr (GBytes) sound = sound_to_take;
  const gint16 *samples = g_bytes_get_data (sound, NULL);
  Measure result = { 0 };

  for (gsize i = 1; i < g_bytes_get_size (sound) / sizeof *samples; i++) {
    result.n_sounding += samples[i] != 0;
    result.n_cycles += samples[i - 1] < 0 && samples[i] >= 0;
    result.peak = MAX (result.peak, ABS (samples[i]));
  }

  return result;
}

static void
test_a_larger_disk_sounds_lower (void)
{
  for (int n_disks = 2; n_disks <= 64; n_disks += n_disks < 12 ? 5 : 26) {
    Measure smaller = measure (reve_tone_of_landing (0, n_disks));

    for (int disk = 1; disk < n_disks; disk++) {
      Measure larger = measure (reve_tone_of_landing (disk, n_disks));

      g_assert_cmpint (larger.n_cycles + (n_disks <= 12), <=, smaller.n_cycles);
      g_assert_cmpint (larger.peak, <, G_MAXINT16 / 4);
      smaller = larger;
    }
  }
}

/* A sound holds a reference while it plays. */
static void
wait_for_silence (ReveSounds *sounds)
{
  test_wait_until (g_atomic_int_get (&G_OBJECT (sounds)->ref_count) == 1);
}

static void
test_says_nothing_without_a_server (void)
{
  if (!g_test_subprocess ()) {
    g_test_trap_subprocess (NULL, 0, 0);
    g_test_trap_assert_passed ();
    g_test_trap_assert_stderr ("");
    return;
  }

  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (ReveSounds) sounds = reve_sounds_new (settings);

  reve_sounds_play_landing (sounds, 0, 3);
  reve_sounds_play_refusal (sounds);
  reve_sounds_play_win (sounds);
  wait_for_silence (sounds);
}

static GBytes *
read_recording (const char *path)
{
  char *data = NULL;
  gsize length = 0;

  g_file_get_contents (path, &data, &length, NULL);
  return g_bytes_new_take (data, length);
}

static gsize
get_recorded_size (const char *path)
{
  g_autoptr (GBytes) recording = read_recording (path);

  return g_bytes_get_size (recording);
}

static void
stop (GSubprocess *process)
{
  g_subprocess_send_signal (process, SIGTERM);
  g_subprocess_wait (process, NULL, NULL);
}

static void
test_a_burst_of_landings_is_heard_once (void)
{
  g_autofree char *socket = g_build_filename (folder, "pulse", "native", NULL);
  g_autofree char *path = g_build_filename (folder, "recording", NULL);
  g_autoptr (GSubprocess) server =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n",
                      "--exit-idle-time=20", "--load=module-null-sink norewinds=1",
                      "--load=module-native-protocol-unix auth-anonymous=1", NULL);

  g_assert_nonnull (server);
  test_wait_until (g_file_test (socket, G_FILE_TEST_EXISTS));

  g_autoptr (GSubprocess) recorder =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "parec", "--raw", "--channels=1",
                      "--latency-msec=20", "--device=null.monitor", path, NULL);
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (ReveSounds) sounds = reve_sounds_new (settings);
  Measure one = measure (reve_tone_of_landing (0, 3));

  test_wait_until (get_recorded_size (path) > 0);
  g_settings_set_boolean (settings, "sound", FALSE);
  reve_sounds_play_win (sounds);
  g_settings_reset (settings, "sound");
  for (int i = 0; i < 50; i++)
    reve_sounds_play_landing (sounds, 0, 3);
  wait_for_silence (sounds);

  gsize size = get_recorded_size (path);

  test_wait_until (get_recorded_size (path) > size + REVE_SAMPLE_RATE);
  stop (recorder);
  stop (server);

  Measure heard = measure (read_recording (path));

  g_assert_cmpint (heard.n_sounding, >, one.n_sounding / 2);
  g_assert_cmpint (heard.n_sounding, <=, one.n_sounding + 1);
  g_assert_cmpint (heard.peak, <=, one.peak);
}

/* Files and reference counts change without waking the main loop. */
static gboolean
wake_up (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  folder = g_dir_make_tmp ("reve-sound-XXXXXX", NULL);

  g_autofree char *server = g_strconcat ("unix:", folder, "/pulse/native", NULL);

  g_setenv ("HOME", folder, TRUE);
  g_setenv ("XDG_CONFIG_HOME", folder, TRUE);
  g_setenv ("XDG_RUNTIME_DIR", folder, TRUE);
  g_setenv ("PULSE_SERVER", server, TRUE);
  g_test_init (&argc, &argv, NULL);
  g_timeout_add (10, wake_up, NULL);
  g_test_add_func ("/sounds/a-larger-disk-sounds-lower", test_a_larger_disk_sounds_lower);
  g_test_add_func ("/sounds/says-nothing-without-a-server", test_says_nothing_without_a_server);
  g_test_add_func ("/sounds/a-burst-of-landings-is-heard-once",
                   test_a_burst_of_landings_is_heard_once);

  int status = g_test_run ();

  test_remove_folder (folder);
  g_free (folder);
  return status;
}
