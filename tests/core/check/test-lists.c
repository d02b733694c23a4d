#include "test-lists.h"

#include <string.h>

ReveCheckedList *
lists_read_bytes (const char *text,
                  gsize length,
                  const ReveListOptions *options,
                  ReveListHelp *help,
                  GError **error)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (text, (gssize) length, NULL);

  return reve_list_read (stream, options, help, NULL, error);
}

ReveCheckedList *
lists_read (const char *text, const ReveListOptions *options, GError **error)
{
  return lists_read_bytes (text, strlen (text), options, NULL, error);
}
