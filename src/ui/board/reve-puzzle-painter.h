/* The parts of a scene that say what the puzzle asks for: its rules and its goal. */
#pragma once

#include "ui/board/reve-parts.h"
#include "ui/common/reve-theme.h"

void reve_paint_links (cairo_t *cr,
                       const RevePart *part,
                       const ReveGeometry *geometry,
                       const ReveTheme *theme);

/* On a disk that is where the goal wants it. */
void
reve_paint_home_mark (cairo_t *cr, const RevePart *disk, const ReveGeometry *geometry, GdkRGBA ink);
