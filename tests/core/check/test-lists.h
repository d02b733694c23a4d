/* What the tests of move lists share. */
#pragma once

#include "core/check/reve-list-reader.h"

ReveCheckedList *lists_read_bytes (const char *text,
                                   gsize length,
                                   const ReveListOptions *options,
                                   ReveListHelp *help,
                                   GError **error);
ReveCheckedList *lists_read (const char *text, const ReveListOptions *options, GError **error);
