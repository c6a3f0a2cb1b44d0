/* Each child is the note on one line, and is placed level with it. A note that is taller than a
 * line of text pushes the next line down, by a tag. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-reading-margin.h"
#include "fm-reading-picture.h"
#include "fm-shorten.h"
#include "fm-teaching.h"
#include "fm-toolkit.h"

#define LINE "fm-line"
#define NOTATION "fm-notation"
#define NOTE_WIDTH 250
#define PADDING 9
#define CHECK_WIDTH 28
#define MAX_NOTES 300
#define MAX_RIVALS 6
#define MAX_TIP 200
#define SCROLL_STEP 40

struct _FmReadingMargin
{
  GtkWidget parent_instance;

  GtkTextView *view;
  FmSpriteCache *sprites;
  GPtrArray *spacers; /* of GtkTextTag, by the rows that each adds below a line, from 1 */
};

G_DEFINE_FINAL_TYPE (FmReadingMargin, fm_reading_margin, GTK_TYPE_WIDGET)

static guint chosen_signal;

static guint
get_line (GtkWidget *widget)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (widget), LINE));
}

static GtkTextIter
locate (const FmReadingMargin *self, guint line)
{
  GtkTextIter start;

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (self->view), &start, (int) line - 1);
  return start;
}

static void
name_widget (GtkWidget *widget, guint line, const char *notation)
{
  g_autofree char *brief = fm_shorten (*notation != '\0' ? notation : _ ("passed over"), MAX_TIP);
  g_autofree char *name = g_strdup_printf (_ ("Line %u: %s"), line, brief);

  gtk_widget_set_tooltip_text (widget, name);
  fm_widget_set_accessible_label (widget, name);
}

static GtkWidget *
new_remark (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "height-request", FM_READING_ROW_HEIGHT, "css-classes",
                       (const char *[]){ "caption", style, NULL }, NULL);
}

static GtkWidget *
new_reading (FmReadingMargin *self, const FmMark *mark, const FmLineReading *reading, guint faulty,
             int width)
{
  if (reading == NULL || reading->moves->len == 0)
    return new_remark (_ ("passed over"), "dim-label");
  return fm_reading_picture_new (fm_path_get_puzzle (mark->path), self->sprites, reading->moves,
                                 faulty, width);
}

static void
toggled_cb (FmReadingMargin *self, GtkCheckButton *button)
{
  g_signal_emit (self, chosen_signal, 0, get_line (gtk_widget_get_parent (GTK_WIDGET (button))),
                 gtk_check_button_get_active (button)
                     ? g_object_get_data (G_OBJECT (button), NOTATION)
                     : NULL);
}

static GtkWidget *
new_rivals (FmReadingMargin *self, const FmMark *mark, const FmMarkedLine *line, guint faulty,
            gboolean is_chosen)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "rivals");
  for (guint i = 0; i < MIN (line->readings->len, MAX_RIVALS); i++)
    {
      const FmLineReading *reading = line->readings->pdata[i];
      GtkWidget *button = g_object_new (
          GTK_TYPE_CHECK_BUTTON, "active", is_chosen, "child",
          new_reading (self, mark, reading, i == 0 ? faulty : FM_NONE, NOTE_WIDTH - CHECK_WIDTH),
          NULL);

      name_widget (button, line->number, reading->notation);
      g_object_set_data_full (G_OBJECT (button), NOTATION, g_strdup (reading->notation), g_free);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (toggled_cb), self);
      gtk_box_append (GTK_BOX (box), button);
    }
  return box;
}

/* @faulty counts from the line's first crossing. */
static GtkWidget *
new_note (FmReadingMargin *self, const FmMark *mark, const FmMarkedLine *line, guint faulty,
          const GArray *choices)
{
  if (line->readings->len == 0)
    return new_remark (_ ("not understood"), "warning");

  const FmLineReading *reading = line->readings->pdata[0];
  const gboolean is_chosen =
      g_strcmp0 (fm_teaching_get_choice (choices, line->number), reading->notation) == 0;
  if (line->readings->len > 1 || is_chosen)
    return new_rivals (self, mark, line, faulty, is_chosen && line->readings->len == 1);

  GtkWidget *note = new_reading (self, mark, reading, faulty, NOTE_WIDTH);
  name_widget (note, line->number, reading->notation);
  return note;
}

static int
measure_note (GtkWidget *note)
{
  int height = 0;

  gtk_widget_measure (note, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static void
add_note (FmReadingMargin *self, guint line, GtkWidget *note)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  const GtkTextIter start = locate (self, line);
  GtkTextIter end = start;

  g_object_set_data (G_OBJECT (note), LINE, GUINT_TO_POINTER (line));
  gtk_widget_set_parent (note, GTK_WIDGET (self));

  const guint extra_rows = (guint) (measure_note (note) - 1) / FM_READING_ROW_HEIGHT;
  while (self->spacers->len < extra_rows)
    {
      const int pixels = gtk_text_view_get_pixels_below_lines (self->view)
                         + ((int) self->spacers->len + 1) * FM_READING_ROW_HEIGHT;

      g_ptr_array_add (self->spacers, gtk_text_buffer_create_tag (
                                          buffer, NULL, "pixels-below-lines", pixels, NULL));
    }
  gtk_text_iter_forward_line (&end);
  if (extra_rows > 0)
    gtk_text_buffer_apply_tag (buffer, self->spacers->pdata[extra_rows - 1], &start, &end);
}

static void
clear (FmReadingMargin *self)
{
  GtkWidget *note = NULL;

  while ((note = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (note);
}

static void
add_notes (FmReadingMargin *self, const FmMark *mark, const GArray *choices)
{
  const guint n_lines = gtk_text_buffer_get_line_count (gtk_text_view_get_buffer (self->view));
  guint next = 0;
  guint n_moves = 0;

  for (guint number = 1; number <= MIN (n_lines, MAX_NOTES); number++)
    {
      const FmMarkedLine *line =
          next < mark->lines->len ? &g_array_index (mark->lines, FmMarkedLine, next) : NULL;
      const GtkTextIter start = locate (self, number);

      if (line != NULL && line->number == number)
        {
          const guint faulty = mark->step > n_moves ? mark->step - n_moves - 1 : FM_NONE;

          add_note (self, number, new_note (self, mark, line, faulty, choices));
          if (line->readings->len > 0)
            n_moves += ((const FmLineReading *) line->readings->pdata[0])->moves->len;
          next++;
        }
      else if (!gtk_text_iter_ends_line (&start)
               && (mark->problem == NULL || number < mark->problem->line))
        add_note (self, number, new_reading (self, mark, NULL, FM_NONE, NOTE_WIDTH));
    }
}

void
fm_reading_margin_show (FmReadingMargin *self, const FmMark *mark, const GArray *choices)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkWidget *focus = gtk_widget_get_focus_child (widget);
  const guint focus_line = focus != NULL ? get_line (focus) : 0;
  GtkTextIter start;
  GtkTextIter end;

  if (focus != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  clear (self);
  gtk_text_buffer_get_bounds (buffer, &start, &end);
  for (guint i = 0; i < self->spacers->len; i++)
    gtk_text_buffer_remove_tag (buffer, self->spacers->pdata[i], &start, &end);
  if (mark != NULL)
    add_notes (self, mark, choices);

  for (GtkWidget *note = gtk_widget_get_first_child (widget); note != NULL;
       note = gtk_widget_get_next_sibling (note))
    if (get_line (note) == focus_line)
      gtk_widget_child_focus (note, GTK_DIR_TAB_FORWARD);
}

static gboolean
tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_allocate (widget);
  return G_SOURCE_REMOVE;
}

/* The text may move as it is being drawn, which is too late to ask for room. */
static void
text_moved_cb (GtkWidget *widget)
{
  gtk_widget_add_tick_callback (widget, tick_cb, NULL, NULL);
}

void
fm_reading_margin_follow (FmReadingMargin *self, GtkTextView *view)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));

  self->view = view;
  fm_follow (self, text_moved_cb, scrolling, "value-changed", "changed");
}

static gboolean
scroll_cb (FmReadingMargin *self, double x, double y)
{
  GtkAdjustment *scrolling = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  gtk_adjustment_set_value (scrolling, gtk_adjustment_get_value (scrolling) + y * SCROLL_STEP);
  return GDK_EVENT_STOP;
}

static void
fm_reading_margin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  FmReadingMargin *self = FM_READING_MARGIN (widget);

  for (GtkWidget *note = gtk_widget_get_first_child (widget); note != NULL;
       note = gtk_widget_get_next_sibling (note))
    {
      const GtkTextIter start = locate (self, get_line (note));
      GtkAllocation box = { PADDING, 0, 0, measure_note (note) };

      gtk_widget_measure (note, GTK_ORIENTATION_HORIZONTAL, -1, &box.width, NULL, NULL, NULL);
      box.width = MAX (box.width, NOTE_WIDTH);
      gtk_text_view_get_line_yrange (self->view, &start, &box.y, NULL);
      gtk_text_view_buffer_to_window_coords (self->view, GTK_TEXT_WINDOW_WIDGET, 0, box.y, NULL,
                                             &box.y);
      gtk_widget_size_allocate (note, &box, -1);
    }
}

static void
fm_reading_margin_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  FmReadingMargin *self = FM_READING_MARGIN (widget);

  GTK_WIDGET_CLASS (fm_reading_margin_parent_class)->set_focus_child (widget, child);
  if (child != NULL)
    {
      GtkTextIter start = locate (self, get_line (child));

      gtk_text_view_scroll_to_iter (self->view, &start, 0.2, FALSE, 0, 0);
    }
}

static void
fm_reading_margin_dispose (GObject *object)
{
  FmReadingMargin *self = FM_READING_MARGIN (object);

  clear (self);
  g_clear_pointer (&self->sprites, fm_sprite_cache_unref);
  g_clear_pointer (&self->spacers, g_ptr_array_unref);
  G_OBJECT_CLASS (fm_reading_margin_parent_class)->dispose (object);
}

static void
fm_reading_margin_class_init (FmReadingMarginClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_reading_margin_dispose;
  widget_class->size_allocate = fm_reading_margin_size_allocate;
  widget_class->set_focus_child = fm_reading_margin_set_focus_child;
  chosen_signal = g_signal_new ("chosen", FM_TYPE_READING_MARGIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
  gtk_widget_class_set_css_name (widget_class, "readings");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fm_reading_margin_init (FmReadingMargin *self)
{
  GtkEventController *wheel =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  self->sprites = fm_sprite_cache_new ();
  self->spacers = g_ptr_array_new ();
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (scroll_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), wheel);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (GTK_WIDGET (self), NOTE_WIDTH + 2 * PADDING, -1);
}
