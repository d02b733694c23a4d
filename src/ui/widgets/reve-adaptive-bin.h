/* Tells its contents how much room there is, so that they can rearrange themselves. It asks for no
 * room itself, so a window can shrink past the size of the arrangement that it has. What still does
 * not fit, as with very large text on a phone, is drawn smaller rather than cut off.
 *
 * Properties, all read-only, whose thresholds grow with the size of text:
 *   compact   no room for the timeline beside the board
 *   narrow    as wide as a phone held upright; also a style class
 *   short     as tall as a phone on its side; also a style class
 */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_ADAPTIVE_BIN (reve_adaptive_bin_get_type ())

G_DECLARE_FINAL_TYPE (ReveAdaptiveBin, reve_adaptive_bin, REVE, ADAPTIVE_BIN, AdwBin)
