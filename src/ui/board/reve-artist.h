/* What differs from one look to the other: how the furniture and the disks are painted. */
#pragma once

#include "ui/board/reve-parts.h"
#include "ui/common/reve-palette.h"

typedef struct {
  void (*paint_base) (cairo_t *cr, const ReveTheme *theme, ReveRect rect);
  void (*paint_peg) (cairo_t *cr,
                     const ReveTheme *theme,
                     const ReveGeometry *geometry,
                     const RevePart *peg);

  /* Adds a disk's outline to the path. */
  void (*trace_disk) (cairo_t *cr, ReveRect rect);
  void (*paint_disk) (cairo_t *cr,
                      const ReveTheme *theme,
                      int disk,
                      ReveDiskColors colors,
                      ReveRect rect);
} ReveArtist;

extern const ReveArtist reve_disks_artist;
extern const ReveArtist reve_cheeses_artist;

const ReveArtist *reve_artist_for (ReveLook look);

/* Faded for a peg that is out of use. */
GdkRGBA reve_artist_wood (const ReveTheme *theme, RevePartFlags flags);
GdkRGBA reve_artist_flag_color (const ReveTheme *theme);

/* A colour as on something rounded: lit along the top, shaded along the bottom, plain between. */
void
reve_artist_set_rounded_source (cairo_t *cr, const ReveTheme *theme, GdkRGBA color, ReveRect rect);

/* The grain of a plank, where it is thick enough to show any. */
void reve_artist_paint_grain (cairo_t *cr, const ReveTheme *theme, ReveRect rect);

/* A soft shadow on the ground, in an ellipse. */
void reve_artist_paint_shadow (cairo_t *cr, const ReveTheme *theme, ReveRect rect);

/* Fills the path, and in high contrast outlines it. */
void reve_artist_fill (cairo_t *cr, const ReveTheme *theme);
