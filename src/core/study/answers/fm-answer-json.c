/* The JSON of `solve`, or only its list of moves. A move is an object with a crew or a notation, or
 * a string. */

#include "fm-answer.h"

#include <json-glib/json-glib.h>

#include "fm-name.h"

#define MAX_DEPTH 32
/* About what json-glib takes for a value, with its key. */
#define VALUE_SIZE 256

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

/* {"lion": 2} as "2 lion,"; NULL unless every value is a count. */
static char *
write_crew (JsonNode *crew)
{
  g_autoptr (GString) text = g_string_new (NULL);
  JsonObjectIter iter;
  const char *name;
  JsonNode *count;

  if (!JSON_NODE_HOLDS_OBJECT (crew))
    return NULL;
  json_object_iter_init_ordered (&iter, json_node_get_object (crew));
  while (json_object_iter_next_ordered (&iter, &name, &count))
    {
      guint64 number;

      if (!get_count (count, &number))
        return NULL;
      g_string_append_printf (text, "%" G_GUINT64_FORMAT " %s,", number, name);
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

static gboolean
read_place (const FmPuzzle *puzzle, JsonNode *move, const char *key, guint *place, GError **error)
{
  const char *name = get_string (get_member (move, key));

  if (get_member (move, key) == NULL)
    return TRUE;

  const int index = name != NULL ? fm_name_find (name, (const char *const *) puzzle->places) : -1;
  *place = (guint) index;
  return index >= 0 || FM_REFUSE (error, "“%s” names no place of this puzzle", key);
}

static char *
write_move (JsonNode *move)
{
  if (get_member (move, "crew") != NULL)
    return write_crew (get_member (move, "crew"));
  return g_strdup (
      get_string (JSON_NODE_HOLDS_OBJECT (move) ? get_member (move, "notation") : move));
}

static FmCrossing *
read_move (const FmPuzzle *puzzle, JsonNode *move, GError **error)
{
  g_autofree char *text = write_move (move);

  if (text == NULL || !g_utf8_validate (text, -1, NULL))
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "it needs a “crew” of names and whole numbers, or a “notation”");
      return NULL;
    }

  g_autoptr (FmCrossing) crossing = fm_crossing_read (puzzle, text, NULL, error);
  if (crossing == NULL || !read_place (puzzle, move, "from", &crossing->from, error)
      || !read_place (puzzle, move, "to", &crossing->to, error))
    return NULL;
  return g_steal_pointer (&crossing);
}

static gboolean
read_moves (FmAnswer *self, JsonArray *moves, FmAnswerStep step, FmBudget *budget)
{
  for (step.number = 1; step.number <= json_array_get_length (moves); step.number++)
    {
      g_autoptr (GError) error = NULL;

      step.crossing =
          read_move (self->puzzle, json_array_get_element (moves, step.number - 1), &error);
      if (step.crossing == NULL)
        return fm_answer_refuse (self, &step, error->message);
      if (!fm_answer_add (self, &step, budget))
        return FALSE;
    }
  return TRUE;
}

static gboolean
refuse_syntax (FmAnswer *self, const char *start, guint bad_line)
{
  for (guint line = 1; line < bad_line && strchr (start, '\n') != NULL; line++)
    start = strchr (start, '\n') + 1;
  return fm_answer_refuse (
      self, &(FmAnswerStep){ .start = start, .end = start + strcspn (start, "\r\n") },
      "this is not valid JSON");
}

static void
error_cb (JsonParser *parser, gpointer error, guint *line)
{
  *line = json_parser_get_current_line (parser);
}

gboolean
fm_answer_read_json (FmAnswer *self, const char *start, const char *end, FmBudget *budget)
{
  /* The text is copied here, and its strings into the tree. */
  if (!fm_budget_take (budget, 2 * (gsize) (end - start)))
    return FALSE;

  g_autofree char *text = g_strndup (start, end - start);
  const FmAnswerStep opening = { .start = start, .end = start + 1 };
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize n_values = 0;
  const char *problem = check_brackets (text, &n_values);
  guint bad_line = 1;

  if (problem != NULL)
    return fm_answer_refuse (self, &opening, problem);
  if (!fm_budget_take (budget, n_values * VALUE_SIZE))
    return FALSE;
  g_signal_connect (parser, "error", G_CALLBACK (error_cb), &bad_line);
  if (!json_parser_load_from_data (parser, text, -1, NULL))
    return refuse_syntax (self, start, bad_line);

  JsonNode *root = json_parser_get_root (parser);
  JsonNode *moves = JSON_NODE_HOLDS_ARRAY (root) ? root : get_member (root, "moves");
  if (moves == NULL || !JSON_NODE_HOLDS_ARRAY (moves))
    return fm_answer_refuse (self, &opening, "this JSON has no list of “moves”");
  return read_moves (self, json_node_get_array (moves), opening, budget);
}
