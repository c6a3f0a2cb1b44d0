/* The pointer picks the nearest gap between rows, which is marked. A gap is the upper or the lower
 * edge of a row, in that row's list. */

#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "fm-edit-items.h"
#include "fm-form-list.h"
#include "fm-row-drag.h"
#include "fm-scrolling.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define THRESHOLD 6
/* A party's lower edge is also its last member's. The gap outside lies this much lower. */
#define OUTDENT 10

typedef struct
{
  FmFormRow *row; /* or NULL */
  gboolean is_below;
} Gap;

static const char *
get_path (gpointer part)
{
  return fm_part_get_path (part);
}

/* The list that holds every place where @row can go. */
static FmFormList *
get_range (FmFormRow *row)
{
  FmFormList *list = fm_form_list_of (row);

  if (g_str_has_suffix (get_path (list), "/members"))
    return fm_form_list_of (
        FM_FORM_ROW (gtk_widget_get_ancestor (GTK_WIDGET (list), FM_TYPE_FORM_ROW)));
  return list;
}

static gboolean
can_join (FmFormRow *row, FmFormList *list)
{
  return list == get_range (row)
         || (g_str_has_suffix (get_path (list), "/members") && fm_form_row_get_body (row) == NULL);
}

static double
measure_distance (Gap gap, GtkWidget *handle, double y)
{
  graphene_rect_t box;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (gap.row), handle, &box))
    return G_MAXDOUBLE;
  if (!gap.is_below)
    return fabs (box.origin.y - y);
  return fabs (box.origin.y + box.size.height - y
               + (fm_form_row_get_body (gap.row) != NULL ? OUTDENT : 0));
}

/* Takes the marks off the rows as it goes. */
static Gap
find_gap (FmFormRow *row, GtkGestureDrag *gesture)
{
  GtkWidget *handle = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
  g_autoptr (GPtrArray) parts = fm_part_list_all (GTK_WIDGET (get_range (row)));
  double least = G_MAXDOUBLE;
  Gap nearest = { 0 };
  double start = 0;
  double offset = 0;

  gtk_gesture_drag_get_start_point (gesture, NULL, &start);
  gtk_gesture_drag_get_offset (gesture, NULL, &offset);
  for (guint i = 0; i < 2 * parts->len; i++)
    {
      const Gap gap = { parts->pdata[i / 2], i % 2 == 1 };
      double distance;

      if (!FM_IS_FORM_ROW (gap.row) || !can_join (row, fm_form_list_of (gap.row)))
        continue;
      fm_widget_set_css_class (gap.row, gap.is_below ? "drop-below" : "drop-above", FALSE);
      distance = measure_distance (gap, handle, start + offset);
      if (distance < least)
        {
          least = distance;
          nearest = gap;
        }
    }
  return nearest;
}

static void
update_cb (FmFormRow *row, double x, double y, GtkGestureDrag *gesture)
{
  Gap gap;

  if (fabs (y) < THRESHOLD && !gtk_widget_has_css_class (GTK_WIDGET (row), "dragged"))
    return;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_add_css_class (GTK_WIDGET (row), "dragged");
  gap = find_gap (row, gesture);
  if (gap.row == NULL)
    return;
  fm_widget_set_css_class (gap.row, gap.is_below ? "drop-below" : "drop-above", TRUE);
  fm_scrolling_reveal (fm_form_row_get_top (gap.row));
}

static void
transfer (FmFormRow *row, FmFormList *list, guint index)
{
  g_autoptr (FmEdit) edit = fm_form_list_begin_edit (fm_form_list_of (row), row, _ ("Move %s"));

  fm_edit_transfer (edit, get_path (row), get_path (list), index);
  fm_form_list_rearrange (FM_PART (row), edit);
}

static void
drop (FmFormRow *row, Gap gap)
{
  FmFormList *list = fm_form_list_of (gap.row);
  const int index = (int) fm_form_list_get_item (list, gap.row) + gap.is_below;
  const int from = (int) fm_form_list_get_item (fm_form_list_of (row), row);

  fm_typed_field_commit_focused (GTK_WIDGET (row));
  if (list != fm_form_list_of (row))
    transfer (row, list, index);
  else if (index != from && index != from + 1)
    fm_form_list_move (list, row, index - from - (index > from));
}

static gboolean
stop (FmFormRow *row)
{
  const gboolean was_dragged = gtk_widget_has_css_class (GTK_WIDGET (row), "dragged");

  gtk_widget_remove_css_class (GTK_WIDGET (row), "dragged");
  return was_dragged && gtk_widget_get_root (GTK_WIDGET (row)) != NULL;
}

static void
cancel_cb (FmFormRow *row, GdkEventSequence *sequence, GtkGestureDrag *gesture)
{
  if (stop (row))
    find_gap (row, gesture);
}

static void
end_cb (FmFormRow *row, double x, double y, GtkGestureDrag *gesture)
{
  const Gap gap = stop (row) ? find_gap (row, gesture) : (Gap){ 0 };

  if (gap.row == NULL)
    return;
  g_object_ref (row);
  drop (row, gap);
  g_object_unref (row);
}

void
fm_row_drag_attach (FmFormRow *row, GtkWidget *handle)
{
  GtkGesture *gesture = gtk_gesture_drag_new ();

  g_signal_connect_swapped (gesture, "drag-update", G_CALLBACK (update_cb), row);
  g_signal_connect_swapped (gesture, "cancel", G_CALLBACK (cancel_cb), row);
  g_signal_connect_swapped (gesture, "drag-end", G_CALLBACK (end_cb), row);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (gesture));
  gtk_widget_set_cursor_from_name (handle, "grab");
}
