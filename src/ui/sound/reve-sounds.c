#include "config.h"

#include "ui/sound/reve-sounds.h"

#include <dlfcn.h>
#include <pulse/simple.h>

#include "ui/sound/reve-tones.h"

#define LEAST_GAP_US (110 * G_TIME_SPAN_MILLISECOND)
#define BUFFER_MS 50

/* So that a server that has stopped answering cannot tie up GIO's threads. */
#define MOST_AT_ONCE 4

typedef enum {
  LANDING,
  REFUSAL,
  WIN,
  N_KINDS,
} Kind;

typedef struct {
  Kind kind;
  int disk;
  int n_disks;
} Sound;

struct _ReveSounds {
  GObject parent_instance;

  GSettings *settings;
  gint64 asked_at[N_KINDS];
  int n_playing;
};

G_DEFINE_FINAL_TYPE (ReveSounds, reve_sounds, G_TYPE_OBJECT)

#define CALL(library, function, ...)                                                               \
  ((typeof (&(function))) dlsym (library, #function)) (__VA_ARGS__)

/* In its search for a server, libpulse complains on standard error if it cannot make its folder. */
static gboolean
may_have_server (void)
{
  g_autofree char *socket = g_build_filename (g_get_user_runtime_dir (), "pulse", "native", NULL);

  return g_getenv ("PULSE_SERVER") || g_file_test (socket, G_FILE_TEST_EXISTS);
}

/* The library is loaded with the first sound, since it brings a dozen others that would delay the
 * launch. Each sound is a stream of its own, and the server mixes them. */
static void
play_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  static const pa_sample_spec format = { PA_SAMPLE_S16NE, REVE_SAMPLE_RATE, 1 };
  static const pa_buffer_attr buffer = { -1, sizeof (gint16) * REVE_SAMPLE_RATE * BUFFER_MS / 1000,
                                         -1, -1, -1 };
  const Sound *sound = data;
  void *pulse = may_have_server () ? dlopen ("libpulse-simple.so.0", RTLD_NOW) : NULL;
  pa_simple *stream = pulse ? CALL (pulse, pa_simple_new, NULL, g_get_application_name (),
                                    PA_STREAM_PLAYBACK, NULL, APP_ID, &format, NULL, &buffer, NULL)
                            : NULL;

  if (stream) {
    g_autoptr (GBytes) tone = sound->kind == WIN ? reve_tone_of_win ()
                              : sound->kind == REFUSAL
                                ? reve_tone_of_refusal ()
                                : reve_tone_of_landing (sound->disk, sound->n_disks);

    CALL (pulse, pa_simple_write, stream, g_bytes_get_data (tone, NULL), g_bytes_get_size (tone),
          NULL);
    CALL (pulse, pa_simple_drain, stream, NULL);
    CALL (pulse, pa_simple_free, stream);
  }

  g_task_return_boolean (task, TRUE);
}

static void
on_played (GObject *source, GAsyncResult *result, gpointer user_data)
{
  REVE_SOUNDS (source)->n_playing--;
}

static void
play (ReveSounds *self, Sound sound)
{
  gint64 now = g_get_monotonic_time ();
  gint64 gap = now - self->asked_at[sound.kind];

  self->asked_at[sound.kind] = now;
  if (gap < LEAST_GAP_US || self->n_playing == MOST_AT_ONCE ||
      !g_settings_get_boolean (self->settings, "sound"))
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_played, NULL);

  self->n_playing++;
  g_task_set_task_data (task, g_memdup2 (&sound, sizeof sound), g_free);
  g_task_run_in_thread (task, play_in_thread);
}

void
reve_sounds_play_landing (ReveSounds *self, int disk, int n_disks)
{
  play (self, (Sound){ LANDING, disk, n_disks });
}

void
reve_sounds_play_refusal (ReveSounds *self)
{
  play (self, (Sound){ REFUSAL });
}

void
reve_sounds_play_win (ReveSounds *self)
{
  play (self, (Sound){ WIN });
}

ReveSounds *
reve_sounds_new (GSettings *settings)
{
  ReveSounds *self = g_object_new (REVE_TYPE_SOUNDS, NULL);

  self->settings = g_object_ref (settings);
  return self;
}

static void
reve_sounds_finalize (GObject *object)
{
  g_object_unref (REVE_SOUNDS (object)->settings);
  G_OBJECT_CLASS (reve_sounds_parent_class)->finalize (object);
}

static void
reve_sounds_class_init (ReveSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = reve_sounds_finalize;
}

static void
reve_sounds_init (ReveSounds *self)
{
}
