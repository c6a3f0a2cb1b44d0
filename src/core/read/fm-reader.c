/* Reads the parts of a file in the order that they depend on each other, whatever order they are
 * written in. */

#include "fm-reader-private.h"

#include "fm-cast.h"
#include "fm-parser.h"
#include "fm-source.h"

#define NEWEST_FORMAT 2

/* FALSE for a newer format, whose other keys may mean anything. */
static gboolean
read_format (FmReader *self, const FmNode *root)
{
  const FmNode *node = fm_node_lookup (root, "format");
  const FmField field = { fm_node_is_absent (node) ? NULL : node, node, "format", "format", NULL };
  gint64 format = 1;

  fm_reader_get_number (self, field, &format);
  if (format > NEWEST_FORMAT)
    fm_reader_report (self, field,
                      "This file is in format %d, which needs a newer version of Ferryman.",
                      (int) format);
  else if (format < 1)
    fm_reader_report (self, field, "There is no format %d. Write “format: 1”.", (int) format);
  return format <= NEWEST_FORMAT;
}

static void
check_distinct (FmReader *self, FmField actors)
{
  if (self->puzzle->distinct && fm_cast_count_all (self->puzzle, FM_EVERYONE) > FM_MAX_DISTINCT)
    fm_reader_report (self, actors, "There are too many to tell apart. The limit is 100,000.");
}

static void
read_puzzle (FmReader *self, const FmNode *root, const FmPuzzleOptions *options)
{
  const FmField whole = { .node = fm_node_is_absent (root) ? NULL : root, .path = "" };
  const FmRecord record = fm_reader_open (self, whole, &fm_puzzle_section);
  const FmField actors = fm_reader_get (self, &record, "actors");
  FmPuzzle *puzzle = self->puzzle;

  self->names.is_damaged = self->places.is_damaged = self->has_cycle = self->has_deadline =
      record.is_damaged;
  fm_reader_fill (self, &record, puzzle);
  if (puzzle->title == NULL)
    puzzle->title = options->name != NULL
                        ? fm_phrases_take (puzzle->texts, g_utf8_make_valid (options->name, -1))
                        : "Untitled";
  puzzle->folder = fm_puzzle_keep (puzzle, options->folder);
  puzzle->distinct = options->distinct;

  fm_reader_read_parameters (self, fm_reader_get (self, &record, "parameters"), options);
  fm_reader_read_places (self, fm_reader_get (self, &record, "places"));
  fm_reader_read_routes (self, fm_reader_get (self, &record, "routes"));
  fm_reader_read_actors (self, actors);
  check_distinct (self, actors);
  fm_reader_read_counters (self, fm_reader_get (self, &record, "counters"));
  fm_reader_store_values (self);
  fm_reader_read_units (self, fm_reader_get (self, &record, "units"));
  fm_reader_read_boats (self, &record);
  fm_reader_read_changes (self, fm_reader_get (self, &record, "changes"));
  fm_reader_read_rules (self, fm_reader_get (self, &record, "rules"));
  puzzle->goal = fm_parser_parse_field (self, fm_reader_get (self, &record, "goal"), FM_USE_GOAL);
  puzzle->most = fm_parser_parse_field (self, fm_reader_get (self, &record, "most"), FM_USE_GOAL);
  fm_reader_check_figures (self, fm_reader_get (self, &record, "figures"), options);

  gint64 objective = self->has_times ? FM_OBJECTIVE_TIME : FM_OBJECTIVE_CROSSINGS;
  fm_reader_get_choice (self, fm_reader_get (self, &record, "objective"), &objective);
  puzzle->objective = (FmObjective) objective;
}

static void
init_reader (FmReader *self, const FmOutline *outline)
{
  *self = (FmReader){
    .outline = outline,
    .puzzle = fm_puzzle_alloc (),
    .problems = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_problem_free),
    .strings = g_string_chunk_new (4096),
    .kept = FM_TRAITS_ALL,
    .everyone = { .kind = FM_KIND_TAG, .name = "everyone" },
    .pilot = { .kind = FM_KIND_TAG, .name = "pilot", .marks = FM_MARK_PILOT },
    .values = g_array_new (FALSE, FALSE, sizeof (FmGivenValue)),
    .remembered =
        g_hash_table_new_full (fm_expr_hash, fm_expr_equal, (GDestroyNotify) fm_expr_free, NULL),
  };
  fm_scope_init (&self->names);
  fm_scope_init (&self->places);
  fm_scope_init (&self->properties);
}

static void
clear_reader (FmReader *self)
{
  g_clear_pointer (&self->puzzle, fm_puzzle_unref);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_clear_pointer (&self->strings, g_string_chunk_free);
  g_clear_pointer (&self->values, g_array_unref);
  g_clear_pointer (&self->remembered, g_hash_table_unref);
  fm_scope_clear (&self->names);
  fm_scope_clear (&self->places);
  fm_scope_clear (&self->properties);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmReader, clear_reader)

static void
free_reader (gpointer self)
{
  clear_reader (self);
  g_free (self);
}

/* The puzzle takes the reader's names with it. */
static FmPuzzle *
steal_puzzle (FmReader *self)
{
  FmPuzzle *puzzle = self->puzzle;
  FmReader *kept = g_new (FmReader, 1);

  *kept = (FmReader){
    .names = self->names,
    .places = self->places,
    .properties = self->properties,
    .everyone = self->everyone,
    .pilot = self->pilot,
    .has_cycle = self->has_cycle,
    .has_deadline = self->has_deadline,
    .max_duration = self->max_duration,
  };
  self->names = self->places = self->properties = (FmScope){ 0 };
  puzzle->reader = kept;
  puzzle->free_reader = free_reader;
  return g_steal_pointer (&self->puzzle);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  const guint first = (*(FmProblem *const *) a)->span.start;
  const guint second = (*(FmProblem *const *) b)->span.start;

  return (first > second) - (first < second);
}

static GPtrArray *
steal_problems (FmReader *self)
{
  FmCursor cursor = fm_cursor_new (fm_outline_get_text (self->outline));

  g_ptr_array_sort (self->problems, compare_problems);
  for (guint i = 0; i < self->problems->len; i++)
    fm_problem_locate (self->problems->pdata[i], &cursor);
  return g_steal_pointer (&self->problems);
}

FmPuzzle *
fm_puzzle_new (const FmOutline *outline, const FmPuzzleOptions *options, GPtrArray **problems)
{
  static const FmPuzzleOptions defaults = { 0 };
  const FmNode *root = fm_outline_get_root (outline);
  g_auto (FmReader) self = { 0 };

  init_reader (&self, outline);
  if (read_format (&self, root))
    read_puzzle (&self, root, options != NULL ? options : &defaults);
  if (self.problems->len == 0)
    {
      fm_cast_build (self.puzzle);
      self.puzzle->traits &= self.kept;
      return steal_puzzle (&self);
    }
  if (problems != NULL)
    *problems = steal_problems (&self);
  return NULL;
}

FmPuzzle *
fm_puzzle_new_from_text (const char *text, gssize length, const FmPuzzleOptions *options,
                         GPtrArray **problems)
{
  g_autoptr (FmProblem) problem = NULL;
  g_autoptr (FmOutline) outline = fm_outline_new (text, length, &problem);

  if (outline != NULL)
    return fm_puzzle_new (outline, options, problems);
  if (problems != NULL)
    {
      *problems = g_ptr_array_new_with_free_func ((GDestroyNotify) fm_problem_free);
      g_ptr_array_add (*problems, g_steal_pointer (&problem));
    }
  return NULL;
}
