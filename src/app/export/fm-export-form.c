#include "config.h"

#include <glib/gi18n.h>

#include "fm-export-form.h"
#include "fm-toolkit.h"

/* The entry that follows those of FmStates in the list of states. */
#define STATES_AROUND (FM_STATES_BLOCKED + 1)
#define DEFAULT_AROUND 300

/* Both are in the order of the template's lists. */
static const guint film_widths[] = { 0, 640, 1280, 1920, FM_MAX_FILM_WIDTH };
static const struct
{
  const char *name;
  FmView view;
  gboolean is_data;
  const char *without_solution; /* what solution 0 means; NULL where one is needed */
} subjects[] = {
  { "graph", FM_VIEW_GRAPH, FALSE, N_ ("0 marks none") },
  { "data", FM_VIEW_GRAPH, TRUE, N_ ("0 marks none") },
  { "animation", FM_VIEW_ANIMATION, FALSE, NULL },
  { "step", FM_VIEW_SCENE, FALSE, NULL },
  { "storyboard", FM_VIEW_STORYBOARD, FALSE, NULL },
  { "worksheet", FM_VIEW_WORKSHEET, FALSE, N_ ("0 omits the key") },
  { "search", FM_VIEW_SEARCH, FALSE, NULL },
};

struct _FmExportForm
{
  AdwBin parent_instance;

  GPtrArray *formats; /* those of the subject */
  gboolean is_ready;

  AdwComboRow *subject;
  AdwComboRow *format;
  AdwComboRow *states;
  GtkSpinButton *around;
  AdwComboRow *notation;
  AdwComboRow *layout;
  AdwComboRow *edges;
  GtkSwitch *color;
  GtkSwitch *legend;
  AdwComboRow *dialect;
  GtkSpinButton *step;
  AdwComboRow *algorithm;
  GtkSwitch *with_graph;
  AdwComboRow *width;
  GtkSpinButton *speed;
  GtkSpinButton *solution;
  GtkSpinButton *scale;
  GtkSwitch *transparent;
};

#define CONTROL(name, option)                          \
  {                                                    \
#name, G_STRUCT_OFFSET(FmExportForm, name), option \
  }

static const struct
{
  const char *id;
  gssize offset;
  FmOption option;
} controls[] = {
  CONTROL (states, FM_OPTION_STATES),
  CONTROL (around, FM_OPTION_AROUND),
  CONTROL (notation, FM_OPTION_NOTATION),
  CONTROL (layout, FM_OPTION_LAYOUT),
  CONTROL (edges, FM_OPTION_EDGES),
  CONTROL (color, FM_OPTION_COLOR),
  CONTROL (legend, FM_OPTION_LEGEND),
  CONTROL (dialect, FM_OPTION_DIALECT),
  CONTROL (step, FM_OPTION_STEP),
  CONTROL (algorithm, FM_OPTION_ALGORITHM),
  CONTROL (with_graph, FM_OPTION_WITH_GRAPH),
  CONTROL (width, FM_OPTION_WIDTH),
  CONTROL (speed, FM_OPTION_SPEED),
  CONTROL (solution, FM_OPTION_SOLUTION),
  CONTROL (scale, FM_OPTION_SCALE),
  CONTROL (transparent, FM_OPTION_TRANSPARENT),
};

G_DEFINE_FINAL_TYPE (FmExportForm, fm_export_form, ADW_TYPE_BIN)

const FmFormat *
fm_export_form_get_format (FmExportForm *self)
{
  return self->formats->pdata[adw_combo_row_get_selected (self->format)];
}

/* Of the options that the format reads, those that make sense with the other choices. */
static FmOption
list_offered (FmExportForm *self)
{
  const FmFormat *format = fm_export_form_get_format (self);
  FmOption offered = format->options;

  if (adw_combo_row_get_selected (self->states) != STATES_AROUND)
    offered &= ~FM_OPTION_AROUND;
  if (format->medium == FM_MEDIUM_PAGES)
    offered &= ~FM_PICTURE_OPTIONS;
  if ((offered & FM_OPTION_WITH_GRAPH) && !gtk_switch_get_active (self->with_graph))
    offered &= ~FM_STYLE_OPTIONS;
  return offered;
}

FmExportOptions
fm_export_form_get_options (FmExportForm *self)
{
  const guint states = adw_combo_row_get_selected (self->states);
  const FmExportOptions all = {
    .states = states != STATES_AROUND ? states : FM_STATES_REACHABLE,
    .around = gtk_spin_button_get_value_as_int (self->around),
    .style = { adw_combo_row_get_selected (self->notation),
               adw_combo_row_get_selected (self->layout),
               adw_combo_row_get_selected (self->edges) },
    .colors_by_distance = gtk_switch_get_active (self->color),
    .has_legend = gtk_switch_get_active (self->legend),
    .dialect = adw_combo_row_get_selected (self->dialect),
    .step = gtk_spin_button_get_value_as_int (self->step),
    .algorithm = adw_combo_row_get_selected (self->algorithm),
    .with_graph = gtk_switch_get_active (self->with_graph),
    .solution = (guint64) gtk_spin_button_get_value (self->solution),
    .scale = gtk_spin_button_get_value (self->scale),
    .is_transparent = gtk_switch_get_active (self->transparent),
    .width = film_widths[adw_combo_row_get_selected (self->width)],
    .speed = gtk_spin_button_get_value (self->speed),
  };

  return fm_export_options_select (&all, list_offered (self));
}

static void
set_options (FmExportForm *self, const FmExportOptions *options)
{
  adw_combo_row_set_selected (self->states, options->around > 0 ? STATES_AROUND : options->states);
  gtk_spin_button_set_value (self->around, options->around > 0 ? options->around : DEFAULT_AROUND);
  adw_combo_row_set_selected (self->notation, options->style.labels);
  adw_combo_row_set_selected (self->layout, options->style.arrangement);
  adw_combo_row_set_selected (self->edges, options->style.edges);
  gtk_switch_set_active (self->color, options->colors_by_distance);
  gtk_switch_set_active (self->legend, options->has_legend);
  adw_combo_row_set_selected (self->dialect, options->dialect);
  gtk_spin_button_set_value (self->step, options->step);
  adw_combo_row_set_selected (self->algorithm, options->algorithm);
  gtk_switch_set_active (self->with_graph, options->with_graph);
  gtk_spin_button_set_value (self->solution, (double) options->solution);
  gtk_spin_button_set_value (self->scale, options->scale);
  gtk_switch_set_active (self->transparent, options->is_transparent);
  for (guint i = 0; i < G_N_ELEMENTS (film_widths); i++)
    if (film_widths[i] == options->width)
      adw_combo_row_set_selected (self->width, i);
  gtk_spin_button_set_value (self->speed, options->speed);
}

static void
changed_cb (FmExportForm *self)
{
  if (!self->is_ready)
    return;

  const FmOption offered = list_offered (self);
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      GtkWidget *control = G_STRUCT_MEMBER (GtkWidget *, self, controls[i].offset);

      gtk_widget_set_visible (gtk_widget_get_ancestor (control, GTK_TYPE_LIST_BOX_ROW),
                              (offered & controls[i].option) != 0);
    }
  g_signal_emit_by_name (self, "changed");
}

/* A puzzle without a solution keeps its 0, and the preview says what is missing. */
static void
offer_no_solution (FmExportForm *self, const char *meaning)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (self->solution), ADW_TYPE_ACTION_ROW);
  const double last = gtk_adjustment_get_upper (gtk_spin_button_get_adjustment (self->solution));

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), meaning != NULL ? _ (meaning) : "");
  gtk_spin_button_set_range (self->solution, meaning != NULL ? 0 : MIN (1, last), last);
}

static void
subject_cb (FmExportForm *self)
{
  const guint subject = adw_combo_row_get_selected (self->subject);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const FmFormat *format;

  self->is_ready = FALSE;
  g_ptr_array_set_size (self->formats, 0);
  for (guint i = 0; (format = fm_format_get (i)) != NULL; i++)
    if (format->view == subjects[subject].view
        && (format->medium == FM_MEDIUM_DATA) == subjects[subject].is_data)
      {
        g_ptr_array_add (self->formats, (gpointer) format);
        gtk_string_list_append (names, format->name);
      }
  adw_combo_row_set_model (self->format, G_LIST_MODEL (names));
  if (subjects[subject].is_data
      && adw_combo_row_get_selected (self->notation) == FM_LABELS_PICTURES)
    adw_combo_row_set_selected (self->notation, FM_LABELS_COUNTS);
  offer_no_solution (self, subjects[subject].without_solution);
  self->is_ready = self->formats->len > 0;
  changed_cb (self);
}

static const char *
get_change_signal (gpointer control)
{
  if (ADW_IS_COMBO_ROW (control))
    return "notify::selected";
  return GTK_IS_SWITCH (control) ? "notify::active" : "value-changed";
}

void
fm_export_form_start (FmExportForm *self, const char *subject, const FmExportOptions *options,
                      guint64 n_solutions, guint n_steps)
{
  gtk_spin_button_set_range (self->solution, 0, (double) MAX (n_solutions, options->solution));
  gtk_spin_button_set_range (self->step, 0, n_steps);
  gtk_spin_button_set_range (self->scale, FM_MIN_SCALE, FM_MAX_SCALE);
  gtk_spin_button_set_range (self->speed, FM_MIN_FILM_SPEED, FM_MAX_FILM_SPEED);
  set_options (self, options);
  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    if (g_str_equal (subject, subjects[i].name))
      adw_combo_row_set_selected (self->subject, i);

  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    {
      gpointer control = G_STRUCT_MEMBER (gpointer, self, controls[i].offset);

      g_signal_connect_swapped (control, get_change_signal (control), G_CALLBACK (changed_cb),
                                self);
    }
  g_signal_connect_swapped (self->format, "notify::selected", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (self->subject, "notify::selected", G_CALLBACK (subject_cb), self);
  subject_cb (self);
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
  for (guint i = 0; i < G_N_ELEMENTS (controls); i++)
    gtk_widget_class_bind_template_child_full (widget_class, controls[i].id, FALSE,
                                               controls[i].offset);
}

static void
fm_export_form_init (FmExportForm *self)
{
  self->formats = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
