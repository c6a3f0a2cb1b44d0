#include "config.h"

#include <glib/gi18n.h>

#include "fm-columns.h"
#include "fm-field.h"

/* For the margins, the handle, the picture, the name and the arrow. */
#define ROOM_FOR_THE_REST 190

typedef struct
{
  GArray *columns;
  GHashTable *used; /* the keys that some row of the table has */
  const char *table;
  int room;
} Table;

static void
clear_column (gpointer data)
{
  FmColumn *column = data;

  g_free (column->key);
  g_free (column->title);
}

static int
get_width (FmColumnKind kind)
{
  static const int widths[] = { [FM_COLUMN_STEPPER] = 92,
                                [FM_COLUMN_NUMBER] = 56,
                                [FM_COLUMN_SWITCH] = 48,
                                [FM_COLUMN_CHOICE] = 104 };

  return widths[kind];
}

static void
add (Table *self, const char *key, const char *title, FmColumnKind kind)
{
  const FmColumn column = { g_strdup (key), g_strdup (title), kind, get_width (kind) };

  self->room -= column.width;
  g_array_append_val (self->columns, column);
}

static void
add_if_used (Table *self, const char *key, const char *title, FmColumnKind kind)
{
  if (g_hash_table_contains (self->used, key) && get_width (kind) <= self->room)
    add (self, key, title, kind);
}

/* A limit is of no use until the actors have what it limits. */
static void
note_use (const FmVisit *visit, gpointer data)
{
  Table *self = data;
  const char *key = visit->key->name;

  if (g_str_has_prefix (visit->path, g_str_equal (self->table, "boats") ? "boat" : "actors"))
    g_hash_table_add (self->used, (gpointer) key);
  else if (g_str_equal (key, "max-weight"))
    g_hash_table_add (self->used, (gpointer) "weight");
  else if (g_str_equal (key, "deadline"))
    g_hash_table_add (self->used, (gpointer) "deadline");
}

/* A counter's start is left out: an actor without one would seem to start at 0. */
static void
add_values (Table *self, const FmNameIndex *names)
{
  for (guint i = 0; i < names->declarations->len; i++)
    {
      const FmDeclaration *value = names->declarations->pdata[i];
      g_autofree char *key = g_strconcat ("values/", value->name, NULL);

      if (value->kind == FM_KIND_PROPERTY && strstr (value->path, "/values/") != NULL
          && strchr (value->name, '/') == NULL && get_width (FM_COLUMN_NUMBER) <= self->room
          && fm_name_index_find (names, FM_KIND_PROPERTY, value->name) == value
          && fm_name_index_find (names, FM_KIND_COUNTER, value->name) == NULL)
        add (self, key, value->name, FM_COLUMN_NUMBER);
    }
}

static gboolean
is_any_boat_rowed (const FmOutline *outline)
{
  const FmNode *boats = fm_field_find (outline, "boats");
  const guint n_boats = fm_node_count_items (boats);

  for (guint i = 0; i < MAX (n_boats, 1); i++)
    {
      const FmNode *rowed = fm_node_lookup (
          n_boats > 0 ? fm_node_get_item (boats, i) : fm_field_find (outline, "boat"), "rowed");

      if (rowed == NULL || rowed->text == NULL || fm_schema_parse_boolean (rowed->text) != 0)
        return TRUE;
    }
  return FALSE;
}

static void
add_actor_columns (Table *self, const FmOutline *outline, const FmNameIndex *names)
{
  add (self, "count", _ ("How many"), FM_COLUMN_STEPPER);
  if (is_any_boat_rowed (outline))
    add (self, "rows", fm_form_words_get_travel (outline).rows, FM_COLUMN_SWITCH);
  if (g_hash_table_contains (self->used, "deadline"))
    g_hash_table_add (self->used, (gpointer) "time");
  add_if_used (self, "time", _ ("Time"), FM_COLUMN_NUMBER);
  add_if_used (self, "weight", _ ("Weight"), FM_COLUMN_NUMBER);
  add_values (self, names);
  add_if_used (self, "max-trips", _ ("Trips"), FM_COLUMN_NUMBER);
}

GArray *
fm_columns_list (const FmOutline *outline, const FmNameIndex *names, const char *table, int width)
{
  g_autoptr (GHashTable) used = g_hash_table_new (g_str_hash, g_str_equal);
  Table self = { g_array_new (FALSE, FALSE, sizeof (FmColumn)), used, table,
                 width - ROOM_FOR_THE_REST };

  g_array_set_clear_func (self.columns, clear_column);
  fm_field_walk (outline, note_use, &self);
  if (g_str_equal (table, "actors"))
    add_actor_columns (&self, outline, names);
  else
    {
      add (&self, "seats", fm_form_words_get_travel (outline).seats, FM_COLUMN_STEPPER);
      add_if_used (&self, "max-weight", _ ("Load"), FM_COLUMN_NUMBER);
    }
  add_if_used (&self, "start", _ ("Starts at"), FM_COLUMN_CHOICE);
  add_if_used (&self, "goal", _ ("Ends at"), FM_COLUMN_CHOICE);
  return self.columns;
}
