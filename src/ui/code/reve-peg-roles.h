/* Holds a board, and writes under each peg the name that the current call has for it: source,
 * target or spare. Without a stack it takes no room of its own.
 *
 * Properties, write-only: stack, a ReveCallStack or NULL.
 */
#pragma once

#include <adwaita.h>

#include "core/learn/reve-call-stack.h"

#define REVE_TYPE_PEG_ROLES (reve_peg_roles_get_type ())

G_DECLARE_FINAL_TYPE (RevePegRoles, reve_peg_roles, REVE, PEG_ROLES, AdwBin)

void reve_peg_roles_set_stack (RevePegRoles *self, const ReveCallStack *stack);
