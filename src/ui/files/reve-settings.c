#include "config.h"

#include "ui/files/reve-settings.h"

GSettings *
reve_settings_new (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
    usual ? g_settings_schema_source_lookup (usual, APP_ID, TRUE) : NULL;

  if (!schema) {
    g_autoptr (GError) error = NULL;
    GSettingsSchemaSource *installed =
      g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, TRUE, &error);

    if (!installed)
      g_error ("%s", error->message);
    schema = g_settings_schema_source_lookup (installed, APP_ID, FALSE);
    g_settings_schema_source_unref (installed);
  }

  return g_settings_new_full (schema, NULL, NULL);
}
