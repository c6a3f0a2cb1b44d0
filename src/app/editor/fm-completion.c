#include "config.h"

#include <glib/gi18n.h>

#include "fm-completion.h"
#include "fm-terms.h"
#include "fm-token.h"
#include "fm-toolkit.h"

#define MAX_OFFERS 8

struct _FmCompletion
{
  GtkPopover parent_instance;

  FmPart *part;
  GtkTextView *view;
  guint n_offers;
  guint n_typed; /* characters before the cursor that an offer replaces */
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (FmCompletion, fm_completion, GTK_TYPE_POPOVER)

static const struct
{
  FmKinds kind;
  const char *meaning;
} kinds[] = {
  { FM_KIND_ACTOR, N_ ("actor") },
  { FM_KIND_TAG, N_ ("tag") },
  { FM_KIND_PARAMETER, N_ ("parameter") },
  { FM_KIND_PARTY, N_ ("group") },
};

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

/* Returns whether @word is just what was typed. */
static gboolean
offer (FmCompletion *self, const char *typed, const char *word, const char *meaning)
{
  g_autofree char *folded = fm_name_fold (word);

  if (g_str_has_prefix (folded, typed) && self->n_offers < MAX_OFFERS)
    add_row (self, word, meaning);
  return g_str_equal (folded, typed);
}

static gboolean
offer_names (FmCompletion *self, const char *typed, FmKinds kind, const char *meaning)
{
  const FmNameIndex *names = fm_part_get_names (self->part);

  for (guint i = 0; i < names->declarations->len && self->n_offers < MAX_OFFERS; i++)
    {
      const FmDeclaration *name = names->declarations->pdata[i];
      g_autofree char *word = NULL;

      if (name->kind == kind && g_str_has_prefix (name->folded, typed)
          && fm_name_index_find (names, kind, name->name) == name)
        word = fm_name_to_word (name->name);
      if (word != NULL)
        add_row (self, word, meaning);
    }
  return fm_name_index_find (names, kind, typed) != NULL;
}

static gboolean
offer_all (FmCompletion *self, const char *typed, gboolean is_property)
{
  gboolean is_whole = FALSE;

  if (is_property)
    return offer_names (self, typed, FM_KIND_PROPERTY, _ ("property"));
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    is_whole |= offer_names (self, typed, kinds[i].kind, _ (kinds[i].meaning));
  for (const FmFormulaTerm *term = fm_formula_terms; term->word != NULL; term++)
    is_whole |= offer (self, typed, term->word, _ (term->meaning));
  return is_whole;
}

static GtkTextIter
get_cursor (FmCompletion *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->view);
  GtkTextIter cursor;

  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  return cursor;
}

/* The start of a name before the cursor, perhaps "". A letter in the cursor's place shows what kind
 * of name can stand there. */
static char *
find_typed (FmCompletion *self, gboolean *is_property)
{
  const GtkTextIter cursor = get_cursor (self);
  GtkTextIter start = cursor;
  g_autofree char *before = NULL;
  g_autofree char *probe = NULL;
  g_autoptr (GArray) tokens = NULL;
  const FmToken *last;

  gtk_text_iter_set_offset (&start, 0);
  before = gtk_text_iter_get_text (&start, &cursor);
  probe = g_strconcat (before, "q", NULL);
  tokens = fm_token_split (probe);
  last = &g_array_index (tokens, FmToken, tokens->len - 2);
  *is_property = last->is_property;
  return g_strdup (before + last->slice.start);
}

static void
select_offer (FmCompletion *self, guint index)
{
  gtk_list_box_select_row (self->list, gtk_list_box_get_row_at_index (self->list, (int) index));
}

static void
suggest (FmCompletion *self, gboolean is_asked)
{
  gboolean is_property = FALSE;
  g_autofree char *typed = find_typed (self, &is_property);
  g_autofree char *folded = fm_name_fold (typed);
  gboolean is_wanted = is_asked || is_property || *typed != '\0';

  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL;)
    gtk_list_box_remove (self->list, row);
  self->n_offers = 0;
  self->n_typed = (guint) g_utf8_strlen (typed, -1);
  if (is_wanted && offer_all (self, folded, is_property))
    is_wanted = is_asked;
  select_offer (self, 0);
  gtk_widget_set_visible (GTK_WIDGET (self), is_wanted && self->n_offers > 0);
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
  else if (key == GDK_KEY_Tab || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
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
fm_completion_class_init (FmCompletionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
fm_completion_new (FmPart *part, GtkTextView *view)
{
  FmCompletion *self = g_object_new (FM_TYPE_COMPLETION, NULL);

  self->part = part;
  self->view = view;
  gtk_widget_set_parent (GTK_WIDGET (self), GTK_WIDGET (part));
  return self;
}
