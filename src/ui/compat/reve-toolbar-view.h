/* Content under a header bar, which is flat until something scrolls beneath it where libadwaita
 * can do that. A template gives it a <child type="top">, and then a <child> for the content.
 */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_TOOLBAR_VIEW (reve_toolbar_view_get_type ())

G_DECLARE_FINAL_TYPE (ReveToolbarView, reve_toolbar_view, REVE, TOOLBAR_VIEW, AdwBin)
