/* The call stack of the current move, as a breadcrumb on one line: "Park 1–10 › Cross 7–10 › …".
 * It is blank, and keeps its height, while there are no phases.
 *
 * Properties: phases.
 */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_PHASE_TRAIL (reve_phase_trail_get_type ())

G_DECLARE_FINAL_TYPE (RevePhaseTrail, reve_phase_trail, REVE, PHASE_TRAIL, AdwBin)
