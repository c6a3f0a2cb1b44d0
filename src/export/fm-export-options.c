#include "fm-export-options.h"

#include <glib/gi18n.h>

#include "fm-name.h"

#define FIELD(type, field) .kind = FM_OPTION_##type, .offset = offsetof (FmExportOptions, field)
#define CHOICES(...)                  \
  .choices = (const FmOptionChoice[]) \
  {                                   \
    __VA_ARGS__, { NULL, NULL }       \
  }
#define RANGE(from, to, by) .least = (from), .most = (to), .increment = (by)

static const FmExportOptions defaults = FM_EXPORT_OPTIONS_INIT;

/* In the order of the dialog: the common choices first. */
static const FmOption table[] = {
  { "dialect", N_ ("Dialect"), "The SQL to write", FM_OPTIONS_SQL, FIELD (CHOICE, dialect),
    CHOICES ({ "sqlite", N_ ("SQLite") }, { "sqlserver", N_ ("SQL Server") }) },
  { "kind", N_ ("Exercise"), "The exercise to set", FM_OPTIONS_EXERCISE, FIELD (CHOICE, exercise),
    CHOICES ({ "queue", N_ ("Fill In the Queue") }, { "graph", N_ ("Label the Graph") },
             { "table", N_ ("Complete the Table") }, { "heuristic", N_ ("Judge a Heuristic") },
             { "mistake", N_ ("Find the Mistake") }) },
  { "students", N_ ("Students"), "Set N of a folder's puzzles: those closest in difficulty",
    FM_OPTIONS_EXERCISE, FIELD (COUNT, students), RANGE (1, G_MAXINT, 1) },
  { "algorithm", N_ ("Algorithm"), "The search to show", FM_OPTIONS_SEARCH,
    FIELD (CHOICE, algorithm),
    CHOICES ({ "bfs", N_ ("Breadth-First") }, { "dfs", N_ ("Depth-First") },
             { "lowest-cost", N_ ("Lowest-Cost") }, { "astar", N_ ("A*") },
             { "greedy", N_ ("Greedy") }, { "ids", N_ ("Iterative Deepening") },
             { "bidirectional", N_ ("Bidirectional") }) },
  { "heuristic", N_ ("Heuristic"), "The estimate h: an expression, bound or exact",
    FM_OPTIONS_SEARCH, FIELD (TEXT, search.heuristic) },
  { "goal-test", N_ ("Goal Test"), "When a state is tested for being a goal", FM_OPTIONS_SEARCH,
    FIELD (CHOICE, search.goal_test),
    CHOICES ({ "taking", N_ ("On Taking") }, { "finding", N_ ("On Finding") }) },
  { "pruning", N_ ("Repeated States"), "Graph search, tree search, or tree search without cycles",
    FM_OPTIONS_SEARCH, FIELD (CHOICE, search.pruning),
    CHOICES ({ "graph", N_ ("Graph Search") }, { "tree", N_ ("Tree Search") },
             { "path", N_ ("Tree Without Cycles") }) },
  { "successors", N_ ("Order of Successors"), "The order of successors, by their crews",
    FM_OPTIONS_SEARCH, FIELD (CHOICE, search.successors),
    CHOICES ({ "forward", N_ ("By Their Crews") }, { "reversed", N_ ("Reversed") }) },
  { "ties", N_ ("Ties"), "Which of two as cheap is taken first", FM_OPTIONS_SEARCH,
    FIELD (CHOICE, search.ties),
    CHOICES ({ "oldest", N_ ("Oldest First") }, { "newest", N_ ("Newest First") },
             { "lowest-h", N_ ("Lowest h First") }) },
  { "diagram", N_ ("Diagram"), "What the slides of a search draw", FM_OPTIONS_SLIDES,
    FIELD (CHOICE, diagram), CHOICES ({ "graph", N_ ("Graph") }, { "tree", N_ ("Search Tree") }) },
  { "unfound", N_ ("Show What Is Not Yet Found"),
    "Also draw the states that a search has not found yet", FM_OPTIONS_SLIDES,
    FIELD (SWITCH, shows_unfound) },
  { "predict", N_ ("Predict"), "Have each slide ask which state is taken next", FM_OPTIONS_SLIDES,
    FIELD (SWITCH, predicts) },
  { "steps", N_ ("Steps Taken, or 0 for All"), "Draw the search tree as it is after N steps",
    FM_OPTIONS_TREE, FIELD (COUNT, steps), RANGE (0, G_MAXINT, 1) },
  { "minimize", N_ ("Minimise"), "Merge an automaton's states that accept the same words",
    FM_OPTIONS_AUTOMATON, FIELD (SWITCH, is_minimal) },
  { "trap", N_ ("Trap State"), "Leave out an automaton's trap state", FM_OPTIONS_AUTOMATON,
    FIELD (SWITCH, has_trap) },
  { "step", N_ ("Crossings Made"), "Show the scene after N crossings", FM_OPTIONS_SCENE,
    FIELD (COUNT, step), RANGE (0, G_MAXINT, 1) },
  { "width", N_ ("Width"), "Make an animation N pixels wide", FM_OPTIONS_FILM, FIELD (COUNT, width),
    RANGE (320, 3840, 2),
    CHOICES ({ "auto", N_ ("Automatic") }, { "640", N_ ("640 Pixels") },
             { "1280", N_ ("1280 Pixels") }, { "1920", N_ ("1920 Pixels") },
             { "3840", N_ ("3840 Pixels") }) },
  { "speed", N_ ("Speed"), "Run an animation X times as fast", FM_OPTIONS_FILM,
    FIELD (FACTOR, speed), RANGE (0.25, 8, 0.25),
    CHOICES ({ "0.5", NULL }, { "1", NULL }, { "2", NULL }, { "4", NULL }) },
  { "with-graph", N_ ("With the Graph"), "Animate the graph with the scene", FM_OPTIONS_FILM,
    FIELD (SWITCH, with_graph) },
  { "page", N_ ("Page"), "The paper, or the page to fit a figure to; also any size in cm, mm or in",
    FM_OPTIONS_PAGE, FIELD (PAGE, page),
    CHOICES ({ "none", N_ ("None") }, { "13x20cm", N_ ("Book, 13 × 20 cm") }, { "a4", N_ ("A4") },
             { "letter", N_ ("US Letter") }, { "column", N_ ("Column") },
             { "slide", N_ ("Slide") }) },
  { "style", N_ ("Style"), "The colours to draw in", FM_OPTIONS_INK, FIELD (CHOICE, ink),
    CHOICES ({ "color", N_ ("Colour") }, { "print", N_ ("Black and White") },
             { "dark", N_ ("Dark") }) },
  { "counters", N_ ("Counters to Cut Out"), "Add a board, and counters to cut out",
    FM_OPTIONS_COUNTERS, FIELD (SWITCH, has_counters) },
  { "states", N_ ("States"), "What the graph holds", FM_OPTIONS_STATES, FIELD (CHOICE, states),
    CHOICES ({ "all", N_ ("All") }, { "safe", N_ ("Safe") }, { "reachable", N_ ("Reachable") },
             { "optimal", N_ ("Optimal") }, { "blocked", N_ ("With Blocked Ways") }) },
  { "around", N_ ("Number of States"), "Only N states: the solution's, and the nearest to them",
    FM_OPTIONS_STATES, FIELD (COUNT, around), RANGE (1, G_MAXINT, 50) },
  { "notation", N_ ("Labels"), "How to write states", FM_OPTIONS_LABELS,
    FIELD (CHOICE, style.labels),
    CHOICES ({ "auto", N_ ("Automatic") }, { "counts", N_ ("Notation") },
             { "vector", N_ ("Vectors") }, { "pictures", N_ ("Pictures") },
             { "tuple", N_ ("Tuples") }, { "short", N_ ("Short") },
             { "numbers", N_ ("Numbers") }) },
  { "layout", N_ ("Layout"), "How to place states", FM_OPTIONS_LAYOUT,
    FIELD (CHOICE, style.arrangement),
    CHOICES ({ "auto", N_ ("Automatic") }, { "columns", N_ ("Columns") }, { "rows", N_ ("Rows") },
             { "folded", N_ ("Folded") }, { "lattice", N_ ("Lattice") }, { "cube", N_ ("Cube") },
             { "tree", N_ ("Tree") }, { "free", N_ ("Free") }) },
  { "label-form", N_ ("Form of Labels"), "How to set a state's label", FM_OPTIONS_LAYOUT,
    FIELD (CHOICE, style.form),
    CHOICES ({ "auto", N_ ("Automatic") }, { "line", N_ ("On One Line") },
             { "stacked", N_ ("Stacked") }) },
  { "edges", N_ ("Opposite Crossings"), "How to draw opposite transitions", FM_OPTIONS_LINES,
    FIELD (CHOICE, style.edges),
    CHOICES ({ "merged", N_ ("Merged") }, { "directed", N_ ("Apart") }) },
  { "solution", N_ ("Which Solution"), "The Nth optimal solution, from 1; none gives nothing away",
    FM_OPTIONS_SOLUTION, FIELD (LARGE_COUNT, solution), RANGE (1, 1e19, 1),
    CHOICES ({ "none", NULL }) },
  { "color-by-distance", N_ ("Colour by Distance"),
    "Colour the states by their distance to the goal", FM_OPTIONS_FIGURE,
    FIELD (SWITCH, colors_by_distance) },
  { "legend", N_ ("Legend"), "Leave out the legend", FM_OPTIONS_LEGEND,
    FIELD (SWITCH, has_legend) },
  { "scale", N_ ("Scale"), "Enlarge a picture by X", FM_OPTIONS_PICTURE, FIELD (FACTOR, scale),
    RANGE (FM_MIN_SCALE, 100, 0.25) },
  { "transparent", N_ ("Transparent Background"), "Leave out a picture's background",
    FM_OPTIONS_PICTURE, FIELD (SWITCH, is_transparent) },
};

const FmOption *
fm_option_get (guint index)
{
  return index < G_N_ELEMENTS (table) ? &table[index] : NULL;
}

const FmOption *
fm_option_find (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    if (g_str_equal (table[i].name, name))
      return &table[i];
  return NULL;
}

char *
fm_option_write_help (const FmOption *option)
{
  const FmOptionChoice *choices = option->choices;
  GString *help = g_string_new (option->help);

  for (guint i = 0; choices != NULL && choices[i].name != NULL; i++)
    g_string_append_printf (help, "%s%s%s", i == 0 ? " [" : "|", choices[i].name,
                            choices[i + 1].name == NULL ? "]" : "");
  if (choices != NULL && option->kind == FM_OPTION_CHOICE)
    g_string_append_printf (help, " (default %s)",
                            choices[(guint) fm_option_get_default (option)].name);
  return g_string_free (help, FALSE);
}

static double
find_page (const FmOption *self, FmPage page)
{
  FmPage choice;

  for (guint i = 0; self->choices[i].name != NULL; i++)
    if (fm_page_parse (self->choices[i].name, &choice) && fm_page_equal (page, choice))
      return i;
  return -1;
}

double
fm_option_get_value (const FmOption *self, const FmExportOptions *options)
{
  if (self->kind == FM_OPTION_PAGE)
    return find_page (self, options->page);
  if (self->kind == FM_OPTION_TEXT)
    return g_quark_from_string (G_STRUCT_MEMBER (const char *, options, self->offset));
  if (self->kind == FM_OPTION_FACTOR)
    return G_STRUCT_MEMBER (double, options, self->offset);
  if (self->kind == FM_OPTION_LARGE_COUNT)
    return (double) G_STRUCT_MEMBER (guint64, options, self->offset);
  return G_STRUCT_MEMBER (guint, options, self->offset);
}

double
fm_option_get_default (const FmOption *self)
{
  return fm_option_get_value (self, &defaults);
}

double
fm_option_get_choice_value (const FmOption *self, guint choice)
{
  return self->kind == FM_OPTION_CHOICE || self->kind == FM_OPTION_PAGE
             ? choice
             : g_ascii_strtod (self->choices[choice].name, NULL);
}

void
fm_option_set_value (const FmOption *self, FmExportOptions *options, double value)
{
  if (self->kind == FM_OPTION_PAGE)
    {
      if (value >= 0)
        fm_page_parse (self->choices[(guint) value].name, &options->page);
    }
  else if (self->kind == FM_OPTION_TEXT)
    G_STRUCT_MEMBER (const char *, options, self->offset) = g_quark_to_string ((GQuark) value);
  else if (self->kind == FM_OPTION_FACTOR)
    G_STRUCT_MEMBER (double, options, self->offset) = value;
  else if (self->kind == FM_OPTION_LARGE_COUNT)
    G_STRUCT_MEMBER (guint64, options, self->offset) = (guint64) value;
  else
    G_STRUCT_MEMBER (guint, options, self->offset) = (guint) value;
}

static gboolean
parse_choice (const FmOption *self, FmExportOptions *options, const char *text)
{
  for (guint i = 0; self->choices != NULL && self->choices[i].name != NULL; i++)
    if (fm_name_find (text, (const char *[]){ self->choices[i].name, NULL }) == 0)
      {
        fm_option_set_value (self, options, fm_option_get_choice_value (self, i));
        return TRUE;
      }
  return FALSE;
}

static gboolean
parse_number (const FmOption *self, FmExportOptions *options, const char *text)
{
  char *end;
  const double value = g_ascii_strtod (text, &end);
  gint64 count = 0;

  if (*end != '\0' || !(value >= self->least && value <= self->most)
      || (self->kind != FM_OPTION_FACTOR
          && !g_ascii_string_to_signed (text, 10, 0, G_MAXINT64, &count, NULL)))
    return FALSE;
  /* A double would round it. */
  if (self->kind == FM_OPTION_LARGE_COUNT)
    G_STRUCT_MEMBER (guint64, options, self->offset) = count;
  else
    fm_option_set_value (self, options, value);
  return TRUE;
}

static char *
describe_values (const FmOption *self)
{
  GString *text = g_string_new (NULL);

  if (self->kind == FM_OPTION_PAGE)
    g_string_append (text, "a4, letter, column, slide, or a size in cm, mm or in such as 13x20cm");
  else if (self->kind == FM_OPTION_CHOICE)
    for (guint i = 0; self->choices[i].name != NULL; i++)
      g_string_append_printf (text, "%s %s", i == 0 ? "one of" : ",", self->choices[i].name);
  else if (self->kind == FM_OPTION_LARGE_COUNT)
    g_string_printf (text, "a whole number from %g to %" G_GINT64_FORMAT, self->least, G_MAXINT64);
  else
    g_string_printf (text, "a %snumber from %g to %.0f",
                     self->kind == FM_OPTION_COUNT ? "whole " : "", self->least, self->most);
  return g_string_free (text, FALSE);
}

gboolean
fm_option_parse (const FmOption *self, FmExportOptions *options, const char *text, GError **error)
{
  if (self->kind == FM_OPTION_TEXT)
    {
      fm_option_set_value (self, options, g_quark_from_string (text));
      return TRUE;
    }
  if (self->kind == FM_OPTION_PAGE
          ? fm_page_parse (text, &options->page)
          : parse_choice (self, options, text)
                || (self->kind != FM_OPTION_CHOICE && parse_number (self, options, text)))
    return TRUE;

  g_autofree char *values = describe_values (self);
  g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "%s takes %s, not “%s”", self->name, values, text);
  return FALSE;
}

FmExportOptions
fm_export_options_select (const FmExportOptions *self, FmOptionGroups groups)
{
  FmExportOptions selected = *self;

  for (const FmOption *option = table; option < table + G_N_ELEMENTS (table); option++)
    if (!(option->group & groups))
      fm_option_set_value (option, &selected, fm_option_get_default (option));
  return selected;
}
