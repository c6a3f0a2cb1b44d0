#include "fm-axis.h"

#include "fm-error.h"
#include "fm-name.h"
#include "fm-variants.h"

static void
clear_axis (gpointer data)
{
  FmAxis *axis = data;

  g_free (axis->name);
  g_strfreev (axis->paths);
}

/* Takes @path. */
static void
add_axis (GArray *axes, FmAxisKind kind, const char *name, char *path, gint64 current)
{
  const gint64 length = kind == FM_AXIS_SEATS ? 6 : 10;
  const gboolean is_small = current == FM_NO_LIMIT || (current >= 0 && current <= length);
  FmAxis axis = { .kind = kind, .name = g_strdup (name) };

  axis.paths = g_new0 (char *, 2);
  axis.paths[0] = path;
  axis.first = is_small ? MIN (current, 1)
                        : CLAMP (current - length / 2, -FM_MAX_NUMBER, FM_MAX_NUMBER - length + 1);
  axis.last = is_small ? length : axis.first + length - 1;
  g_array_append_val (axes, axis);
}

static void
add_counter (GArray *axes, const FmPuzzle *puzzle, guint index)
{
  add_axis (axes, FM_AXIS_COUNTER, puzzle->counters[index].name, NULL, puzzle->counters[index].max);

  FmAxis *axis = &g_array_index (axes, FmAxis, axes->len - 1);
  g_strfreev (axis->paths);
  axis->paths = fm_variants_list_counter_paths (puzzle, index);
}

static void
add_counts (GArray *axes, const FmPuzzle *puzzle, guint index)
{
  const FmActor *actor = &puzzle->actors[index];

  if (actor->party != FM_NO_PARTY && puzzle->parties[actor->party].first_actor == index)
    add_axis (axes, FM_AXIS_COUNT, puzzle->parties[actor->party].name,
              fm_variants_get_party_path (puzzle, actor->party),
              puzzle->parties[actor->party].count);
  add_axis (axes, FM_AXIS_COUNT, actor->name, g_strconcat (actor->path, "/count", NULL),
            actor->count);
}

GArray *
fm_axis_list (const FmPuzzle *puzzle)
{
  GArray *axes = g_array_new (FALSE, FALSE, sizeof (FmAxis));

  g_array_set_clear_func (axes, clear_axis);
  for (guint i = 0; i < puzzle->n_parameters; i++)
    add_axis (axes, FM_AXIS_PARAMETER, puzzle->parameters[i].name,
              g_strconcat ("parameters/", puzzle->parameters[i].name, NULL),
              puzzle->parameters[i].value);
  for (const FmBoat *boat = puzzle->boats; boat < puzzle->boats + puzzle->n_boats; boat++)
    add_axis (axes, FM_AXIS_SEATS, puzzle->n_boats > 1 ? boat->name : "seats",
              g_strconcat (boat->path, "/seats", NULL), boat->seats);
  if (puzzle->deadline != FM_NO_LIMIT)
    add_axis (axes, FM_AXIS_DEADLINE, "deadline", g_strdup ("deadline"),
              fm_decimal_rescale (puzzle->stated_deadline, 0));
  for (guint i = 0; i < puzzle->n_counters; i++)
    if (fm_variants_is_supply (puzzle, i))
      add_counter (axes, puzzle, i);
  for (guint i = 0; i < puzzle->n_actors; i++)
    add_counts (axes, puzzle, i);
  return axes;
}

static FmAxis *
find_axis (GArray *axes, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < axes->len; i++)
    {
      FmAxis *axis = &g_array_index (axes, FmAxis, i);

      if (fm_name_equal (axis->name, name))
        return axis;
      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", axis->name);
    }
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "The puzzle has no “%s” to vary. Choose from: %s.",
               name, names->str);
  return NULL;
}

static gboolean
read_number (char *text, gint64 *number)
{
  return g_ascii_string_to_signed (g_strstrip (text), 10, -FM_MAX_NUMBER, FM_MAX_NUMBER, number,
                                   NULL);
}

static gboolean
read_range (const char *text, gint64 *first, gint64 *last)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  return ends[0] != NULL && read_number (ends[0], first)
         && read_number (ends[ends[1] != NULL], last);
}

const FmAxis *
fm_axis_read (GArray *axes, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  gint64 first;
  gint64 last;

  if (g_strv_length (parts) != 2 || !read_range (parts[1], &first, &last))
    {
      g_set_error (error, FM_ERROR, FM_ERROR_INPUT,
                   "“%s” is no range. Write one as n=1..10, with whole numbers up to %d.", text,
                   FM_MAX_NUMBER);
      return NULL;
    }

  FmAxis *axis = find_axis (axes, g_strstrip (parts[0]), error);
  if (axis != NULL)
    {
      axis->first = first;
      axis->last = last;
    }
  return axis;
}
