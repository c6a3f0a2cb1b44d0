/* The JSON of `solve`, or any other with a list of moves. Each move is put into words, which are
 * read as a line is. */

#include "fm-line.h"

#include <json-glib/json-glib.h>

#include "fm-name.h"

#define MAX_DEPTH 32
/* About what json-glib takes for a value, with its key. */
#define VALUE_SIZE 256

#define CREW_KEYS                                                                              \
  "passenger passengers people persons who cargo item items boat move action direction carry " \
  "crossing travelers travellers"

typedef struct
{
  FmAnswer *answer;
  FmClaim source;    /* the line that has been come to */
  guint line;        /* the same, counted from the beginning of the JSON */
  GHashTable *lines; /* on which each element of an array ends */
} Reader;

/* What is wrong with the brackets, or NULL. json-glib recurses without a limit, and takes a second
 * value in place of the first. It cannot be held to a budget either, so this counts the values. */
static const char *
check_brackets (const char *text, gsize *n_values)
{
  gboolean in_string = FALSE;
  int depth = 1;

  for (text++; *text != '\0' && depth > 0 && depth <= MAX_DEPTH; text++)
    if (*text == '"')
      in_string = !in_string;
    else if (*text == '\\' && text[1] != '\0')
      text++;
    else if (!in_string)
      {
        depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
        *n_values += *text == ',' || *text == '[' || *text == '{';
      }

  if (depth > MAX_DEPTH)
    return "this JSON is nested too deeply";
  return text[strspn (text, " \t\r\n")] != '\0'
             ? "something follows this JSON; check one answer at a time"
             : NULL;
}

static const char *
get_string (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING
             ? json_node_get_string (node)
             : NULL;
}

static JsonNode *
get_member (JsonNode *node, const char *name)
{
  return JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_member (json_node_get_object (node), name)
                                       : NULL;
}

/* As in a puzzle's file, "2" and 2.0 are 2. */
static gboolean
get_count (JsonNode *node, guint64 *count)
{
  const GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    return g_ascii_string_to_unsigned (json_node_get_string (node), 10, 0, G_MAXUINT, count, NULL);
  if (type != G_TYPE_INT64 && type != G_TYPE_DOUBLE)
    return FALSE;

  const double number = json_node_get_double (node);
  *count = (guint64) CLAMP (number, 0, G_MAXUINT);
  return (double) *count == number;
}

/* {"lion": 2} as "2 lion,", so long as every value is a count. */
static gboolean
append_crew (GString *text, JsonObject *crew)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *value;
  guint64 count;

  json_object_iter_init_ordered (&iter, crew);
  while (json_object_iter_next_ordered (&iter, &name, &value))
    {
      if (!get_count (value, &count))
        return FALSE;
      g_string_append_printf (text, "%s%" G_GUINT64_FORMAT " %s", text->len > 0 ? " and " : "",
                              count, name);
    }
  return TRUE;
}

static gboolean
append_strings (GString *text, JsonNode *node)
{
  if (!JSON_NODE_HOLDS_ARRAY (node))
    {
      if (get_string (node) != NULL)
        g_string_append_printf (text, " %s", get_string (node));
      return get_string (node) != NULL || JSON_NODE_HOLDS_NULL (node);
    }
  for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
    {
      g_string_append (text, i > 0 ? " and" : "");
      if (!append_strings (text, json_array_get_element (json_node_get_array (node), i)))
        return FALSE;
    }
  return TRUE;
}

/* Keys that are not known, such as "step" or "state", tell nothing of the crossing. */
static gboolean
append_members (GString *text, JsonObject *move, const FmLexicon *lexicon)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *value;

  json_object_iter_init_ordered (&iter, move);
  while (json_object_iter_next_ordered (&iter, &key, &value))
    {
      FmAnswerToken word = { .start = key, .end = key + strlen (key) };
      guint64 count;

      if (fm_token_spells (&word, CREW_KEYS) && !append_strings (text, value))
        return FALSE;
      if (g_utf8_validate (key, -1, NULL) && fm_lexicon_match_name (lexicon, key, FALSE, &word) > 0
          && word.kind == TOKEN_NAME && get_count (value, &count))
        g_string_append_printf (text, " %" G_GUINT64_FORMAT " %s,", count, key);
    }
  return text->len > 0;
}

static gboolean
append_move (GString *text, JsonNode *move, const FmLexicon *lexicon)
{
  JsonNode *crew = get_member (move, "crew");

  if (!JSON_NODE_HOLDS_OBJECT (move))
    return append_strings (text, move);
  if (crew != NULL && JSON_NODE_HOLDS_OBJECT (crew))
    return append_crew (text, json_node_get_object (crew));
  if (crew != NULL || get_member (move, "notation") != NULL)
    return append_strings (text, crew != NULL ? crew : get_member (move, "notation"));
  return append_members (text, json_node_get_object (move), lexicon);
}

static gboolean
append_place (GString *text, JsonNode *move, const char *key)
{
  const char *name = get_string (get_member (move, key));

  if (name != NULL)
    g_string_append_printf (text, " %s %s", key, name);
  return name != NULL || get_member (move, key) == NULL;
}

/* Without a crew or a notation beside it, "boat" has been read as who is in it. */
static gboolean
append_choices (GString *text, JsonNode *move, const FmPuzzle *puzzle)
{
  const char *boat = get_string (get_member (move, "boat"));
  const char *pilot = get_string (get_member (move, "pilot"));
  gboolean is_known =
      boat == NULL || puzzle->n_boats == 1
      || (get_member (move, "crew") == NULL && get_member (move, "notation") == NULL);

  if (!g_utf8_validate (boat != NULL ? boat : "", -1, NULL)
      || !g_utf8_validate (pilot != NULL ? pilot : "", -1, NULL))
    return FALSE;
  for (guint i = 0; !is_known && i < puzzle->n_boats; i++)
    if (fm_name_equal (boat, puzzle->boats[i].name))
      {
        g_string_append_printf (text, " by %s", boat);
        is_known = TRUE;
      }
  if (pilot != NULL && puzzle->uses_pilot && strchr (text->str, '!') == NULL)
    g_string_append_printf (text, " rower: %s", pilot);
  return is_known;
}

static void
seek (Reader *self, guint line)
{
  FmClaim *source = &self->source;

  for (; self->line < line && *source->end != '\0'; self->line++, source->line++)
    {
      source->start = source->end + (g_str_has_prefix (source->end, "\r\n") ? 2 : 1);
      source->end = source->start + strcspn (source->start, "\r\n");
    }
}

static gboolean
refuse_move (Reader *self, FmClaim source, guint number, const char *cause)
{
  g_autofree char *message = g_strdup_printf ("in move %u, %s", number, cause);

  return fm_answer_refuse (self->answer, source,
                           g_string_chunk_insert (self->answer->words, message));
}

static gboolean
read_moves (Reader *self, JsonArray *moves)
{
  g_auto (FmContext) context = fm_context_begin (self->answer);

  for (guint i = 0; i < json_array_get_length (moves); i++)
    {
      JsonNode *move = json_array_get_element (moves, i);
      g_autoptr (GString) text = g_string_new (NULL);
      const guint line = GPOINTER_TO_UINT (g_hash_table_lookup (self->lines, move));

      seek (self, line);
      if (!append_move (text, move, self->answer->lexicon))
        return refuse_move (self, self->source, i + 1,
                            "it needs a “crew” of names and whole numbers, or a “notation”");
      g_string_append (text, text->len == 0 ? "nobody" : "");
      if (!append_place (text, move, "from") || !append_place (text, move, "to")

          || !g_utf8_validate (text->str, -1, NULL))
        return refuse_move (self, self->source, i + 1,
                            "“from” or “to” names no place of this puzzle");
      if (!append_choices (text, move, self->answer->puzzle))
        return refuse_move (self, self->source, i + 1,
                            "“boat” or “pilot” names nothing in this puzzle");
      if (!fm_line_read (&(FmAnswerLine){ .text = text->str, .source = self->source }, &context))
        return FALSE;
    }
  return TRUE;
}

/* The member "moves", or else the only one that is a list. */
static JsonNode *
find_moves (JsonNode *root)
{
  JsonNode *found = get_member (root, "moves");
  JsonObjectIter iter;
  JsonNode *value;
  guint n_lists = 0;

  if (found != NULL || !JSON_NODE_HOLDS_OBJECT (root))
    return found != NULL ? found : root;
  json_object_iter_init (&iter, json_node_get_object (root));
  while (json_object_iter_next (&iter, NULL, &value))
    if (JSON_NODE_HOLDS_ARRAY (value) && n_lists++ == 0)
      found = value;
  return n_lists == 1 ? found : root;
}

static void
element_cb (JsonParser *parser, JsonArray *array, int index, Reader *self)
{
  g_hash_table_insert (self->lines, json_array_get_element (array, (guint) index),
                       GUINT_TO_POINTER (json_parser_get_current_line (parser)));
}

static void
error_cb (JsonParser *parser, gpointer error, Reader *self)
{
  seek (self, json_parser_get_current_line (parser));
}

gboolean
fm_answer_read_json (FmAnswer *self, FmClaim source)
{
  /* The text is copied here, and its strings into the tree. */
  if (!fm_budget_take (self->budget, 2 * (gsize) (source.end - source.start)))
    return FALSE;

  g_autofree char *text = g_strndup (source.start, source.end - source.start);
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GHashTable) lines = g_hash_table_new (NULL, NULL);
  Reader reader = { self, source, 1, lines };
  gsize n_values = 0;
  const char *problem = check_brackets (text, &n_values);

  reader.source.end = source.start + strcspn (source.start, "\r\n");
  if (problem != NULL)
    return fm_answer_refuse (self, reader.source, problem);
  if (!fm_budget_take (self->budget, n_values * VALUE_SIZE))
    return FALSE;
  /* json-glib counts only line feeds. */
  for (char *at = strchr (text, '\r'); at != NULL; at = strchr (at + 1, '\r'))
    *at = at[1] == '\n' ? ' ' : '\n';
  g_signal_connect (parser, "array-element", G_CALLBACK (element_cb), &reader);
  g_signal_connect (parser, "error", G_CALLBACK (error_cb), &reader);
  if (!json_parser_load_from_data (parser, text, -1, NULL))
    return fm_answer_refuse (self, reader.source, "this is not valid JSON");

  JsonNode *moves = find_moves (json_parser_get_root (parser));
  if (!JSON_NODE_HOLDS_ARRAY (moves))
    return fm_answer_refuse (self, reader.source, "this JSON has no list of “moves”");
  return read_moves (&reader, json_node_get_array (moves));
}
