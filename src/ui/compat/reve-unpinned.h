/* Lets a file of this folder call all that the installed GTK and libadwaita have. It must come
 * before any other header. The rest of the program stays pinned to the oldest versions. */
#pragma once

#undef GDK_VERSION_MAX_ALLOWED
#undef ADW_VERSION_MAX_ALLOWED

#include <adwaita.h>
