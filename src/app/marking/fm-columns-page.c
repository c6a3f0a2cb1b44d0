#include "config.h"

#include <glib/gi18n.h>

#include "fm-columns-page.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_HEADER 50

struct _FmColumnsPage
{
  AdwBin parent_instance;

  AdwComboRow *name;
  AdwComboRow *surname;
  AdwComboRow *answer;
};

G_DEFINE_FINAL_TYPE (FmColumnsPage, fm_columns_page, ADW_TYPE_BIN)

static guint chosen_signal;

/* Each list begins with "None". */
static void
offer (AdwComboRow *row, GtkStringList *headers, guint column)
{
  adw_combo_row_set_model (row, G_LIST_MODEL (headers));
  adw_combo_row_set_selected (row, column == FM_NONE ? 0 : column + 1);
}

static guint
get_column (AdwComboRow *row)
{
  const guint selected = adw_combo_row_get_selected (row);

  return selected == 0 || selected == GTK_INVALID_LIST_POSITION ? FM_NONE : selected - 1;
}

FmClassColumns
fm_columns_page_get_columns (FmColumnsPage *self)
{
  return (FmClassColumns){ get_column (self->name), get_column (self->surname),
                           get_column (self->answer) };
}

static void
selected_cb (FmColumnsPage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "columns.choose",
                                 get_column (self->name) != FM_NONE
                                     && get_column (self->answer) != FM_NONE);
}

void
fm_columns_page_show (FmColumnsPage *self, const FmSheet *sheet, FmClassColumns columns)
{
  g_autoptr (GtkStringList) headers = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });

  for (guint i = 0; i < fm_sheet_get_n_columns (sheet); i++)
    {
      g_autofree char *header = fm_shorten (fm_sheet_get_cell (sheet, 0, i), MAX_HEADER);

      gtk_string_list_take (headers,
                            g_strdup_printf ("%u. %s", i + 1, g_strdelimit (header, "\n", ' ')));
    }
  offer (self->name, headers, columns.name);
  offer (self->surname, headers, columns.surname);
  offer (self->answer, headers, columns.answer);
  selected_cb (self);
}

static void
choose_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, chosen_signal, 0);
}

static void
fm_columns_page_class_init (FmColumnsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", FM_TYPE_COLUMNS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-columns-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FmColumnsPage, name);
  gtk_widget_class_bind_template_child (widget_class, FmColumnsPage, surname);
  gtk_widget_class_bind_template_child (widget_class, FmColumnsPage, answer);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_install_action (widget_class, "columns.choose", NULL, choose_cb);
}

static void
fm_columns_page_init (FmColumnsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
