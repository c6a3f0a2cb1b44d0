#include "fm-state-tip.h"

#include <glib/gi18n.h>

#include "fm-judge.h"
#include "fm-sentences.h"
#include "fm-shorten.h"

#define MAX_PART 600

/* Takes @text. */
static void
add_line (GString *tip, char *text)
{
  g_autofree char *part = fm_shorten (text, MAX_PART);

  g_string_append_printf (tip, "%s%s", tip->len > 0 ? "\n" : "", g_strchomp (part));
  g_free (text);
}

static char *
say_depth (const FmVertex *vertex)
{
  if (vertex->is_start)
    return g_strdup (_ ("The start"));
  if (vertex->depth == FM_NONE)
    return g_strdup (_ ("Not reachable from the start"));
  return g_strdup_printf (
      ngettext ("%u crossing from the start", "%u crossings from the start", vertex->depth),
      vertex->depth);
}

static char *
say_remaining (const FmGraph *graph, const FmVertex *vertex, const FmState *state)
{
  if (vertex->is_goal && state->puzzle->most != NULL)
    {
      g_autofree char *score =
          fm_decimal_format_grouped (fm_state_get_score (state), state->puzzle->most->decimals);

      return g_strdup_printf (vertex->is_best ? _ ("A goal with the best score, %s")
                                              : _ ("A goal with a score of only %s"),
                              score);
    }
  if (vertex->is_goal)
    return g_strdup (_ ("A goal"));
  if (vertex->remaining == FM_NONE)
    return g_strdup (graph->is_partial ? _ ("No way to the goal among the states shown")
                                       : _ ("A dead end: the goal cannot be reached from here"));
  return g_strdup_printf (
      ngettext ("%u crossing to the goal", "%u crossings to the goal", vertex->remaining),
      vertex->remaining);
}

static char *
say_rule (const FmState *state, guint rule)
{
  const FmFault fault = fm_judge_locate (state, NULL, rule);
  g_autofree char *reason = fm_say_fault (state, NULL, &fault);

  return g_strdup_printf (_ ("Breaks rule %u: %s"), rule + 1, reason);
}

char *
fm_state_tip_write (const FmGraph *graph, guint vertex, const char *label)
{
  const FmVertex *it = &graph->vertices[vertex];
  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
  GString *tip = g_string_new (NULL);

  add_line (tip, g_strdup (label));
  add_line (tip, fm_say_state (state));
  g_string_append_c (tip, '\n');
  add_line (tip, say_depth (it));
  add_line (tip,
            it->rule != FM_NONE ? say_rule (state, it->rule) : say_remaining (graph, it, state));
  if (graph->is_partial && it->remaining != FM_NONE && !it->is_start)
    add_line (tip, g_strdup (_ ("Counted among the states shown")));
  return g_string_free (tip, FALSE);
}

char *
fm_state_tip_summarise (const FmGraph *graph, guint vertex)
{
  const FmVertex *it = &graph->vertices[vertex];
  g_autoptr (FmState) state = fm_graph_dup_state (graph, vertex);
  g_autofree char *depth = say_depth (it);
  g_autofree char *remaining = say_remaining (graph, it, state);
  g_autofree char *line =
      it->rule != FM_NONE ? say_rule (state, it->rule) : g_strjoin (" · ", depth, remaining, NULL);

  return fm_shorten (g_strdelimit (line, "\n", ' '), MAX_PART);
}
