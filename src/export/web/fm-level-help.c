/* All of a level that gives its answer away: hints, the optimum and its stars, the solution to
 * watch, and the figure of the graph. A page for an assignment has nothing from this file. */

#include "fm-figure-formats.h"
#include "fm-hints.h"
#include "fm-level-private.h"
#include "fm-stars.h"
#include "fm-text-export.h"

/* Of a larger graph, the figure has those nearest to the solution. */
#define MAX_FIGURE_STATES 120

/* The rest of a best way is a best way too, so one search serves every state along it. */
static gboolean
find_onward (FmLevel *self, FmState *state, GError **error)
{
  const FmQuery *whole = self->export->query;
  const FmLimits limits = fm_limits_for_step (&self->export->limits, self->graph->size);
  g_autoptr (FmQuery) query =
      fm_query_new_between (self->puzzle, state, whole->to, whole->to_memory);
  g_autoptr (FmResult) result = fm_solve (query, &limits);

  if (result->error != NULL)
    {
      g_propagate_error (error, g_error_copy (result->error));
      return FALSE;
    }
  self->onward[fm_graph_find_state (self->graph, state)].is_known = TRUE;
  if (result->path == NULL)
    return TRUE;

  const FmEffort effort = fm_effort_measure (result->path);
  for (guint step = 0; step <= effort.crossings; step++)
    {
      g_autoptr (FmState) here = fm_path_dup_state (result->path, step);
      FmOnward *onward = &self->onward[fm_graph_find_state (self->graph, here)];

      if (onward->has_way)
        break;
      *onward = (FmOnward){
        .is_known = TRUE,
        .next = step < effort.crossings ? fm_path_dup_state (result->path, step + 1) : NULL,
        .has_way = TRUE,
        .crossings = effort.crossings - step,
        .time = effort.time > 0 ? effort.time - fm_path_get_elapsed (result->path, step) : 0,
        .score = effort.score,
      };
    }
  return TRUE;
}

static void
add_effort (GString *json, FmEffort effort)
{
  fm_json_add (json, "\"crossings\":%u,\"time\":%" G_GINT64_FORMAT ",\"score\":%" G_GINT64_FORMAT,
               effort.crossings, effort.time, effort.score);
}

gboolean
fm_level_add_help (FmLevel *self, FmState *state, GError **error)
{
  GString *json = self->json;
  const guint vertex = fm_graph_find_state (self->graph, state);
  const FmOnward *onward = &self->onward[vertex];
  const gboolean is_dead =
      self->puzzle->most == NULL && self->graph->vertices[vertex].remaining == FM_NONE;

  fm_json_add (json, "\"node\":%u", vertex);
  if (!is_dead && !onward->is_known && !find_onward (self, state, error))
    return FALSE;
  if (!onward->has_way)
    return TRUE;

  g_autoptr (FmMove) move = onward->next != NULL ? fm_judge_find_move (state, onward->next) : NULL;
  fm_json_add (json, "\"hint\":{\"crew\":%d,\"subject\":%d",
               move != NULL ? (int) fm_level_add_crew (self, move) : -1,
               fm_hint_find_subject (state, move));
  fm_json_add (json, "\"nudge\":%u",
               fm_pool_take_text (self->texts, fm_hint_say_nudge (state, move)));
  fm_json_add (json, "\"text\":%u",
               fm_pool_take_text (self->texts, fm_hint_say_crew (state, move)));
  add_effort (json, (FmEffort){ onward->score, onward->time, onward->crossings });
  g_string_append_c (json, '}');
  return TRUE;
}

static void
write_standings (const FmLevel *self)
{
  const gboolean is_hopeless = self->export->path == NULL;

  fm_json_add (self->json, "\"standings\":{");
  fm_json_add_text (self->json, "detour", fm_hint_say_standing (FM_STANDING_DETOUR));
  fm_json_add_text (self->json, "lowerScore", fm_hint_say_standing (FM_STANDING_LOWER_SCORE));
  fm_json_add_text (
      self->json, "deadEnd",
      fm_hint_say_standing (is_hopeless ? FM_STANDING_HOPELESS : FM_STANDING_DEAD_END));
  g_string_append_c (self->json, '}');
}

/* By shortfall, and by the number of hints until more make no difference. */
static void
write_awards (const FmLevel *self, FmEffort best)
{
  g_autofree char *best_text = fm_effort_say (best, self->puzzle);

  fm_json_add (self->json, "\"awards\":[");
  for (FmShortfall shortfall = 0; shortfall < FM_SHORTFALL_UNKNOWN; shortfall++)
    {
      fm_json_add (self->json, "[");
      for (guint n_hints = 0; n_hints <= FM_FEW_HINTS + 1; n_hints++)
        {
          const guint n_stars = fm_stars_count (shortfall, n_hints);
          g_autofree char *text =
              fm_stars_say (shortfall, "{effort}", best_text, n_hints > 0 ? "{hints}" : NULL);

          fm_json_add (self->json, "{\"stars\":%u", n_stars);
          fm_json_add_text (self->json, "praise", fm_stars_say_praise (n_stars));
          fm_json_add_text (self->json, "text", text);
          g_string_append_c (self->json, '}');
        }
      g_string_append_c (self->json, ']');
    }
  g_string_append_c (self->json, ']');
}

static void
write_solution (FmLevel *self, const FmPath *path)
{
  fm_json_add (self->json, "\"best\":{");
  add_effort (self->json, fm_effort_measure (path));
  g_string_append (self->json, "},\"solution\":[");
  for (guint i = 0; i < fm_path_get_length (path); i++)
    fm_json_add (self->json, "%u", fm_level_add_crew (self, fm_path_get_move (path, i)));
  g_string_append_c (self->json, ']');
  write_awards (self, fm_effort_measure (path));
}

static gboolean
write_picture (const FmLevel *self, FmFigureLayout *layout, GError **error)
{
  FmExport export = { self->export->format, self->export->query, FM_EXPORT_OPTIONS_INIT,
                      .limits = fm_limits_for_step (&self->export->limits, 0) };
  const FmPlate plate = fm_plate_measure (layout, NULL, export.options.page);
  g_autofree char *svg = NULL;
  gsize length;

  export.options.has_legend = FALSE;
  export.options.is_transparent = TRUE;
  export.stream = open_memstream (&svg, &length);

  const gboolean is_done = fm_figure_write_svg (layout, NULL, &export, error);
  fclose (export.stream);
  if (is_done)
    fm_json_add (self->json, "\"picture\":%u",
                 fm_atlas_add_svg (self->studio->atlas, svg,
                                   fm_box_move ((FmBox){ 0, 0, plate.width, plate.height },
                                                -plate.figure.x, -plate.figure.y)));
  return is_done;
}

static gboolean
write_figure (const FmLevel *self, GError **error)
{
  const FmExport *export = self->export;
  const FmLimits limits = fm_limits_for_step (&export->limits, self->graph->size);
  const FmFitting fitting = { .style = { FM_LABELS_COUNTS,
                                         .arrangement = FM_ARRANGEMENT_COLUMNS } };
  g_autoptr (FmGraph) graph =
      self->graph->n_vertices <= MAX_FIGURE_STATES
          ? fm_graph_ref (self->graph)
          : fm_graph_new_around (export->query, export->path, MAX_FIGURE_STATES, &limits, error);
  g_autoptr (FmFigureLayout) layout =
      graph != NULL ? fm_graph_fit (graph, &fitting, limits.cancellable, error) : NULL;

  if (layout == NULL)
    return FALSE;
  fm_json_add (self->json, "\"figure\":{\"total\":%u,\"node\":[%.0f,%.0f],\"centers\":{",
               self->graph->n_vertices, layout->shape.width, layout->shape.height);
  for (guint i = 0; i < graph->n_vertices; i++)
    {
      g_autoptr (FmState) state = fm_graph_dup_state (graph, i);

      fm_json_add (self->json, "\"%u\":[%.0f,%.0f]", fm_graph_find_state (self->graph, state),
                   layout->centers[i].x, layout->centers[i].y);
    }
  g_string_append_c (self->json, '}');
  if (!write_picture (self, layout, error))
    return FALSE;
  g_string_append_c (self->json, '}');
  return TRUE;
}

gboolean
fm_level_write_help (FmLevel *self, GError **error)
{
  fm_json_add (self->json, "\"help\":{");
  write_standings (self);
  if (self->export->path != NULL)
    write_solution (self, self->export->path);
  if (!write_figure (self, error))
    return FALSE;
  g_string_append_c (self->json, '}');
  return TRUE;
}
