#include "config.h"

#include "ui/common/reve-theme.h"

#include <adwaita.h>

#include "ui/common/reve-palette.h"
#include "ui/compat/reve-compat.h"

ReveTheme
reve_theme_for_paper (void)
{
  return (ReveTheme){
    .foreground = reve_color_from_hex (0x2e2e32),
    .background = reve_color_from_hex (0xffffff),
    .accent = reve_color_from_hex (0x1c71d8),
    .success = reve_color_from_hex (0x1b8553),
    .warning = reve_color_from_hex (0x9c6e03),
    .error = reve_color_from_hex (0xc01c28),
    .text_size = 14,
    .font_family = "Cantarell, Sans",
  };
}

/* Leaves the colour alone if the style has none by that name. */
static void
look_up_color (GtkWidget *widget, const char *name, GdkRGBA *color, GdkRGBA behind)
{
  GdkRGBA found;

  if (reve_look_up_color (widget, name, &found))
    *color = reve_color_mix (behind, found, found.alpha);
}

static const PangoFontDescription *
get_font (GtkWidget *widget)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (widget));
}

double
reve_theme_get_text_size (GtkWidget *widget)
{
  /* GTK resolves the size to pixels, with the desktop's text scaling applied. */
  return pango_units_to_double (pango_font_description_get_size (get_font (widget)));
}

ReveTheme
reve_theme_for_widget (GtkWidget *widget)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  const char *family = pango_font_description_get_family (get_font (widget));
  ReveTheme theme = reve_theme_for_paper ();

  theme.dark = adw_style_manager_get_dark (manager);
  theme.high_contrast = adw_style_manager_get_high_contrast (manager);

  look_up_color (widget, "window_bg_color", &theme.background, theme.background);
  look_up_color (widget, "window_fg_color", &theme.foreground, theme.background);
  look_up_color (widget, "accent_color", &theme.accent, theme.background);
  look_up_color (widget, "success_color", &theme.success, theme.background);
  look_up_color (widget, "warning_color", &theme.warning, theme.background);
  look_up_color (widget, "error_color", &theme.error, theme.background);

  theme.text_size = reve_theme_get_text_size (widget);
  if (family != NULL)
    g_strlcpy (theme.font_family, family, sizeof theme.font_family);

  return theme;
}

gboolean
reve_theme_equal (const ReveTheme *a, const ReveTheme *b)
{
  return gdk_rgba_equal (&a->foreground, &b->foreground) &&
         gdk_rgba_equal (&a->background, &b->background) &&
         gdk_rgba_equal (&a->accent, &b->accent) && gdk_rgba_equal (&a->success, &b->success) &&
         gdk_rgba_equal (&a->warning, &b->warning) && gdk_rgba_equal (&a->error, &b->error) &&
         a->dark == b->dark && a->high_contrast == b->high_contrast && a->flat == b->flat &&
         a->text_size == b->text_size && g_str_equal (a->font_family, b->font_family);
}

void
reve_theme_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
