#include "config.h"

#include <glib/gi18n.h>

#include "fm-exercises.h"
#include "fm-export-form.h"
#include "fm-formats.h"
#include "fm-toolkit.h"

#define DEFAULT_AROUND 300

static const struct
{
  const char *name;
  const char *title;
  FmView view;
  gboolean is_data;
  const char *with_solution; /* the title of the switch; NULL where a solution is needed */
} subjects[] = {
  /* In the order of the Export menu. */
  { "booklet", N_ ("Booklet"), FM_VIEW_BOOKLET, FALSE, N_ ("With the Keys") },
  { "page", N_ ("Web Page"), FM_VIEW_PAGE, FALSE, N_ ("With Hints and the Solution") },
  { "worksheet", N_ ("Worksheet"), FM_VIEW_WORKSHEET, FALSE, N_ ("With the Key") },
  { "exercise", N_ ("Exercise"), FM_VIEW_EXERCISE, FALSE, N_ ("With the Key") },
  { "animation", N_ ("Animation"), FM_VIEW_ANIMATION, FALSE, NULL },
  { "storyboard", N_ ("Storyboard"), FM_VIEW_STORYBOARD, FALSE, NULL },
  { "step", N_ ("One Step"), FM_VIEW_SCENE, FALSE, NULL },
  { "search", N_ ("Search Slides"), FM_VIEW_SEARCH, FALSE, NULL },
  { "graph", N_ ("Graph as a Figure"), FM_VIEW_GRAPH, FALSE, N_ ("Mark the Solution") },
  { "data", N_ ("Graph as Data"), FM_VIEW_GRAPH, TRUE, N_ ("Mark the Solution") },
  { "tree", N_ ("Search Tree"), FM_VIEW_TREE, FALSE, NULL },
  { "trace", N_ ("Table of Steps"), FM_VIEW_SEARCH, TRUE, NULL },
  { "comparison", N_ ("Comparison of Searches"), FM_VIEW_COMPARISON, TRUE, NULL },
  { "automaton", N_ ("Automaton’s Diagram"), FM_VIEW_AUTOMATON, FALSE, NULL },
  { "automaton-table", N_ ("Automaton’s Table"), FM_VIEW_AUTOMATON_TABLE, FALSE, NULL },
  { "automaton-tuple", N_ ("Automaton’s 5-Tuple"), FM_VIEW_AUTOMATON_TUPLE, FALSE, NULL },
};

/* These wait under More Options. */
static const char *const rare_options[] = { "goal-test", "pruning",     "successors",
                                            "ties",      "unfound",     "label-form",
                                            "edges",     "solution",    "color-by-distance",
                                            "scale",     "transparent", NULL };

struct _FmExportForm
{
  AdwBin parent_instance;

  GPtrArray *formats;  /* those of the subject */
  GPtrArray *controls; /* by the table of options: a row, a GtkSwitch or a GtkSpinButton */
  FmExportOptions first;
  FmPage other_page; /* the last size that was typed */
  GtkWidget *page_entry;
  AdwComboRow *paper; /* in place of "page", for a format of pages */
  GtkSwitch *with_solution;
  gboolean is_for_collection;
  guint listed[G_N_ELEMENTS (subjects)]; /* the subject of each entry of their list */
  gboolean is_ready;

  AdwComboRow *subject;
  GtkStringList *subject_titles;
  AdwComboRow *format;
  AdwPreferencesGroup *options;
  GtkWidget *more;
  AdwPreferencesGroup *more_options;
};

G_DEFINE_FINAL_TYPE (FmExportForm, fm_export_form, ADW_TYPE_BIN)

const FmFormat *
fm_export_form_get_format (FmExportForm *self)
{
  return self->formats->pdata[adw_combo_row_get_selected (self->format)];
}

static gpointer
find_control (FmExportForm *self, const char *name)
{
  return self->controls->pdata[fm_option_find (name) - fm_option_get (0)];
}

static GtkWidget *
get_row (gpointer control)
{
  return gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW);
}

/* Two lists end with an entry of the form's own: "states" with one that stands for the option
 * "around", and "page" with one for a size that is typed. */
static gboolean
is_at_own_entry (FmExportForm *self, const char *name)
{
  AdwComboRow *row = find_control (self, name);

  return adw_combo_row_get_selected (row) + 1
         == g_list_model_get_n_items (adw_combo_row_get_model (row));
}

static void
add_own_entry (FmExportForm *self, const char *name, const char *title, gboolean is_selected)
{
  AdwComboRow *row = find_control (self, name);
  GListModel *titles = adw_combo_row_get_model (row);

  gtk_string_list_append (GTK_STRING_LIST (titles), title);
  if (is_selected)
    adw_combo_row_set_selected (row, g_list_model_get_n_items (titles) - 1);
}

static guint
get_subject (FmExportForm *self)
{
  return self->listed[adw_combo_row_get_selected (self->subject)];
}

static gboolean
can_omit_solution (FmExportForm *self)
{
  return subjects[get_subject (self)].with_solution != NULL
         && (fm_export_form_get_format (self)->options & FM_OPTIONS_SOLUTION);
}

static gboolean
omits_solution (FmExportForm *self)
{
  return can_omit_solution (self) && !gtk_switch_get_active (self->with_solution);
}

/* Of the options that the format reads, those that make sense with the other choices. */
static gboolean
is_offered (FmExportForm *self, const FmOption *option)
{
  const FmFormat *format = fm_export_form_get_format (self);
  FmOptionGroups groups = format->options;

  if (format->medium == FM_MEDIUM_PAGES)
    groups &= ~(FM_OPTIONS_PICTURE | FM_OPTIONS_PAGE);
  if (format->medium == FM_MEDIUM_FILM
      && !gtk_switch_get_active (find_control (self, "with-graph")))
    groups &= ~FM_OPTIONS_DRAWN_GRAPH;
  if (omits_solution (self))
    groups &= ~FM_OPTIONS_SOLUTION;
  if (format->view == FM_VIEW_EXERCISE
      && fm_exercise_ignores (adw_combo_row_get_selected (find_control (self, "kind")), FALSE,
                              option))
    return FALSE;
  return (groups & option->group) != 0
         && (!g_str_equal (option->name, "around") || is_at_own_entry (self, "states"));
}

static gboolean
has_paper (FmExportForm *self)
{
  const FmFormat *format = fm_export_form_get_format (self);

  return format->medium == FM_MEDIUM_PAGES && (format->options & FM_OPTIONS_PAGE);
}

static double
get_value (gpointer control, const FmOption *option)
{
  if (option->kind == FM_OPTION_TEXT)
    return g_quark_from_string (gtk_editable_get_text (control));
  if (ADW_IS_COMBO_ROW (control))
    return fm_option_get_choice_value (option, adw_combo_row_get_selected (control));
  return GTK_IS_SWITCH (control) ? gtk_switch_get_active (control)
                                 : gtk_spin_button_get_value (control);
}

FmExportOptions
fm_export_form_get_options (FmExportForm *self)
{
  FmExportOptions options = self->first;
  const FmOption *option;

  for (guint i = 0; (option = fm_option_get (i)) != NULL; i++)
    if (!is_offered (self, option))
      fm_option_set_value (option, &options, fm_option_get_default (option));
    else if (option->kind == FM_OPTION_PAGE && is_at_own_entry (self, "page"))
      options.page = self->other_page;
    else
      fm_option_set_value (option, &options, get_value (self->controls->pdata[i], option));
  if (has_paper (self))
    fm_page_parse (adw_combo_row_get_selected (self->paper) == 0 ? "a4" : "letter", &options.page);
  if (omits_solution (self))
    options.solution = 0;
  if (options.around > 0)
    options.states = FM_STATES_REACHABLE;
  return options;
}

static AdwPreferencesGroup *
get_group (FmExportForm *self, const FmOption *option)
{
  return g_strv_contains (rare_options, option->name) ? self->more_options : self->options;
}

static gboolean
is_shown (FmExportForm *self, const FmOption *option)
{
  GtkAdjustment *solutions = gtk_spin_button_get_adjustment (find_control (self, "solution"));

  return is_offered (self, option)
         && (option->group != FM_OPTIONS_SOLUTION || gtk_adjustment_get_upper (solutions) > 1);
}

static void
changed_cb (FmExportForm *self)
{
  gboolean has_more = FALSE;

  if (!self->is_ready)
    return;
  for (guint i = 0; i < self->controls->len; i++)
    {
      const FmOption *option = fm_option_get (i);

      gtk_widget_set_visible (get_row (self->controls->pdata[i]), is_shown (self, option));
      has_more |= is_shown (self, option) && get_group (self, option) == self->more_options;
    }
  gtk_widget_set_visible (self->more, has_more);
  gtk_widget_set_visible (get_row (self->with_solution), can_omit_solution (self));
  gtk_widget_set_visible (self->page_entry, is_offered (self, fm_option_find ("page"))
                                                && is_at_own_entry (self, "page"));
  gtk_widget_set_visible (GTK_WIDGET (self->paper), has_paper (self));
  g_signal_emit_by_name (self, "changed");
}

static void
page_typed_cb (FmExportForm *self)
{
  if (!fm_page_parse (gtk_editable_get_text (GTK_EDITABLE (self->page_entry)), &self->other_page))
    {
      gtk_widget_add_css_class (self->page_entry, "error");
      return;
    }
  gtk_widget_remove_css_class (self->page_entry, "error");
  changed_cb (self);
}

/* Text cannot hold pictures. */
static void
format_cb (FmExportForm *self)
{
  AdwComboRow *notation = find_control (self, "notation");

  if (self->is_ready && fm_export_form_get_format (self)->medium == FM_MEDIUM_DATA
      && adw_combo_row_get_selected (notation) == FM_LABELS_PICTURES)
    adw_combo_row_set_selected (notation, FM_LABELS_AUTO);
  else
    changed_cb (self);
}

static void
name_row (gpointer control, const char *title)
{
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (get_row (control)), title);
  gtk_accessible_update_property (control, GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

static void
subject_cb (FmExportForm *self)
{
  const guint subject = get_subject (self);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const FmFormat *format;

  self->is_ready = FALSE;
  g_ptr_array_set_size (self->formats, 0);
  for (guint i = 0; (format = fm_format_get (i)) != NULL; i++)
    if (format->view == subjects[subject].view
        && (format->view != FM_VIEW_GRAPH
            || fm_format_is_data (format) == subjects[subject].is_data))
      {
        g_ptr_array_add (self->formats, (gpointer) format);
        gtk_string_list_append (names, format->name);
      }
  adw_combo_row_set_model (self->format, G_LIST_MODEL (names));
  if (subjects[subject].with_solution != NULL)
    name_row (self->with_solution, _ (subjects[subject].with_solution));
  self->is_ready = self->formats->len > 0;
  format_cb (self);
}

static GtkWidget *
add_list (FmExportForm *self, const FmOption *option, double value)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint selected = 0;

  for (guint i = 0; option->choices[i].name != NULL; i++)
    {
      gtk_string_list_append (titles, _ (option->choices[i].title));
      if (fm_option_get_choice_value (option, i) == value)
        selected = i;
    }

  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (option->title), "model", titles, NULL);
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), selected);
  g_signal_connect_swapped (row, "notify::selected", G_CALLBACK (changed_cb), self);
  adw_preferences_group_add (get_group (self, option), row);
  return row;
}

static gpointer
add_row (FmExportForm *self, AdwPreferencesGroup *group, const char *title, GtkWidget *control)
{
  const char *signal = GTK_IS_SWITCH (control) ? "notify::active" : "value-changed";
  GtkWidget *row = adw_action_row_new ();

  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (control, signal, G_CALLBACK (changed_cb), self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);
  adw_preferences_group_add (group, row);
  name_row (control, title);
  return control;
}

static GtkWidget *
add_entry (FmExportForm *self, const FmOption *option, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ (option->title), "text",
                                 text != NULL ? text : "", NULL);

  g_signal_connect_swapped (row, "changed", G_CALLBACK (changed_cb), self);
  adw_preferences_group_add (self->options, row);
  return row;
}

static GtkWidget *
add_control (FmExportForm *self, const FmOption *option, double value)
{
  if (option->kind == FM_OPTION_TEXT)
    return add_entry (self, option, g_quark_to_string ((GQuark) value));
  if (option->kind == FM_OPTION_SWITCH)
    return add_row (self, get_group (self, option), _ (option->title),
                    g_object_new (GTK_TYPE_SWITCH, "active", value != 0, NULL));
  if (option->choices != NULL && option->choices[0].title != NULL)
    return add_list (self, option, value);

  GtkWidget *button =
      gtk_spin_button_new_with_range (option->least, option->most, option->increment);
  g_object_set (button, "width-chars", 4, "digits", option->kind == FM_OPTION_FACTOR ? 2 : 0,
                "value", value, NULL);
  return add_row (self, get_group (self, option), _ (option->title), button);
}

static void
add_page_entry (FmExportForm *self, FmPage page)
{
  g_autofree char *text = NULL;

  self->other_page =
      fm_page_is_set (page) ? page : (FmPage){ 15 * FM_POINTS_PER_CM, 10 * FM_POINTS_PER_CM };
  text = fm_page_write (self->other_page);
  self->page_entry =
      g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Size, in cm, mm or in"), "text", text, NULL);
  g_signal_connect_swapped (self->page_entry, "changed", G_CALLBACK (page_typed_cb), self);
  adw_preferences_group_add (self->options, self->page_entry);
}

static void
add_paper_row (FmExportForm *self)
{
  g_autoptr (GtkStringList) titles =
      gtk_string_list_new ((const char *[]){ _ ("A4"), _ ("US Letter"), NULL });

  self->paper = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Paper"), "model", titles, NULL);
  adw_combo_row_set_selected (self->paper,
                              g_str_equal (gtk_paper_size_get_default (), GTK_PAPER_NAME_LETTER));
  g_signal_connect_swapped (self->paper, "notify::selected", G_CALLBACK (changed_cb), self);
  adw_preferences_group_add (self->options, GTK_WIDGET (self->paper));
}

static gboolean
is_listed (FmExportForm *self, FmView view)
{
  const FmFormat *format;

  for (guint i = 0; self->is_for_collection && (format = fm_format_get (i)) != NULL; i++)
    if (format->view == view && (format->options & FM_OPTIONS_COLLECTION))
      return TRUE;
  return !self->is_for_collection && view != FM_VIEW_BOOKLET;
}

/* What the table cannot say of some options. */
static void
adjust_controls (FmExportForm *self, const FmExportOptions *options, guint64 n_solutions,
                 guint n_steps)
{
  const double last = (double) MAX (n_solutions, options->solution);

  self->with_solution = add_row (
      self, self->options, _ ("With the Key"),
      g_object_new (GTK_TYPE_SWITCH, "active", options->solution > 0, "sensitive", last > 0, NULL));
  add_own_entry (self, "page", _ ("Another Size"),
                 fm_option_get_value (fm_option_find ("page"), options) < 0);
  add_own_entry (self, "states", _ ("Near the Solution"), options->around > 0);
  if (options->around == 0)
    gtk_spin_button_set_value (find_control (self, "around"), DEFAULT_AROUND);
  /* A puzzle without a solution keeps its 0, and the preview says what is missing. */
  gtk_spin_button_set_range (find_control (self, "solution"), MIN (1, last), last);
  gtk_spin_button_set_range (find_control (self, "step"), 0, n_steps);
}

void
fm_export_form_start (FmExportForm *self, const char *subject, const FmExportOptions *options,
                      guint64 n_solutions, guint n_steps)
{
  const FmOption *option;

  self->first = *options;
  while ((option = fm_option_get (self->controls->len)) != NULL)
    {
      g_ptr_array_add (self->controls,
                       add_control (self, option, fm_option_get_value (option, options)));
      if (option->kind == FM_OPTION_PAGE)
        {
          add_page_entry (self, options->page);
          add_paper_row (self);
        }
    }
  adjust_controls (self, options, n_solutions, n_steps);
  for (guint i = 0, n_listed = 0; i < G_N_ELEMENTS (subjects); i++)
    {
      if (!is_listed (self, subjects[i].view))
        continue;
      self->listed[n_listed++] = i;
      gtk_string_list_append (self->subject_titles, _ (subjects[i].title));
      if (g_str_equal (subject, subjects[i].name))
        adw_combo_row_set_selected (self->subject, n_listed - 1);
    }
  g_signal_connect_swapped (self->format, "notify::selected", G_CALLBACK (format_cb), self);
  g_signal_connect_swapped (self->subject, "notify::selected", G_CALLBACK (subject_cb), self);
  subject_cb (self);
}

void
fm_export_form_start_for_collection (FmExportForm *self, const char *subject)
{
  self->is_for_collection = TRUE;
  fm_export_form_start (self, subject, &(FmExportOptions) FM_EXPORT_OPTIONS_INIT, 1, 0);
}

static void
fm_export_form_dispose (GObject *object)
{
  FM_EXPORT_FORM (object)->is_ready = FALSE;
  G_OBJECT_CLASS (fm_export_form_parent_class)->dispose (object);
}

static void
fm_export_form_finalize (GObject *object)
{
  g_ptr_array_unref (FM_EXPORT_FORM (object)->formats);
  g_ptr_array_unref (FM_EXPORT_FORM (object)->controls);
  G_OBJECT_CLASS (fm_export_form_parent_class)->finalize (object);
}

static void
fm_export_form_class_init (FmExportFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_export_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = fm_export_form_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-export-form.ui");
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, subject);
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, format);
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, subject_titles);
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, options);
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, more);
  gtk_widget_class_bind_template_child (widget_class, FmExportForm, more_options);
}

static void
fm_export_form_init (FmExportForm *self)
{
  self->formats = g_ptr_array_new ();
  self->controls = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
