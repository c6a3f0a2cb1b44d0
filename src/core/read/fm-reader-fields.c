#include "fm-reader-private.h"

#include "fm-number.h"
#include "fm-source.h"

#define MAX_PROBLEMS 100

gboolean
fm_reader_is_full (const FmReader *self)
{
  return self->problems->len >= MAX_PROBLEMS;
}

void
fm_reader_report (FmReader *self, FmField field, const char *format, ...)
{
  va_list args;

  if (fm_reader_is_full (self))
    return;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (self->problems,
                   fm_problem_new (field.mark != NULL ? field.mark->span : (FmSpan){ 0, 0 },
                                   field.path, message));
}

void
fm_reader_report_word (FmReader *self, const FmExcerpt *word, const char *format, ...)
{
  va_list args;

  if (fm_reader_is_full (self))
    return;
  va_start (args, format);
  g_autofree char *message = g_strdup_vprintf (format, args);
  va_end (args);
  g_ptr_array_add (self->problems,
                   fm_problem_new (fm_outline_locate (self->outline, word->field.node, word->slice),
                                   word->field.path, message));
}

void
fm_reader_refuse_key (FmReader *self, FmField field, const char *message)
{
  if (field.node == NULL)
    return;
  field.mark = field.node->key;
  fm_reader_report (self, field, "%s", message);
}

void
fm_reader_need_format_2 (FmReader *self)
{
  self->puzzle->least_format = 2;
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
    return (FmField){ node, node, key, path, parent.schema };
  if (node != NULL)
    return (FmField){ NULL, node->key != NULL ? node->key : node, key, path, parent.schema };
  return (FmField){ NULL, parent.mark, key, path, parent.schema };
}

/* Whether it is what follows a comma in {away-from: wolf, cabbage}. */
static gboolean
is_cut_off (const FmNode *value)
{
  return value->parent->style == FM_STYLE_FLOW && value != value->parent->children[0]
         && value->span.start == value->span.end;
}

static const char *
advise_on_key (FmReader *self, const FmNode *value, const char **names, const char *nearest)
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
  if (fm_name_equal (value->key->text, "cycle") && fm_name_find ("rowed", names) >= 0)
    return " Only a lone “boat” has one. With “boats”, count the turns in a counter.";
  if (nearest != NULL)
    return fm_reader_suggest (self, nearest);

  g_autofree char *keys = g_strjoinv (", ", (GStrv) names);
  return fm_reader_print (self, " The keys here are: %s.", keys);
}

/* A slip is read as the key that was meant, so that nothing else goes wrong for want of it. */
static void
refuse_key (FmReader *self, FmRecord *record, const FmNode *value)
{
  const FmSection *section = record->section;
  const FmField field = { .mark = value->key, .path = record->field.path };
  const char *names[FM_MAX_KEYS + 1] = { NULL };

  for (guint i = 0; i < section->n_keys; i++)
    names[i] = section->keys[i].name;

  const char *nearest = fm_name_nearest (value->key->text, names);
  fm_reader_report (self, field, "Unknown key “%s”.%s", value->key->text,
                    advise_on_key (self, value, names, nearest));
  if (nearest == NULL || fm_node_is_absent (value))
    record->is_damaged = TRUE;
  else
    record->slips[fm_name_find (nearest, names)] = value;
}

static gboolean
is_bare_null (const FmNode *node)
{
  return node != NULL && fm_node_is_absent (node) && g_ascii_isalpha (*node->text);
}

static void
refuse_null (FmReader *self, FmField field, const FmNode *node)
{
  field.mark = node;
  fm_reader_report (self, field,
                    "A bare “%s” means no value. For the name, write \"%s\" in quotes.", node->text,
                    node->text);
  self->has_slips = TRUE;
}

/* Whether “null” could be meant as a name under @key. */
static gboolean
may_name_null (FmReader *self, const FmKey *key)
{
  FmKinds kinds = key->refers | key->declares;

  if (key->type == FM_VALUE_CONSTANT || key->type == FM_VALUE_EXPRESSION)
    kinds = FM_KIND_PARAMETER | (key->type == FM_VALUE_EXPRESSION ? FM_KINDS_SHARED : 0);
  if (key->type == FM_VALUE_NAME && key->declares != 0)
    return TRUE;
  return key->type != FM_VALUE_BY_NAME && fm_reader_has_name (self, kinds, "null");
}

static gboolean
takes_decimals (const FmNode *value)
{
  const FmKey *key = fm_schema_get_key (value);

  key = key != NULL ? key : fm_schema_get_key (value->parent);
  return key != NULL && ((key->flags & FM_KEY_DECIMAL) != 0 || key->type == FM_VALUE_EXPRESSION);
}

/* In {weight: 1,000}, YAML ends the value at the comma and takes “000” for a key; so it does with
 * a decimal comma. Reports the value @index of @mapping if it is cut so, and returns how many such
 * keys follow it. */
static guint
refuse_cut_number (FmReader *self, FmField mapping, guint index)
{
  FmNode *const *values = mapping.node->children + index;
  g_autoptr (GString) digits = g_string_new (values[0]->text);
  guint n = 0;

  for (; index + n + 1 < mapping.node->n_children && is_cut_off (values[n + 1]); n++)
    {
      const char *group = values[n + 1]->key->text;
      const gsize length = strspn (group, "0123456789");

      if (digits->len == 0 || !g_ascii_isdigit (digits->str[digits->len - 1]) || length == 0
          || group[length] != '\0' || (length != 3 && (n > 0 || !takes_decimals (values[0]))))
        break;
      g_string_append_printf (digits, "%s%s", length != 3 ? "." : "", group);
    }
  if (n > 0)
    fm_reader_report (self, make_field (self, mapping, values[0]->key->text, values[0]),
                      "Inside {…} a comma ends a value, even in a number. Write “%s”.",
                      digits->str);
  return n;
}

static void
file_value (FmReader *self, FmRecord *record, const FmNode *value)
{
  const FmKey *key = fm_section_find (record->section, value->key->text);

  if (key == NULL)
    {
      refuse_key (self, record, value);
      return;
    }

  const FmNode **slot = &record->values[key - record->section->keys];
  if (*slot != NULL)
    {
      record->is_damaged = TRUE;
      fm_reader_report (self, make_field (self, record->field, key->name, value->key),
                        "The key “%s” is here twice.", key->name);
      return;
    }
  *slot = value;
  if (!fm_node_is_absent (value))
    {
      self->kept &= key->keeps;
      if ((key->flags & FM_KEY_FORMAT_2) != 0)
        fm_reader_need_format_2 (self);
    }
  else if (is_bare_null (value) && may_name_null (self, key))
    {
      record->is_damaged = TRUE;
      refuse_null (self, make_field (self, record->field, key->name, value), value);
    }
}

FmRecord
fm_reader_open (FmReader *self, FmField field, const FmSection *section)
{
  FmRecord record = { .field = field, .section = section };

  if (field.node == NULL)
    return record;
  if (field.node->kind != FM_NODE_MAPPING)
    {
      record.is_damaged = TRUE;
      fm_reader_report (self, field,
                        "%s is made of keys and values, such as “%s: …”, with a space after each "
                        "colon.",
                        section->what, section->keys[0].name);
      return record;
    }
  for (guint i = 0; i < field.node->n_children && !fm_reader_is_full (self); i++)
    {
      file_value (self, &record, field.node->children[i]);
      i += refuse_cut_number (self, field, i);
    }
  return record;
}

FmField
fm_reader_get (FmReader *self, const FmRecord *record, const char *key)
{
  FmField parent = record->field;
  guint index = 0;

  while (!g_str_equal (record->section->keys[index].name, key))
    index++;
  parent.schema = &record->section->keys[index];
  return make_field (self, parent, key,
                     record->values[index] != NULL ? record->values[index] : record->slips[index]);
}

GArray *
fm_reader_get_entries (FmReader *self, FmField field, const char *example, FmScope *scope)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (FmNamedField));

  if (field.node != NULL && field.node->kind != FM_NODE_MAPPING)
    {
      fm_reader_report (self, field, "“%s” takes names with %s, such as “%s”.", field.key,
                        (field.schema->flags & FM_KEY_LABELS) != 0 ? "labels" : "numbers", example);
      scope->is_damaged = TRUE;
      return entries;
    }
  for (guint i = 0; field.node != NULL && i < field.node->n_children; i++)
    {
      const FmNode *child = field.node->children[i];
      FmNamedField entry = { .value = make_field (self, field, child->key->text, child) };
      FmField name = entry.value;

      name.node = name.mark = child->key;
      fm_reader_get_word (self, name, &entry.name);
      g_array_append_val (entries, entry);
      i += refuse_cut_number (self, field, i);
    }
  return entries;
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
      const FmNode *node = is_list ? field.node->children[i] : field.node;
      FmField item = make_field (self, field, fm_reader_print (self, "%u", i), node);

      item.key = field.key;
      if (item.node != NULL)
        g_array_append_val (items, item);
      else if (is_bare_null (node) && field.schema->section != &fm_rule_section
               && field.schema->section != &fm_change_section)
        refuse_null (self, item, node);
      else
        fm_reader_report (self, item, "This item of “%s” is empty. Fill it in or take it out.",
                          field.key);
    }
  return items;
}

static void
refuse_too_many (FmReader *self, FmField item, guint limit)
{
  g_autofree char *most = fm_number_format (limit);

  fm_reader_report (self, item, "There are too many %s. The limit is %s.", item.key, most);
}

GArray *
fm_reader_get_limited_items (FmReader *self, FmField field, guint limit)
{
  GArray *items = fm_reader_get_items (self, field);

  if (items->len <= limit)
    return items;
  refuse_too_many (self, g_array_index (items, FmField, limit), limit);
  return g_array_set_size (items, 0);
}

static void
append_named_records (FmReader *self, FmField item, const char *noun, GArray *records)
{
  FmNamedRecord named = { .record = { .field = item, .section = item.schema->section } };

  if (item.node->kind == FM_NODE_SCALAR)
    {
      g_autoptr (GArray) words = fm_reader_get_words (self, item);

      for (guint i = 0; i < words->len; i++)
        {
          named.name = g_array_index (words, FmExcerpt, i);
          g_array_append_val (records, named);
        }
      return;
    }

  named.record = fm_reader_open (self, item, item.schema->section);

  const FmField name = fm_reader_get (self, &named.record, "name");
  if (name.node == NULL && !named.record.is_damaged)
    fm_reader_report (self, name, "This %s needs a “name”.", noun);
  self->names.is_damaged |= !fm_reader_get_text (self, &named.record, "name", &named.name);
  g_array_append_val (records, named);
}

GArray *
fm_reader_get_named_records (FmReader *self, FmField field, const char *noun, guint limit)
{
  g_autoptr (GArray) items = fm_reader_get_items (self, field);
  GArray *records = g_array_new (FALSE, FALSE, sizeof (FmNamedRecord));

  for (guint i = 0; i < items->len && records->len <= limit; i++)
    append_named_records (self, g_array_index (items, FmField, i), noun, records);
  if (records->len <= limit)
    return records;
  refuse_too_many (self, g_array_index (records, FmNamedRecord, limit).record.field, limit);
  self->names.is_damaged = self->properties.is_damaged = TRUE;
  return g_array_set_size (records, limit);
}
