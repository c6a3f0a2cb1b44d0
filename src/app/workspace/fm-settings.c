#include "config.h"

#include "fm-settings.h"

static GSettingsSchema *
look_in (const char *folder)
{
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, FM_APP_ID, FALSE) : NULL;
}

/* A build folder keeps the schema in data/, beside the program. */
static GSettingsSchema *
look_beside_program (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *parent = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *folder = g_build_filename (parent, "data", NULL);

  return look_in (folder);
}

GSettings *
fm_settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = look_beside_program ();

  if (schema == NULL && g_getenv ("GSETTINGS_SCHEMA_DIR") == NULL)
    schema = look_in (FM_SCHEMADIR);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (FM_APP_ID);
}
