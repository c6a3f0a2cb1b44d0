#include "fm-state-labels.h"

#include <glib/gi18n.h>

#include "fm-cast.h"
#include "fm-picture-label.h"

#define SAMPLED_LABELS 100

FmNotation
fm_labels_get_notation (FmLabels labels)
{
  static const FmNotation notations[] = {
    [FM_LABELS_VECTOR] = FM_NOTATION_VECTOR,
    [FM_LABELS_TUPLE] = FM_NOTATION_TUPLE,
    [FM_LABELS_SHORT] = FM_NOTATION_SHORT,
  };

  return labels < G_N_ELEMENTS (notations) ? notations[labels] : FM_NOTATION_COUNTS;
}

gboolean
fm_labels_can_stack (FmLabels labels, const FmGraph *graph)
{
  if (labels != FM_LABELS_TUPLE && labels != FM_LABELS_SHORT)
    return labels == FM_LABELS_AUTO || labels == FM_LABELS_COUNTS;
  for (guint i = 0; i < graph->n_vertices; i += graph->n_vertices / SAMPLED_LABELS + 1)
    {
      g_autofree char *label = fm_graph_label_vertex (graph, i, labels);

      if (strchr (label, ';') != NULL)
        return TRUE;
    }
  return graph->query->puzzle->n_places > 2;
}

static char *
explain_vectors (const FmPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < puzzle->n_actors; i++)
    if (puzzle->actors[i].count > 0)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "[", puzzle->actors[i].name);
  g_string_append (text, "]:");
  for (guint i = 0; i < puzzle->n_places; i++)
    g_string_append_printf (text, "%s %u %s", i > 0 ? "," : "", i, puzzle->places[i]);
  return g_string_free (text, FALSE);
}

static char *
list_boats (const FmPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < puzzle->n_boats; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", puzzle->boats[i].name);
  return g_string_free (text, FALSE);
}

static char *
explain_tuples (const FmPuzzle *puzzle)
{
  g_autofree char *boats = list_boats (puzzle);
  GString *text = g_string_new ("(");

  for (guint i = 0; i < puzzle->n_actors; i++)
    g_string_append_printf (text, "%s, ",
                            fm_cast_count (puzzle, i) == 1 ? puzzle->actors[i].name
                                                           : puzzle->actors[i].plural);
  g_string_append_printf (text, "%s):", boats);
  for (guint i = 0; i + 1 < puzzle->n_places; i++)
    g_string_append_printf (text, "%s %s", i > 0 ? "," : "", puzzle->places[i]);
  return g_string_free (text, FALSE);
}

static char *
explain_order (FmLabels labels, const FmPuzzle *puzzle, gboolean is_stacked)
{
  g_autofree char *places = g_strjoinv (is_stacked ? ", " : " | ", puzzle->places);
  const char *vessel = fm_vessel_get_name (puzzle->scenery, puzzle->boats[0].name,
                                           puzzle->boats[0].vessel == FM_VESSEL_BRIDGE);
  g_autofree char *boat =
      puzzle->n_boats == 1 ? g_strdup_printf (" (* %s)", vessel) : g_strdup ("");
  g_autofree char *order = g_strdup_printf (is_stacked ? _ ("Rows: %s%s") : "%s%s", places, boat);

  if (labels == FM_LABELS_VECTOR)
    return explain_vectors (puzzle);
  if (labels == FM_LABELS_TUPLE)
    return explain_tuples (puzzle);
  if (labels == FM_LABELS_SHORT)
    return g_strdup_printf (_ ("%s; %s holds the rest"), order,
                            puzzle->places[puzzle->n_places - 1]);
  return g_steal_pointer (&order);
}

static char *
list_own_counters (const FmPuzzle *puzzle)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < puzzle->n_counters; i++)
    if (!puzzle->counters[i].is_shared)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", puzzle->counters[i].name);
  return g_string_free (text, FALSE);
}

static char *
explain_pictures (const FmPuzzle *puzzle)
{
  g_autofree char *boats = list_boats (puzzle);
  g_autofree char *counters = list_own_counters (puzzle);
  GString *text = g_string_new (NULL);

  if (puzzle->n_boats > 1)
    g_string_append_printf (text, _ ("From the top: %s"), boats);
  if (*counters != '\0')
    g_string_append_printf (text, text->len > 0 ? _ ("; beside each: %s") : _ ("Beside each: %s"),
                            counters);
  return g_string_free (text, text->len == 0);
}

char *
fm_labels_explain (FmLabels labels, const FmPuzzle *puzzle, gboolean is_stacked)
{
  if (labels == FM_LABELS_PICTURES)
    return explain_pictures (puzzle);

  g_autofree char *order = explain_order (labels, puzzle, is_stacked);
  g_autofree char *boats = list_boats (puzzle);
  g_autofree char *counters = list_own_counters (puzzle);
  GString *text = g_string_new (order);

  if (puzzle->n_boats > 1 && labels == FM_LABELS_VECTOR)
    g_string_append_printf (text, _ ("; after @: %s"), boats);
  if (*counters != '\0')
    g_string_append_printf (text, _ ("; in brackets: %s"), counters);
  if (puzzle->uses_pilot)
    g_string_append (text, _ ("; ! marks the pilot"));
  return g_string_free (text, FALSE);
}

char *
fm_graph_label_vertex (const FmGraph *graph, guint vertex, FmLabels labels)
{
  if (labels == FM_LABELS_NUMBERS)
    return g_strdup_printf ("q%u", vertex);

  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
  return fm_notation_write_state (state, fm_labels_get_notation (labels));
}

gboolean
fm_graph_suits_pictures (const FmPuzzle *puzzle)
{
  return fm_notation_check (FM_NOTATION_VECTOR, puzzle, NULL)
         && puzzle->n_members <= FM_MAX_PICTURED_INDIVIDUALS;
}
