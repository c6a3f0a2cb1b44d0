#include "fm-form-cells.h"

#include "fm-choice-field.h"
#include "fm-field.h"
#include "fm-number-field.h"
#include "fm-switch-field.h"
#include "fm-toolkit.h"

#include <adwaita.h>

struct _FmFormCells
{
  FmPart parent_instance;

  gboolean has_titles;
};

G_DEFINE_FINAL_TYPE (FmFormCells, fm_form_cells, FM_TYPE_PART)

enum
{
  PROP_TITLES = 1,
};

static GtkWidget *
make_field (const FmColumn *column)
{
  if (column->kind == FM_COLUMN_SWITCH)
    return g_object_new (FM_TYPE_SWITCH_FIELD, "key", column->key, "label", column->title, "halign",
                         GTK_ALIGN_CENTER, NULL);
  if (column->kind == FM_COLUMN_CHOICE)
    return g_object_new (FM_TYPE_CHOICE_FIELD, "key", column->key, "label", column->title,
                         "compact", TRUE, NULL);
  return g_object_new (FM_TYPE_NUMBER_FIELD, "key", column->key, "label", column->title, "compact",
                       column->kind == FM_COLUMN_NUMBER, "halign",
                       column->kind == FM_COLUMN_NUMBER ? GTK_ALIGN_FILL : GTK_ALIGN_END, NULL);
}

static GtkWidget *
make_title (const FmColumn *column)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", column->title, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);

  fm_widget_set_css_class (title, "over-stepper", column->kind == FM_COLUMN_STEPPER);
  return title;
}

/* A party has a count, and its other cells are empty. */
static GtkWidget *
make_cell (FmFormCells *self, const FmColumn *column)
{
  FmPart *part = FM_PART (self);
  const FmNode *item = fm_field_find (fm_part_get_outline (part), fm_part_get_path (part));
  GtkWidget *cell =
      g_object_new (ADW_TYPE_BIN, "width-request", column->width, "hexpand", FALSE, NULL);

  if (self->has_titles)
    adw_bin_set_child (ADW_BIN (cell), make_title (column));
  else if (fm_section_choose (&fm_actor_section, item) != &fm_party_section
           || g_str_equal (column->key, "count"))
    adw_bin_set_child (ADW_BIN (cell), make_field (column));
  return cell;
}

/* A cell is named after its column. */
static GtkWidget *
ensure_cell (FmFormCells *self, const FmColumn *column)
{
  g_autofree char *name = g_strjoin (" ", column->key, column->title, NULL);
  GtkWidget *cell = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (cell != NULL && !g_str_equal (gtk_widget_get_name (cell), name))
    cell = gtk_widget_get_next_sibling (cell);
  if (cell == NULL)
    {
      cell = make_cell (self, column);
      gtk_widget_set_name (cell, name);
      gtk_box_append (GTK_BOX (self), cell);
    }
  return cell;
}

/* A cell whose column has gone is only hidden, since its own edit may be what is being shown. */
static void
fm_form_cells_refresh (FmPart *part)
{
  const FmFormModel *model = fm_part_get_model (part);
  const GArray *columns = g_str_has_prefix (fm_part_get_path (part), "boat") ? model->boat_columns
                                                                             : model->actor_columns;
  GtkWidget *last = NULL;

  for (guint i = 0; i < columns->len; i++)
    {
      GtkWidget *cell = ensure_cell (FM_FORM_CELLS (part), &g_array_index (columns, FmColumn, i));

      if (gtk_widget_get_prev_sibling (cell) != last)
        gtk_box_reorder_child_after (GTK_BOX (part), cell, last);
      gtk_widget_show (cell);
      last = cell;
    }
  while ((last = gtk_widget_get_next_sibling (last)) != NULL)
    gtk_widget_hide (last);
}

static void
fm_form_cells_reset (FmPart *part)
{
  for (GtkWidget *cell; (cell = gtk_widget_get_last_child (GTK_WIDGET (part))) != NULL
                        && !gtk_widget_get_visible (cell);)
    gtk_box_remove (GTK_BOX (part), cell);
}

static void
fm_form_cells_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FM_FORM_CELLS (object)->has_titles = g_value_get_boolean (value);
}

static void
fm_form_cells_class_init (FmFormCellsClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = fm_form_cells_set_property;
  FM_PART_CLASS (klass)->refresh = fm_form_cells_refresh;
  FM_PART_CLASS (klass)->reset = fm_form_cells_reset;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLES,
      g_param_spec_boolean ("titles", NULL, NULL, FALSE, FM_LAYOUT_PARAM));
}

static void
fm_form_cells_init (FmFormCells *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "form-cells");
}
