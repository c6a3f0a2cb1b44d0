#include "config.h"

#include <glib/gi18n.h>

#include "fm-menus.h"
#include "fm-recent.h"
#include "fm-storage.h"

#define KEY "recent-files"
#define MAX_RECENT 10

static void
rewrite (GSettings *settings, GFile *file, gboolean put_first)
{
  g_auto (GStrv) old = g_settings_get_strv (settings, KEY);
  g_autofree char *uri = g_file_get_uri (file);
  const char *uris[MAX_RECENT + 1] = { NULL };
  guint n_uris = 0;

  if (put_first)
    uris[n_uris++] = uri;
  for (guint i = 0; old[i] != NULL && n_uris < MAX_RECENT; i++)
    if (!g_str_equal (old[i], uri))
      uris[n_uris++] = old[i];
  g_settings_set_strv (settings, KEY, uris);
}

void
fm_recent_add (GSettings *settings, GFile *file)
{
  rewrite (settings, file, TRUE);
}

void
fm_recent_remove (GSettings *settings, GFile *file)
{
  rewrite (settings, file, FALSE);
}

/* A long path loses its start, since its end names the file. */
static void
append_file (GMenu *menu, const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = fm_storage_describe_file (file);
  const glong excess = g_utf8_strlen (path, -1) - FM_MAX_MENU_LABEL;
  g_autofree char *name = excess > 0
                              ? g_strconcat ("…", g_utf8_offset_to_pointer (path, excess + 1), NULL)
                              : g_strdup (path);

  fm_menu_append_name (menu, name, "win.open-uri", g_variant_new_string (uri));
}

static void
fill_cb (GSettings *settings, const char *key, GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (settings, key);

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] != NULL; i++)
    append_file (menu, uris[i]);
  /* An item whose action does not exist is greyed out. */
  if (uris[0] == NULL)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}

GMenuModel *
fm_recent_new_menu (GSettings *settings)
{
  GMenu *menu = g_menu_new ();

  g_signal_connect_object (settings, "changed::" KEY, G_CALLBACK (fill_cb), menu, 0);
  fill_cb (settings, KEY, menu);
  return G_MENU_MODEL (menu);
}
