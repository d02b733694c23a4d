#include "core/check/reve-list-crash.h"

#include <string.h>

/* Python's, whose last line says more. */
#define TRACEBACK "Traceback (most recent call last)"

static const char *const messages[] = {
  "^\\s*(Uncaught )?[\\w.]*\\w(Error|Exception)(:|$)", /* Python, JavaScript */
  "Traceback \\(most recent call last\\)",
  "Exception in thread|(?i:unhandled exception)|\\*\\*\\* Exception", /* Java, C#, Haskell */
  "(?i:segmentation fault|core dumped|stack overflow|stack smashing|bus error)", /* C */
  "terminate called|AddressSanitizer|Assertion .* failed",                       /* C and C++ */
  "panicked at|^panic:|(?i:^(PHP )?fatal error)|stack level too deep", /* Rust, Go, PHP, Ruby */
  "^(Aborted|Killed|KeyboardInterrupt)\\b",
  "(?i:(exit code|exit status|exited with code) -?[1-9])",
  NULL,
};

static GRegex *
get_regex (void)
{
  static GRegex *regex;

  if (g_once_init_enter (&regex)) {
    g_autofree char *any = g_strjoinv ("|", (char **) messages);

    g_once_init_leave (&regex, g_regex_new (any, G_REGEX_RAW, 0, NULL));
  }

  return regex;
}

ReveListPlace
reve_list_find_crash (const ReveTranscript *transcript, guint first, guint end)
{
  ReveEntry entry = { .next = first };
  guint found = G_MAXUINT;

  while (entry.next < end && reve_transcript_next (transcript, &entry)) {
    if (entry.length == 0 ||
        !g_regex_match_full (get_regex (), entry.text, (gssize) entry.length, 0, 0, NULL, NULL))
      continue;

    found = entry.offset;
    if (!g_strstr_len (entry.text, (gssize) entry.length, TRACEBACK))
      break;
  }

  if (found == G_MAXUINT)
    return (ReveListPlace){ 0 };

  entry = reve_transcript_find (transcript, found);
  return (ReveListPlace){ entry.line, reve_entry_quote (&entry) };
}
