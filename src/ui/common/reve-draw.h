/* Shapes and text that Cairo lacks. */
#pragma once

#include "ui/common/reve-rect.h"
#include "ui/common/reve-theme.h"

/* Adds to the path. The radius shrinks to what fits. */
void reve_draw_rounded_rect (cairo_t *cr, ReveRect rect, double radius);

/* Adds to the path the ellipse that fills a rectangle. */
void reve_draw_ellipse (cairo_t *cr, ReveRect rect);

/* Plain text in the theme's font, with a size in pixels. */
PangoLayout *reve_draw_layout_text (cairo_t *cr,
                                    const ReveTheme *theme,
                                    const char *text,
                                    double size,
                                    PangoWeight weight);

/* Shows a line of text with its capitals and digits centred on the anchor's height. An alignment
 * of 0 puts its left end there, 0.5 its middle and 1 its right end. */
void reve_draw_layout (cairo_t *cr, PangoLayout *layout, RevePoint anchor, double alignment);

/* A letter or two, in bold. */
void reve_draw_label (cairo_t *cr,
                      const ReveTheme *theme,
                      const char *text,
                      double size,
                      RevePoint center);

/* The number of a disk or a peg, which is its index plus one. */
void
reve_draw_number (cairo_t *cr, const ReveTheme *theme, int index, double size, RevePoint center);
