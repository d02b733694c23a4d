/* A drop-down list of the programming languages. All of them show the same setting.
 *
 * Properties: language, the setting's name for it.
 */
#pragma once

#include <adwaita.h>

#include "core/learn/reve-program.h"

#define REVE_TYPE_LANGUAGE_MENU (reve_language_menu_get_type ())

G_DECLARE_FINAL_TYPE (ReveLanguageMenu, reve_language_menu, REVE, LANGUAGE_MENU, AdwBin)

void reve_language_menu_connect (ReveLanguageMenu *self, GSettings *settings);
ReveLanguage reve_language_menu_get_language (ReveLanguageMenu *self);
