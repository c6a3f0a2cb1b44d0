#include "fm-reader-private.h"

#include "fm-source.h"

#define MAX_PROBLEMS 100

static void report (FmReader *self, FmSpan span, const char *path, const char *format, va_list args)
    G_GNUC_PRINTF (4, 0);

gboolean
fm_reader_is_full (const FmReader *self)
{
  return self->problems->len >= MAX_PROBLEMS;
}

static void
report (FmReader *self, FmSpan span, const char *path, const char *format, va_list args)
{
  g_autofree char *message = g_strdup_vprintf (format, args);

  g_ptr_array_add (self->problems, fm_problem_new (span, path, message));
}

void
fm_reader_report (FmReader *self, FmField field, const char *format, ...)
{
  va_list args;

  if (fm_reader_is_full (self))
    return;
  va_start (args, format);
  report (self, field.mark != NULL ? field.mark->span : (FmSpan){ 0, 0 }, field.path, format, args);
  va_end (args);
}

void
fm_reader_report_word (FmReader *self, const FmExcerpt *word, const char *format, ...)
{
  va_list args;

  if (fm_reader_is_full (self))
    return;
  va_start (args, format);
  report (self, fm_outline_locate (self->outline, word->field.node, word->slice), word->field.path,
          format, args);
  va_end (args);
}

const char *
fm_reader_print (FmReader *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  return g_string_chunk_insert (self->strings, text);
}

const char *
fm_reader_suggest (FmReader *self, const char *nearest)
{
  return nearest != NULL ? fm_reader_print (self, " Did you mean “%s”?", nearest) : "";
}

/* An absent value is pointed at through its key, or else through what should hold it. */
static FmField
make_field (FmReader *self, FmField parent, const char *key, const FmNode *node)
{
  const char *path = fm_reader_print (self, "%s%s%s", parent.path, *parent.path ? "/" : "", key);

  if (!fm_node_is_absent (node))
    return (FmField){ node, node, key, path };
  if (node != NULL)
    return (FmField){ NULL, node->key != NULL ? node->key : node, key, path };
  return (FmField){ NULL, parent.mark, key, path };
}

/* Whether it is what follows a comma in {away-from: wolf, cabbage}. */
static gboolean
is_cut_off (const FmNode *value)
{
  return value->parent->style == FM_STYLE_FLOW && value != value->parent->children[0]
         && value->span.start == value->span.end;
}

static const char *
advise_on_key (FmReader *self, const FmRecord *record, const FmNode *value, const char *nearest)
{
  if (strstr (value->key->text, FM_NO_BREAK_SPACE) != NULL)
    return " It holds a no-break space, where YAML needs an ordinary one.";
  if (strchr (value->key->text, ':') != NULL)
    return " Put a space after the colon.";
  if (is_cut_off (value))
    return fm_reader_print (self,
                            " Inside {…} a comma ends a value: add brackets around a list, or "
                            "quotes around text.%s",
                            fm_reader_suggest (self, nearest));
  if (nearest != NULL)
    return fm_reader_suggest (self, nearest);

  g_autofree char *keys = g_strjoinv (", ", (GStrv) record->keys);
  return fm_reader_print (self, " The keys here are: %s.", keys);
}

/* A slip is read as the key that was meant, so that nothing else goes wrong for want of it. */
static void
refuse_key (FmReader *self, FmRecord *record, const FmNode *value)
{
  const FmField field = { value->key, value->key, NULL, record->field.path };
  const char *nearest = fm_name_nearest (value->key->text, record->keys);

  fm_reader_report (self, field, "Unknown key “%s”.%s", value->key->text,
                    advise_on_key (self, record, value, nearest));
  if (nearest == NULL || fm_node_is_absent (value))
    record->is_damaged = TRUE;
  else
    record->slips[fm_name_find (nearest, record->keys)] = value;
}

static void
file_value (FmReader *self, FmRecord *record, const FmNode *value)
{
  const int index = fm_name_find (value->key->text, record->keys);

  if (index < 0)
    refuse_key (self, record, value);
  else if (record->values[index] == NULL)
    record->values[index] = value;
  else
    {
      record->is_damaged = TRUE;
      fm_reader_report (self, make_field (self, record->field, record->keys[index], value->key),
                        "The key “%s” is here twice.", record->keys[index]);
    }
}

FmRecord
fm_reader_open (FmReader *self, FmField field, const char *what, const char *const *keys)
{
  FmRecord record = { .field = field, .keys = keys };

  if (field.node == NULL)
    return record;
  if (field.node->kind != FM_NODE_MAPPING)
    {
      record.is_damaged = TRUE;
      fm_reader_report (self, field,
                        "%s is made of keys and values, such as “%s: …”, with a space after each "
                        "colon.",
                        what, keys[0]);
      return record;
    }
  for (guint i = 0; i < field.node->n_children && !fm_reader_is_full (self); i++)
    file_value (self, &record, field.node->children[i]);
  return record;
}

FmField
fm_reader_get (FmReader *self, const FmRecord *record, const char *key)
{
  guint index = 0;

  while (!g_str_equal (record->keys[index], key))
    index++;
  return make_field (self, record->field, key,
                     record->values[index] != NULL ? record->values[index] : record->slips[index]);
}

FmField
fm_reader_get_entry (FmReader *self, FmField mapping, const FmNode *child, FmExcerpt *key)
{
  const FmField field = make_field (self, mapping, child->key->text, child);

  fm_reader_get_word (self, (FmField){ child->key, child->key, field.key, field.path }, key);
  return field;
}

GArray *
fm_reader_get_items (FmReader *self, FmField field)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (FmField));

  if (field.node == NULL)
    return items;

  const gboolean is_list = field.node->kind == FM_NODE_SEQUENCE;
  for (guint i = 0; i < (is_list ? field.node->n_children : 1); i++)
    {
      FmField item = make_field (self, field, fm_reader_print (self, "%u", i),
                                 is_list ? field.node->children[i] : field.node);

      item.key = field.key;
      if (item.node != NULL)
        g_array_append_val (items, item);
      else
        fm_reader_report (self, item, "This item of “%s” is empty. Fill it in or take it out.",
                          field.key);
    }
  return items;
}
