/* Content with a sidebar at its end, each of full height and with a header bar of its own.
 *
 * Properties:
 *   content, sidebar   the two widgets, which are set once
 *   has-sidebar        if false, the sidebar is gone at once, whatever show-sidebar says
 *   show-sidebar       it slides in and out; a click beside a collapsed sidebar hides it too
 *   collapsed          the sidebar lies over the content, instead of beside it
 *   side-by-side       read-only: the sidebar is shown beside the content
 */
#pragma once

#include <adwaita.h>

#define REVE_TYPE_SPLIT_VIEW (reve_split_view_get_type ())

G_DECLARE_FINAL_TYPE (ReveSplitView, reve_split_view, REVE, SPLIT_VIEW, AdwBin)
