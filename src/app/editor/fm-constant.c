#include "fm-constant.h"

#include "fm-field.h"
#include "fm-reader.h"
#include "fm-token.h"
#include "fm-yaml-write.h"

gboolean
fm_constant_parse (const char *text, gint64 *number)
{
  return g_ascii_string_to_signed (text, 10, G_MININT32, G_MAXINT32, number, NULL);
}

/* The nodes of the parameters that @tokens name, each once. */
static GPtrArray *
find_parameters (const FmOutline *outline, const char *text, const GArray *tokens)
{
  const FmNode *parameters = fm_field_find (outline, "parameters");
  GPtrArray *named = g_ptr_array_new ();

  for (guint i = 0; i < tokens->len; i++)
    {
      g_autofree char *name = fm_token_dup_text (&g_array_index (tokens, FmToken, i), text);
      const FmNode *number = fm_node_lookup (parameters, name);

      if (number != NULL && number->text != NULL && !g_ptr_array_find (named, number, NULL))
        g_ptr_array_add (named, (gpointer) number);
    }
  return named;
}

/* The reader works it out, in a puzzle that has nothing else to go wrong. */
static gboolean
evaluate (const char *text, const GPtrArray *parameters, gint64 *value)
{
  g_autoptr (GString) trial = g_string_new ("parameters:\n");
  g_autofree char *constant = fm_yaml_write_text (text, FM_YAML_JSON);
  g_autoptr (FmPuzzle) puzzle = NULL;

  for (guint i = 0; i < parameters->len; i++)
    {
      const FmNode *number = parameters->pdata[i];

      g_string_append_printf (trial, "  %s: %s\n", number->key->text, number->text);
    }
  g_string_append_printf (trial, "actors: {name: a!, rows: true, values: {v: %s}}", constant);
  puzzle = fm_puzzle_new_from_text (trial->str, -1, NULL, NULL);
  if (puzzle == NULL || puzzle->n_properties <= FM_PROPERTY_TIME + 1)
    return FALSE;
  *value = fm_decimal_rescale ((FmDecimal){ puzzle->actors[0].values[FM_PROPERTY_TIME + 1],
                                            puzzle->properties[FM_PROPERTY_TIME + 1].decimals },
                               FM_MAX_DECIMALS);
  return TRUE;
}

static FmConstant
read_formula (const FmOutline *outline, const char *text)
{
  g_autoptr (GArray) tokens = fm_token_split (text);
  g_autoptr (GPtrArray) parameters = find_parameters (outline, text, tokens);
  FmConstant constant = { 0 };

  constant.has_value = evaluate (text, parameters, &constant.value);
  if (constant.has_value && parameters->len > 0)
    constant.formula = g_strstrip (g_strdup (text));
  if (constant.has_value && parameters->len == 1)
    {
      const FmNode *only = parameters->pdata[0];

      constant.parameter = g_strconcat ("parameters/", only->key->text, NULL);
      constant.is_just_parameter = tokens->len == 2; /* the last is the end */
    }
  return constant;
}

FmConstant
fm_constant_read (const FmOutline *outline, const char *path)
{
  g_autofree char *text = fm_field_get_text (outline, path);
  FmConstant plain = { 0 };

  plain.has_value = text != NULL && fm_constant_parse (text, &plain.value);
  plain.value *= FM_CONSTANT_ONE;
  return text == NULL || plain.has_value ? plain : read_formula (outline, text);
}

void
fm_constant_clear (FmConstant *self)
{
  g_clear_pointer (&self->formula, g_free);
  g_clear_pointer (&self->parameter, g_free);
}
