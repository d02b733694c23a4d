/* The one thing most worth telling the player about a session as it stands, beside its task. */
#pragma once

#include "model/session/reve-session.h"

typedef enum {
  REVE_STATUS_NONE,
  REVE_STATUS_MESSAGE,
  REVE_STATUS_OFFER,
  REVE_STATUS_SEARCHING,
  REVE_STATUS_BAD_MOVE,
  REVE_STATUS_BAD_MOVE_AHEAD,
  REVE_STATUS_SOLVED, /* with no text: see reve-outcome.h */
  REVE_STATUS_FULL,
  REVE_STATUS_ON_PAR,
  REVE_STATUS_OFF_PAR,
  REVE_STATUS_MOMENT,
  REVE_STATUS_HINT,
  REVE_STATUS_MISTAKE,
  REVE_STATUS_PLAN,
  REVE_STATUS_TECHNIQUE,
  REVE_STATUS_TECHNIQUE_END,
  REVE_STATUS_UNPROVEN,
} ReveStatusKind;

typedef struct {
  ReveStatusKind kind;
  char *heading; /* either text may be NULL */
  char *text;
} ReveStatus;

ReveStatus reve_status_of (ReveSession *session);
void reve_status_clear (ReveStatus *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ReveStatus, reve_status_clear)
