#include "fm-export.h"
#include "fm-picture.h"

const char *const fm_view_names[] = {
  "graph", "scene", "storyboard", "worksheet", "search", "animation", NULL,
};

/* In the order of FmView. An extension's first row is its default view. */
static const FmFormat formats[] = {
  { 0 },
};

const FmFormat *
fm_format_get (guint index)
{
  return index < G_N_ELEMENTS (formats) && formats[index].make != NULL ? &formats[index] : NULL;
}

static char *
list_extensions (const FmView *view)
{
  GString *list = g_string_new (NULL);
  const FmFormat *format;

  for (guint i = 0; (format = fm_format_get (i)) != NULL; i++)
    if ((view == NULL || format->view == *view) && strstr (list->str, format->extension) == NULL)
      g_string_append_printf (list, " .%s", format->extension);
  return g_string_free (list, FALSE);
}

const FmFormat *
fm_format_find (const char *file_name, const FmView *view, GError **error)
{
  const char *dot = strrchr (file_name, '.');
  const FmFormat *format;

  for (guint i = 0; dot != NULL && (format = fm_format_get (i)) != NULL; i++)
    if ((view == NULL || format->view == *view)
        && g_ascii_strcasecmp (dot + 1, format->extension) == 0)
      return format;

  g_autofree char *extensions = list_extensions (view);
  g_autofree char *name = g_filename_display_name (file_name);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
               "The name “%s” gives no format for the %s. End it in one of:%s", name,
               view != NULL ? fm_view_names[*view] : "export", extensions);
  return NULL;
}
