#include "fm-reader-private.h"

#include "fm-slips.h"

static FmExcerpt
make_word (FmReader *self, FmField field, FmSlice slice)
{
  const char *text = g_string_chunk_insert_len (self->strings, field.node->text + slice.start,
                                                (gssize) (slice.end - slice.start));

  return (FmExcerpt){ text, field, slice, field.node->lines != NULL };
}

gboolean
fm_reader_get_word (FmReader *self, FmField field, FmExcerpt *word)
{
  if (field.node == NULL)
    return FALSE;
  if (field.node->kind != FM_NODE_SCALAR)
    {
      fm_reader_report (self, field, "“%s” takes one value, not %s.%s", field.key,
                        field.node->kind == FM_NODE_SEQUENCE ? "a list" : "keys and values",
                        field.node->style == FM_STYLE_FLOW ? " If this is text, put it in quotes."
                                                           : "");
      return FALSE;
    }
  *word = make_word (self, field, fm_name_trim (field.node->text));
  return TRUE;
}

gboolean
fm_reader_get_text (FmReader *self, const FmRecord *record, const char *key, FmExcerpt *word)
{
  const FmField field = fm_reader_get (self, record, key);

  if (!fm_reader_get_word (self, field, word))
    return FALSE;

  g_autofree char *advice =
      field.node->style == FM_STYLE_PLAIN
          ? fm_slips_check_value (word->text, record->section, field.schema, word->is_wrapped)
          : NULL;
  if (advice != NULL)
    fm_reader_report (self, field, "“%s” %s, or put it all in quotes.", word->text, advice);
  self->has_slips |= advice != NULL;
  return TRUE;
}

static void
append_words (FmReader *self, FmField field, GArray *words)
{
  if (field.node->kind != FM_NODE_SCALAR)
    {
      fm_reader_report (self, field, "“%s” takes a name, or a list of names.", field.key);
      return;
    }

  g_autoptr (GArray) slices = fm_name_slice (field.node->text);
  g_auto (GStrv) written = fm_name_split (field.node->lines != NULL ? field.node->lines : "");
  const guint n_written = g_strv_length (written);
  for (guint i = 0; i < slices->len; i++)
    {
      FmExcerpt word = make_word (self, field, g_array_index (slices, FmSlice, i));

      word.is_wrapped = i < n_written && strpbrk (written[i], "\r\n") != NULL;
      g_array_append_val (words, word);
    }
}

GArray *
fm_reader_get_words (FmReader *self, FmField field)
{
  g_autoptr (GArray) items = fm_reader_get_items (self, field);
  GArray *words = g_array_new (FALSE, FALSE, sizeof (FmExcerpt));

  for (guint i = 0; i < items->len; i++)
    {
      FmField item = g_array_index (items, FmField, i);

      item.path = field.path;
      append_words (self, item, words);
    }
  return words;
}

gboolean
fm_reader_get_boolean (FmReader *self, FmField field)
{
  FmExcerpt word;

  if (!fm_reader_get_word (self, field, &word))
    return field.schema->fallback != 0;

  const int truth = fm_schema_parse_boolean (word.text);
  if (truth >= 0)
    return truth;
  fm_reader_report (self, field, "“%s” must be true or false, not “%s”.%s", field.key, word.text,
                    fm_reader_suggest (self, fm_name_nearest (word.text, fm_schema_booleans)));
  return field.schema->fallback != 0;
}

void
fm_reader_get_choice (FmReader *self, FmField field, gint64 *value)
{
  const char *const *choices = field.schema->words;
  FmExcerpt word;

  if (!fm_reader_get_word (self, field, &word))
    return;

  const int index = fm_name_find (word.text, choices);
  g_autofree char *list = g_strjoinv (", ", (GStrv) choices);
  if (index >= 0)
    *value = index;
  else
    fm_reader_report (self, field, "“%s” cannot be “%s”. The choices are: %s.%s", field.key,
                      word.text, list,
                      fm_reader_suggest (self, fm_name_nearest (word.text, choices)));
}

/* Whatever is not text is held as a number. */
static gint64
read_as_number (FmReader *self, FmField field)
{
  gint64 value = field.schema->fallback;

  if (field.schema->type == FM_VALUE_BOOLEAN)
    value = fm_reader_get_boolean (self, field);
  else if (field.schema->type == FM_VALUE_CHOICE)
    fm_reader_get_choice (self, field, &value);
  else if (field.schema->refers == FM_KIND_PLACE)
    fm_reader_get_place (self, field, &value);
  else
    fm_reader_get_constant (self, field, &value);
  return value;
}

static void
store (FmReader *self, const FmRecord *record, const FmKey *key, gpointer target)
{
  const FmField field = fm_reader_get (self, record, key->name);
  FmExcerpt word;

  if (key->type == FM_VALUE_TEXT || key->type == FM_VALUE_PROSE)
    G_STRUCT_MEMBER (const char *, target, key->offset) =
        fm_reader_get_text (self, record, key->name, &word)
            ? fm_puzzle_keep (self->puzzle, word.text)
            : key->fallback_text;
  else if (key->size == sizeof (gint64))
    G_STRUCT_MEMBER (gint64, target, key->offset) = read_as_number (self, field);
  else
    G_STRUCT_MEMBER (guint, target, key->offset) = (guint) read_as_number (self, field);
}

void
fm_reader_fill (FmReader *self, const FmRecord *record, gpointer target)
{
  const FmSection *section = record->section;

  for (const FmKey *key = section->keys; key < section->keys + section->n_keys; key++)
    if (key->size > 0)
      store (self, record, key, target);
}
