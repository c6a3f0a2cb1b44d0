#include "fm-wrap-box.h"

#define GAP 4

struct _FmWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (FmWrapBox, fm_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int line_width)
{
  int least = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, gtk_widget_get_hexpand (child) ? line_width : MIN (natural, line_width));
}

/* Returns the first child of the next line. */
static GtkWidget *
measure_line (GtkWidget *child, int line_width, int *line_height)
{
  *line_height = 0;
  for (int x = 0; child != NULL; child = get_next (child))
    {
      const int width = get_width (child, line_width);
      int height = 0;

      if (x > 0 && x + width > line_width)
        break;
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      *line_height = MAX (*line_height, height);
      x += width + GAP;
    }
  return child;
}

static void
place_line (GtkWidget *child, const GtkWidget *end, GtkAllocation line)
{
  const gboolean is_mirrored = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  for (int x = 0; child != end; child = get_next (child))
    {
      const int width = get_width (child, line.width);
      const GtkAllocation box = { is_mirrored ? line.width - x - width : x, line.y, width,
                                  line.height };

      gtk_widget_size_allocate (child, &box, -1);
      x += width + GAP;
    }
}

/* Returns the height. */
static int
flow (GtkWidget *widget, int width, gboolean should_place)
{
  GtkAllocation line = { .width = width };

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget)); first != NULL;)
    {
      GtkWidget *end = measure_line (first, width, &line.height);

      if (should_place)
        place_line (first, end, line);
      line.y += line.height + GAP;
      first = end;
    }
  return MAX (line.y - GAP, 0);
}

static void
fm_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = flow (widget, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
  else
    for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
         child = get_next (child))
      *minimum = MAX (*minimum, get_width (child, 0));
  *natural = *minimum;
}

static void
fm_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static GtkSizeRequestMode
fm_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fm_wrap_box_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (fm_wrap_box_parent_class)->dispose (object);
}

static void
fm_wrap_box_class_init (FmWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fm_wrap_box_dispose;
  widget_class->measure = fm_wrap_box_measure;
  widget_class->size_allocate = fm_wrap_box_size_allocate;
  widget_class->get_request_mode = fm_wrap_box_get_request_mode;
}

static void
fm_wrap_box_init (FmWrapBox *self)
{
}
