
#include "fm-statement-view.h"
#include "fm-sentences.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"

#define MAX_SHOWN 1500

struct _FmStatementView
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel *statement;
};

G_DEFINE_FINAL_TYPE (FmStatementView, fm_statement_view, ADW_TYPE_BIN)

static void
read_cb (FmStatementView *self, FmDocument *document)
{
  FmPuzzle *puzzle = fm_document_get_puzzle (document);

  if (puzzle == NULL)
    return;

  g_autofree char *text = g_strchomp (fm_say_puzzle (puzzle));
  g_autofree char *start = fm_shorten (text, MAX_SHOWN);
  g_autoptr (GString) shown = g_string_new (start);
  /* There is little room, so the paragraphs run on. */
  g_string_replace (shown, "\n\n", " ", 0);
  gtk_label_set_text (self->statement, shown->str);
}

static void
replaced_cb (FmStatementView *self)
{
  gtk_label_set_text (self->statement, "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
fm_statement_view_class_init (FmStatementViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-statement-view.ui");
  gtk_widget_class_bind_template_child (widget_class, FmStatementView, scroller);
  gtk_widget_class_bind_template_child (widget_class, FmStatementView, statement);
}

static void
fm_statement_view_init (FmStatementView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_statement_view_new (FmWorkspace *workspace)
{
  FmStatementView *self = g_object_new (FM_TYPE_STATEMENT_VIEW, NULL);
  FmDocument *document = fm_workspace_get_document (workspace);

  fm_follow (self, read_cb, document, "changed");
  fm_follow (self, replaced_cb, document, "replaced");
  return GTK_WIDGET (self);
}
