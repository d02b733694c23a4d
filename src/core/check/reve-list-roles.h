/* Decides which wordings of a text are those of lists. It goes by their form and by where they
 * stand, and never by whether their moves are legal.
 */
#pragma once

#include "core/check/reve-list-columns.h"

typedef struct _ReveWordingRole ReveWordingRole;

struct _ReveWordingRole {
  const ReveWording *wording;
  GArray *rows;            /* ReveSample; NULL with fewer than two values */
  gboolean has_neighbours; /* two of its records stand in a row, or around one board */
  ReveColumnLayout layout;

  /* Wordings that agree up to their last column are a family, which its commonest one heads. */
  ReveWordingRole *head;
  guint n_in_family;
  int core_length; /* in tokens, marks included */

  ReveWordingRole *list;    /* the head of the list that its records are moves of, or NULL */
  ReveWordingRole *partner; /* for such a head, the other wording of its list, if it has two */
};

/* A ReveWordingRole for each wording, by its id. */
GArray *reve_roles_find (const ReveTranscript *transcript, const ReveListOptions *options);

/* The token at which a longer wording goes on as the list's does, up to its end; or 0. */
int reve_role_find_at_end (const ReveWordingRole *list, const ReveWording *wording);

/* Whether the wording is a prompt and then that of the list, as “Disks: Move disk 1 from A to C”
 * is. The columns are set to those of the list's, shifted. */
gboolean reve_role_follows_prompt (const ReveWordingRole *list,
                                   const ReveWording *wording,
                                   ReveColumns *columns);

/* Whether the wording is that of the list with a slip or two in it. */
gboolean reve_role_is_near (const ReveWordingRole *list, const ReveWording *wording);

/* Whether it is the beginning of the list's, whatever its last token. */
gboolean reve_role_is_cut_short (const ReveWordingRole *list, const ReveWording *wording);
