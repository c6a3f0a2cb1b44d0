#include "fm-completion.h"

#include "fm-offers.h"
#include "fm-part.h"
#include "fm-toolkit.h"

/* In the whole text, a single letter is more often the start of something else. */
#define LEAST_TYPED_IN_TEXT 2

struct _FmCompletion
{
  GtkPopover parent_instance;

  FmDocument *document; /* for the whole text; else @get_names is set */
  FmNameIndex *names;   /* from when that last had an outline */
  FmNamesFunc get_names;
  GtkTextView *view;
  guint n_offers;
  guint n_typed; /* characters before the cursor that an offer replaces */
  gboolean is_asked;
  gboolean is_typing; /* the last key was a letter, whose change has yet to come */
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FmCompletion, fm_completion, GTK_TYPE_POPOVER)

/* A row is named after its word. */
static void
add_row (FmCompletion *self, const char *word, const char *meaning)
{
  GtkWidget *row = fm_part_load_layout ("offer");
  GtkWidget *box = gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row));

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_first_child (box)), word);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), meaning);
  gtk_list_box_append (self->list, row);
  gtk_widget_set_name (row, word);
  self->n_offers++;
}

static GtkTextIter
get_cursor (FmCompletion *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return cursor;
}

static FmOffers
find_offers (FmCompletion *self)
{
  const GtkTextIter cursor = get_cursor (self);
  GtkTextIter start = cursor;
  g_autofree char *before = NULL;

  gtk_text_iter_set_offset (&start, 0);
  before = gtk_text_iter_get_text (&start, &cursor);
  if (self->document == NULL)
    return fm_offers_find_in_formula (self->get_names (gtk_widget_get_parent (GTK_WIDGET (self))),
                                      before);
  if (fm_document_get_outline (self->document) != NULL)
    {
      fm_name_index_free (self->names);
      self->names = fm_name_index_new (fm_document_get_outline (self->document));
    }
  return fm_offers_find_in_text (self->names, before);
}

static void
point_at_cursor (FmCompletion *self)
{
  GdkRectangle place;
  double x = 0;
  double y = 0;

  gtk_text_view_get_cursor_locations (self->view, NULL, &place, NULL);
  gtk_text_view_buffer_to_window_coords (self->view, GTK_TEXT_WINDOW_WIDGET, place.x, place.y,
                                         &place.x, &place.y);
  gtk_widget_translate_coordinates (
      GTK_WIDGET (self->view), gtk_widget_get_parent (GTK_WIDGET (self)), place.x, place.y, &x, &y);
  gtk_popover_set_pointing_to (GTK_POPOVER (self),
                               &(GdkRectangle){ (int) x, (int) y, 1, place.height });
}

static void
select_offer (FmCompletion *self, guint index)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
}

static void
suggest (FmCompletion *self, gboolean is_asked)
{
  g_auto (FmOffers) offers = find_offers (self);
  const guint least_typed = self->document != NULL ? LEAST_TYPED_IN_TEXT : 1;
  gboolean is_wanted;

  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL;)
    gtk_list_box_remove (self->list, row);
  self->n_offers = 0;
  self->n_typed = (guint) g_utf8_strlen (offers.typed, -1);
  self->is_asked = is_asked;
  is_wanted =
      is_asked || (!offers.is_whole && (offers.is_expected || self->n_typed >= least_typed));
  for (guint i = 0; is_wanted && i < offers.n_offers; i++)
    add_row (self, offers.words[i], offers.meanings[i]);
  select_offer (self, 0);
  if (self->document != NULL && self->n_offers > 0)
    point_at_cursor (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_offers > 0);
}

void
fm_completion_update (FmCompletion *self)
{
  suggest (self, FALSE);
}

static void
row_activated_cb (FmCompletion *self, GtkListBoxRow *row)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  g_autofree char *word = g_strdup (gtk_widget_get_name (GTK_WIDGET (row)));
  GtkTextIter end = get_cursor (self);
  GtkTextIter start = end;

  gtk_text_iter_backward_chars (&start, (int) self->n_typed);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, word, -1);
  gtk_text_buffer_end_user_action (buffer);
}

/* In the whole text, Enter begins a line unless the offers were asked for. */
static gboolean
accepts (FmCompletion *self, guint key)
{
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    return self->document == NULL || self->is_asked;
  return key == GDK_KEY_Tab;
}

gboolean
fm_completion_take_key (FmCompletion *self, guint key, GdkModifierType modifiers)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  const guint n_offers = self->n_offers;

  if (key == GDK_KEY_space && (modifiers & GDK_CONTROL_MASK) != 0)
    suggest (self, TRUE);
  else if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;
  else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
    select_offer (self, (gtk_list_box_row_get_index (row) + (key == GDK_KEY_Up ? n_offers - 1 : 1))
                            % n_offers);
  else if (accepts (self, key))
    row_activated_cb (self, row);
  else
    {
      /* Typing brings it back; moving the cursor does not. */
      gtk_widget_set_visible (GTK_WIDGET (self), gdk_keyval_to_unicode (key) >= ' ');
      return key == GDK_KEY_Escape;
    }
  return TRUE;
}

static void
fm_completion_finalize (GObject *object)
{
  g_clear_pointer (&FM_COMPLETION (object)->names, fm_name_index_free);
  G_OBJECT_CLASS (fm_completion_parent_class)->finalize (object);
}

static void
fm_completion_class_init (FmCompletionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_completion_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-completion.ui");
  gtk_widget_class_bind_template_child (widget_class, FmCompletion, list);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
}

static void
fm_completion_init (FmCompletion *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FmCompletion *
fm_completion_new (GtkWidget *parent, GtkTextView *view, FmNamesFunc get_names)
{
  FmCompletion *self = g_object_new (FM_TYPE_COMPLETION, NULL);

  self->get_names = get_names;
  self->view = view;
  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  return self;
}

static gboolean
key_pressed_cb (FmCompletion *self, guint key, guint code, GdkModifierType modifiers)
{
  self->is_typing = gdk_keyval_to_unicode (key) >= ' ' && (modifiers & GDK_CONTROL_MASK) == 0;
  return fm_completion_take_key (self, key, modifiers);
}

static void
hide_cb (FmCompletion *self)
{
  self->is_typing = FALSE;
  gtk_widget_hide (GTK_WIDGET (self));
}

static void
changed_cb (FmCompletion *self)
{
  if (self->is_typing)
    suggest (self, FALSE);
  else
    hide_cb (self);
  self->is_typing = FALSE;
}

void
fm_completion_attach_to_text (GtkBox *parent, GtkTextView *view, FmDocument *document)
{
  FmCompletion *self = g_object_new (FM_TYPE_COMPLETION, NULL);
  g_autoptr (FmOutline) nothing = fm_outline_new ("", 0, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->document = document;
  self->names = fm_name_index_new (nothing);
  self->view = view;
  gtk_box_append (parent, GTK_WIDGET (self));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  fm_follow (self, key_pressed_cb, keys, "key-pressed");
  fm_follow (self, hide_cb, focus, "leave");
  fm_follow (self, hide_cb, click, "pressed");
  fm_follow (self, changed_cb, document, "changed");
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
  gtk_widget_add_controller (GTK_WIDGET (view), focus);
  gtk_widget_add_controller (GTK_WIDGET (view), GTK_EVENT_CONTROLLER (click));
}
