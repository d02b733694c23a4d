/* The parts of a scene that are about carrying: grips, the outline of a stack, and its cost. */
#pragma once

#include "ui/board/reve-parts.h"
#include "ui/common/reve-theme.h"

void reve_paint_grip (cairo_t *cr, const RevePart *part, const ReveTheme *theme);
void reve_paint_cost (cairo_t *cr, const RevePart *part, const ReveTheme *theme);
void reve_paint_stack_outline (cairo_t *cr,
                               const RevePart *part,
                               const ReveGeometry *geometry,
                               const ReveTheme *theme);
