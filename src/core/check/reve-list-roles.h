/* Decides which wordings of a text are those of lists, and what the others are to them. */
#pragma once

#include "core/check/reve-list-columns.h"

typedef struct _ReveWordingRole ReveWordingRole;

struct _ReveWordingRole {
  const ReveWording *wording;
  GArray *rows; /* ReveSample; NULL with fewer than two values */
  guint n_after_blank;
  gboolean has_neighbours; /* two of its records stand in a row, or around one board */
  ReveColumnLayout layout;

  /* Wordings that agree up to their last column are a family, which its commonest one heads. */
  ReveWordingRole *head;
  guint n_in_family;
  int core_length; /* in tokens, marks included */

  /* For a head, the one whose list it belongs to: itself, or one whose lines it alternates with.
   * NULL if it is no list. */
  ReveWordingRole *list;
  ReveWordingRole *partner; /* the other wording of its list, if it has two */
  gboolean is_commentary;   /* it runs beside a list, as debugging prints do */
};

/* A ReveWordingRole for each wording, by its id. */
GArray *reve_roles_find (const ReveTranscript *transcript, const ReveListOptions *options);

/* Where the wording holds that of a list, after a prompt perhaps: the index of the token, or -1.
 * The columns are set to those of the list's, shifted. */
int
reve_role_find_in (const ReveWordingRole *list, const ReveWording *wording, ReveColumns *columns);

/* Whether the wording is that of the list with a slip or two in it. */
gboolean reve_role_is_near (const ReveWordingRole *list, const ReveWording *wording);

/* Whether it is the beginning of the list's, whatever its last token. */
gboolean reve_role_is_cut_short (const ReveWordingRole *list, const ReveWording *wording);
