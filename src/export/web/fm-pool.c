#include "fm-pool.h"

#include <json-glib/json-glib.h>

struct FmPool
{
  GPtrArray *values;
  GHashTable *indexes; /* by value, which it borrows */
};

FmPool *
fm_pool_new (void)
{
  FmPool *self = g_new (FmPool, 1);

  self->values = g_ptr_array_new_with_free_func (g_free);
  self->indexes = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
fm_pool_free (FmPool *self)
{
  g_hash_table_unref (self->indexes);
  g_ptr_array_unref (self->values);
  g_free (self);
}

static guint
take (FmPool *self, char *value)
{
  gpointer index;

  if (g_hash_table_lookup_extended (self->indexes, value, NULL, &index))
    {
      g_free (value);
      return GPOINTER_TO_UINT (index);
    }
  g_hash_table_insert (self->indexes, value, GUINT_TO_POINTER (self->values->len));
  g_ptr_array_add (self->values, value);
  return self->values->len - 1;
}

static char *
quote (const char *text)
{
  g_autoptr (JsonNode) node = json_node_init_string (json_node_alloc (), text);

  return json_to_string (node, FALSE);
}

guint
fm_pool_add (FmPool *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *value = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return take (self, value);
}

guint
fm_pool_add_text (FmPool *self, const char *text)
{
  return take (self, quote (text));
}

guint
fm_pool_take_text (FmPool *self, char *text)
{
  g_autofree char *taken = text;

  return fm_pool_add_text (self, taken);
}

void
fm_pool_write (const FmPool *self, GString *json, const char *name)
{
  fm_json_add (json, "\"%s\":[", name);
  for (guint i = 0; i < self->values->len; i++)
    fm_json_add (json, "%s", (const char *) self->values->pdata[i]);
  g_string_append_c (json, ']');
}

void
fm_json_add (GString *json, const char *format, ...)
{
  va_list arguments;

  if (json->len > 0 && strchr ("[{:", json->str[json->len - 1]) == NULL)
    g_string_append_c (json, ',');
  va_start (arguments, format);
  g_string_append_vprintf (json, format, arguments);
  va_end (arguments);
}

void
fm_json_add_text (GString *json, const char *name, const char *text)
{
  g_autofree char *quoted = quote (text != NULL ? text : "");

  fm_json_add (json, "\"%s\":%s", name, quoted);
}
