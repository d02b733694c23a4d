/* Paints what the Code view shows, the listing over the call stack, on any surface in any thread.
 */
#pragma once

#include "core/learn/reve-program.h"
#include "ui/board/reve-geometry.h"
#include "ui/common/reve-theme.h"

/* Room for the longest line of any language. */
#define REVE_CODE_PANEL_WIDTH 470

/* Where the calls do not all fit, the outermost are left out. */
void reve_paint_code (cairo_t *cr,
                      const ReveCallStack *stack,
                      ReveLanguage language,
                      const ReveTheme *theme,
                      ReveRect area);

/* Under each peg of a board, at this height, the name that the current call has for it. */
void reve_paint_peg_roles (cairo_t *cr,
                           const ReveCallStack *stack,
                           const ReveGeometry *geometry,
                           const ReveTheme *theme,
                           double y);
