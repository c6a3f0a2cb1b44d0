/* The view gets the document's buffer only once the page is on show, so that opening a puzzle does
 * not pay for it, and only while no line is so long that laying it out would stall the window. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-appearance.h"
#include "fm-compat.h"
#include "fm-completion.h"
#include "fm-text-page.h"
#include "fm-toolkit.h"
#include "fm-verdict.h"

#define MAX_UNDERLINED 500
#define MAX_LISTED 10
#define MAX_LINE_BYTES 5000
#define MAX_HIGHLIGHTED_CHARS 100000
#define CURSOR_MARGIN 0.2
#define PROBLEM_TAG "problem"

struct _FmTextPage
{
  AdwBin parent_instance;

  FmWorkspace *workspace;
  FmDocument *document; /* the workspace's */
  GSignalGroup *buffer_signals;
  gboolean has_long_line;
  gboolean is_long_line_wanted;

  GtkStack *stack;
  GtkTextView *view;
  GtkWidget *problems_area;
  GtkListBox *problems;
};

G_DEFINE_FINAL_TYPE (FmTextPage, fm_text_page, ADW_TYPE_BIN)

static gboolean
has_long_line (const char *text, gsize length)
{
  gsize line_start = 0;

  for (gsize i = 0; i < length; i++)
    if (text[i] == '\n' || text[i] == '\r')
      line_start = i;
    else if (i - line_start > MAX_LINE_BYTES)
      return TRUE;
  return FALSE;
}

/* GtkSourceView highlights a long text in slices of 30 ms, which leave no time for a frame. */
static void
style_buffer (GtkSourceBuffer *buffer)
{
  const int n_chars = gtk_text_buffer_get_char_count (GTK_TEXT_BUFFER (buffer));
  GtkSourceLanguage *yaml =
      gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (), "yaml");

  gtk_source_buffer_set_language (buffer, n_chars <= MAX_HIGHLIGHTED_CHARS ? yaml : NULL);
  fm_buffer_match_theme (buffer);
}

/* Lines have no height until they are laid out, so the cursor's place moves as the view nears it.
 * gtk_text_view_scroll_to_mark() allows for that only in a view that is already at rest. */
static gboolean
approach_cursor_cb (GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  const double before = gtk_adjustment_get_value (scrolling);
  const double margin = gtk_widget_get_height (view) * CURSOR_MARGIN;
  GdkRectangle cursor;

  if (margin == 0)
    return gtk_widget_get_mapped (view);
  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (view), NULL, &cursor, NULL);
  gtk_adjustment_clamp_page (scrolling, cursor.y - margin, cursor.y + cursor.height + margin);
  return fabs (gtk_adjustment_get_value (scrolling) - before) >= 1;
}

static void
reveal_cursor_cb (FmTextPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->view)))
    gtk_widget_add_tick_callback (GTK_WIDGET (self->view), approach_cursor_cb, NULL, NULL);
}

/* The view would carry its place over to the new text, whose lines are not yet measured. */
static void
show_buffer (FmTextPage *self, GtkTextBuffer *buffer)
{
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
  fm_empty_line_cache (self->view);
  gtk_text_view_set_buffer (self->view, buffer);
}

static void
attach_cb (FmTextPage *self)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (self->document);
  const gboolean is_withheld = self->has_long_line && !self->is_long_line_wanted;

  gtk_stack_set_visible_child_name (self->stack, is_withheld ? "long-line" : "text");
  if (is_withheld
      || (!gtk_widget_get_mapped (GTK_WIDGET (self))
          && gtk_text_view_get_buffer (self->view) != buffer))
    {
      show_buffer (self, NULL);
      return;
    }
  style_buffer (GTK_SOURCE_BUFFER (buffer));
  if (gtk_text_view_get_buffer (self->view) == buffer)
    return;
  show_buffer (self, buffer);
  reveal_cursor_cb (self);
}

static void
measure_lines (FmTextPage *self)
{
  g_autofree char *text = fm_document_dup_text (self->document);

  self->has_long_line = has_long_line (text, strlen (text));
  attach_cb (self);
}

static void
buffer_cb (FmTextPage *self)
{
  self->is_long_line_wanted = FALSE;
  g_signal_group_set_target (self->buffer_signals, fm_document_get_buffer (self->document));
  measure_lines (self);
}

static void
inserted_cb (FmTextPage *self, GtkTextIter *end, const char *text, int length)
{
  if (!has_long_line (text, (gsize) length))
    return;
  self->has_long_line = TRUE;
  attach_cb (self);
}

static void
show_anyway_cb (FmTextPage *self)
{
  self->is_long_line_wanted = TRUE;
  attach_cb (self);
}

static GtkTextTag *
ensure_problem_tag (GtkTextBuffer *buffer)
{
  static const GdkRGBA line = { 0.93F, 0.2F, 0.23F, 1 };
  static const GdkRGBA wash = { 0.93F, 0.2F, 0.23F, 0.15F };
  GtkTextTag *tag = gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), PROBLEM_TAG);

  if (tag != NULL)
    return tag;
  return gtk_text_buffer_create_tag (buffer, PROBLEM_TAG, "underline", PANGO_UNDERLINE_ERROR,
                                     "underline-rgba", &line, "background-rgba", &wash, NULL);
}

/* A problem with no text of its own, such as a missing bracket, borrows the nearest character. */
static void
underline (GtkTextBuffer *buffer, FmSpan span)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, (int) span.start);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, (int) MAX (span.end, span.start + 1));
  if (span.end <= span.start)
    while (gtk_text_iter_ends_line (&start) && gtk_text_iter_backward_char (&start))
      continue;
  gtk_text_buffer_apply_tag (buffer, ensure_problem_tag (buffer), &start, &end);
}

static void
list_problem (FmTextPage *self, const FmProblem *problem)
{
  g_autofree char *text = fm_verdict_describe_problem (problem);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "width-chars", 24, "max-width-chars", 36, NULL);

  gtk_list_box_append (self->problems, label);
  fm_widget_set_accessible_label (gtk_widget_get_parent (label), text);
}

static void
clear_problems (FmTextPage *self, GtkTextBuffer *buffer)
{
  GtkTextIter start;
  GtkTextIter end;

  gtk_text_buffer_get_bounds (buffer, &start, &end);
  gtk_text_buffer_remove_tag (buffer, ensure_problem_tag (buffer), &start, &end);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->problems, 0)) != NULL;)
    gtk_list_box_remove (self->problems, GTK_WIDGET (row));
}

static void
go_to_problem (FmTextPage *self, const FmProblem *problem)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (self->document);
  GtkTextIter place;

  gtk_text_buffer_get_iter_at_offset (buffer, &place, (int) problem->span.start);
  gtk_text_buffer_place_cursor (buffer, &place);
  reveal_cursor_cb (self);
}

static void
read_cb (FmTextPage *self)
{
  GtkTextBuffer *buffer = fm_document_get_buffer (self->document);
  const GPtrArray *problems = fm_document_get_problems (self->document);

  clear_problems (self, buffer);
  for (guint i = 0; i < MIN (problems->len, MAX_UNDERLINED); i++)
    underline (buffer, ((const FmProblem *) problems->pdata[i])->span);
  for (guint i = 0; i < MIN (problems->len, MAX_LISTED); i++)
    list_problem (self, problems->pdata[i]);
  gtk_widget_set_visible (self->problems_area, problems->len > 0);
  if (self->has_long_line)
    measure_lines (self);
  else
    attach_cb (self);
  /* Whoever is typing here keeps their place. */
  if (problems->len > 0 && !gtk_widget_has_focus (GTK_WIDGET (self->view)))
    go_to_problem (self, problems->pdata[0]);
}

void
fm_text_page_show_problem (FmTextPage *self, guint index)
{
  const GPtrArray *problems = fm_document_get_problems (self->document);

  if (index >= problems->len)
    return;
  go_to_problem (self, problems->pdata[index]);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
problem_activated_cb (FmTextPage *self, GtkListBoxRow *row)
{
  fm_text_page_show_problem (self, (guint) gtk_list_box_row_get_index (row));
}

static void
fm_text_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  fm_freeze_scrollbars (GTK_SCROLLABLE (FM_TEXT_PAGE (widget)->view));
  GTK_WIDGET_CLASS (fm_text_page_parent_class)->snapshot (widget, snapshot);
}

static void
fm_text_page_finalize (GObject *object)
{
  FmTextPage *self = FM_TEXT_PAGE (object);

  g_clear_object (&self->buffer_signals);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (fm_text_page_parent_class)->finalize (object);
}

static void
fm_text_page_class_init (FmTextPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_text_page_finalize;
  widget_class->snapshot = fm_text_page_snapshot;
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-text-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTextPage, stack);
  gtk_widget_class_bind_template_child (widget_class, FmTextPage, view);
  gtk_widget_class_bind_template_child (widget_class, FmTextPage, problems_area);
  gtk_widget_class_bind_template_child (widget_class, FmTextPage, problems);
  gtk_widget_class_bind_template_callback (widget_class, attach_cb);
  gtk_widget_class_bind_template_callback (widget_class, reveal_cursor_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_anyway_cb);
  gtk_widget_class_bind_template_callback (widget_class, problem_activated_cb);
}

static void
fm_text_page_init (FmTextPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buffer_signals = g_signal_group_new (GTK_TYPE_TEXT_BUFFER);
  g_signal_group_connect_data (self->buffer_signals, "insert-text", G_CALLBACK (inserted_cb), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_data (self->buffer_signals, "undo", G_CALLBACK (reveal_cursor_cb), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_data (self->buffer_signals, "redo", G_CALLBACK (reveal_cursor_cb), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

GtkWidget *
fm_text_page_new (FmWorkspace *workspace)
{
  FmTextPage *self = g_object_new (FM_TYPE_TEXT_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = fm_workspace_get_document (workspace);
  fm_follow (self, buffer_cb, self->document, "replaced");
  fm_follow (self, read_cb, self->document, "changed");
  fm_follow (self, attach_cb, workspace, "notify::theme");
  fm_completion_attach_to_text (
      GTK_BOX (gtk_widget_get_ancestor (GTK_WIDGET (self->view), GTK_TYPE_BOX)), self->view,
      self->document);
  buffer_cb (self);
  return GTK_WIDGET (self);
}
