#include "fm-wrap-box.h"

#define GAP 4
#define LINE_GAP 3
#define LEAST_FILL 170
#define LEAST_COLUMN 280
#define COLUMN_GAP 32

struct _FmWrapBox
{
  GtkWidget parent_instance;

  gboolean has_columns;
};

G_DEFINE_FINAL_TYPE (FmWrapBox, fm_wrap_box, GTK_TYPE_WIDGET)

enum
{
  PROP_COLUMNS = 1,
};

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
get_gap (GtkWidget *child)
{
  return FM_WRAP_BOX (gtk_widget_get_parent (child))->has_columns ? COLUMN_GAP : GAP;
}

/* At @x in its line, which it may overrun. */
static int
get_width (GtkWidget *child, int x, int line_width)
{
  const int n_columns = MAX ((line_width + COLUMN_GAP) / (LEAST_COLUMN + COLUMN_GAP), 1);
  int least = 0;
  int natural = 0;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  if (FM_WRAP_BOX (gtk_widget_get_parent (child))->has_columns)
    natural = (line_width + COLUMN_GAP) / n_columns - COLUMN_GAP;
  else if (gtk_widget_get_hexpand (child))
    natural = MAX (LEAST_FILL, line_width - x);
  else if (gtk_widget_get_halign (child) == GTK_ALIGN_END && natural > 0)
    natural = MAX (natural, line_width - x);
  return MAX (least, MIN (natural, line_width));
}

/* Returns the first child of the next line. */
static GtkWidget *
measure_line (GtkWidget *child, int line_width, int *line_height)
{
  *line_height = 0;
  for (int x = 0; child != NULL; child = get_next (child))
    {
      const int width = get_width (child, x, line_width);
      int height = 0;

      if (x > 0 && width > 0 && x + width > line_width)
        break;
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
      *line_height = MAX (*line_height, height);
      x += width + get_gap (child);
    }
  return child;
}

static void
place_line (GtkWidget *child, const GtkWidget *end, GtkAllocation line)
{
  const gboolean is_mirrored = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  for (int x = 0; child != end; child = get_next (child))
    {
      const int width = get_width (child, x, line.width);
      const GtkAllocation box = { is_mirrored ? line.width - x - width : x, line.y, width,
                                  line.height };

      gtk_widget_size_allocate (child, &box, -1);
      x += width + get_gap (child);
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
      line.y += line.height + LINE_GAP;
      first = end;
    }
  return MAX (line.y - LINE_GAP, 0);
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
      *minimum = MAX (*minimum, get_width (child, 0, 0));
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
fm_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FM_WRAP_BOX (object)->has_columns = g_value_get_boolean (value);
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
  G_OBJECT_CLASS (klass)->set_property = fm_wrap_box_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COLUMNS,
      g_param_spec_boolean ("columns", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  widget_class->measure = fm_wrap_box_measure;
  widget_class->size_allocate = fm_wrap_box_size_allocate;
  widget_class->get_request_mode = fm_wrap_box_get_request_mode;
}

static void
fm_wrap_box_init (FmWrapBox *self)
{
}
