#include "fm-progress-row.h"

#include "fm-toolkit.h"

struct _FmProgressRow
{
  GtkBox parent_instance;

  GtkLabel *activity;
  GtkProgressBar *bar;
};

G_DEFINE_FINAL_TYPE (FmProgressRow, fm_progress_row, GTK_TYPE_BOX)

void
fm_progress_row_start (FmProgressRow *self, const char *activity)
{
  gtk_label_set_text (self->activity, activity);
  gtk_progress_bar_set_fraction (self->bar, 0);
  gtk_widget_show (GTK_WIDGET (self));
}

void
fm_progress_row_stop (FmProgressRow *self)
{
  gtk_widget_hide (GTK_WIDGET (self));
}

void
fm_progress_row_advance (FmProgressRow *self, guint64 done, guint64 total)
{
  if (total > 1)
    gtk_progress_bar_set_fraction (self->bar, (double) done / (double) total);
  else
    gtk_progress_bar_pulse (self->bar);
}

static void
fm_progress_row_class_init (FmProgressRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-progress-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FmProgressRow, activity);
  gtk_widget_class_bind_template_child (widget_class, FmProgressRow, bar);
}

static void
fm_progress_row_init (FmProgressRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
