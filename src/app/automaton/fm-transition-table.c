/* A row is one label with tab stops, since a widget for each cell would be slow in a wide table. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-automaton-text.h"
#include "fm-toolkit.h"
#include "fm-transition-table.h"

#define MAX_COLUMNS 100
/* In pixels, at the usual size of text. */
#define NAME_WIDTH 30
#define CELL_WIDTH 26
#define DIGIT_WIDTH 7

struct _FmTransitionTable
{
  AdwBin parent_instance;

  GtkLabel *header;
  GtkListView *list;
  GtkSingleSelection *selection;

  FmAutomaton *automaton;
  FmAutomatonText text;
  PangoTabArray *tabs;
  GPtrArray *items; /* the GtkListItem that are bound */
  guint state;
  guint letter;
};

G_DEFINE_FINAL_TYPE (FmTransitionTable, fm_transition_table, ADW_TYPE_BIN)

static guint
count_columns (FmTransitionTable *self)
{
  return MIN (self->automaton->alphabet->n_letters, MAX_COLUMNS);
}

static void
fill_row (FmTransitionTable *self, GtkListItem *item)
{
  const guint state = gtk_list_item_get_position (item);
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autofree char *name = fm_automaton_text_name_row (&self->text, state);
  g_autofree char *meaning = fm_automaton_spell_state (self->automaton, state);
  g_autofree char *escaped = g_markup_escape_text (meaning, -1);
  g_autoptr (GString) markup = g_string_new (NULL);

  g_string_printf (markup, "\t<b>%s</b>", name);
  for (guint letter = 0; letter < count_columns (self); letter++)
    {
      g_autofree char *next = fm_automaton_text_name_next (&self->text, state, letter);
      const char *style =
          state == self->state && letter == self->letter ? "weight='heavy' underline='double'"
          : fm_automaton_next (self->automaton, state, letter) == self->automaton->trap
              ? "alpha='45%'"
              : "";

      g_string_append_printf (markup, "\t<span %s>%s</span>", style, next);
    }
  g_string_append_printf (markup, "\t<span alpha='70%%'>%s</span>", escaped);
  gtk_label_set_tabs (label, self->tabs);
  gtk_label_set_markup (label, markup->str);
}

static void
setup_cb (FmTransitionTable *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL));
}

static void
bind_cb (FmTransitionTable *self, GtkListItem *item)
{
  g_ptr_array_add (self->items, item);
  fill_row (self, item);
}

static void
unbind_cb (FmTransitionTable *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->items, item);
}

static void
selected_cb (FmTransitionTable *self)
{
  const guint state = gtk_single_selection_get_selected (self->selection);

  if (state != GTK_INVALID_LIST_POSITION && state != self->state)
    g_signal_emit_by_name (self, "picked", state);
}

static void
set_tabs (FmTransitionTable *self)
{
  const double size = pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)))));
  const double zoom = fmax (size / 14.5, 1);
  const double digits = DIGIT_WIDTH * ceil (log10 (self->automaton->n_states + 1));
  const double name = NAME_WIDTH + digits;

  g_clear_pointer (&self->tabs, pango_tab_array_free);
  self->tabs = pango_tab_array_new ((int) count_columns (self) + 2, TRUE);
  pango_tab_array_set_tab (self->tabs, 0, PANGO_TAB_RIGHT, (int) (zoom * name));
  for (guint i = 0; i <= count_columns (self); i++)
    pango_tab_array_set_tab (self->tabs, (int) i + 1, PANGO_TAB_LEFT,
                             (int) (zoom * (name + 20 + i * (CELL_WIDTH + digits))));
}

static void
fill_header (FmTransitionTable *self)
{
  const FmAlphabet *alphabet = self->automaton->alphabet;
  g_autoptr (GString) header = g_string_new ("\tδ");

  for (guint letter = 0; letter < count_columns (self); letter++)
    g_string_append_printf (header, "\t%s", alphabet->letters[letter].text);
  g_string_append_printf (header, "\t%s", _ ("Stands For"));
  if (alphabet->n_letters > MAX_COLUMNS)
    g_string_append_printf (header, " %s", _ ("(an export has the other letters)"));
  gtk_label_set_tabs (self->header, self->tabs);
  gtk_label_set_text (self->header, header->str);
}

void
fm_transition_table_show (FmTransitionTable *self, FmAutomaton *automaton, gboolean has_trap)
{
  g_autoptr (GtkStringList) rows = gtk_string_list_new (NULL);

  gtk_single_selection_set_model (self->selection, NULL);
  g_clear_pointer (&self->automaton, fm_automaton_unref);
  self->automaton = fm_automaton_ref (automaton);
  self->text = (FmAutomatonText){ automaton, has_trap, TRUE };
  set_tabs (self);
  fill_header (self);
  for (guint i = 0; i < fm_automaton_count_shown (automaton, has_trap); i++)
    gtk_string_list_append (rows, "");
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (rows));
}

void
fm_transition_table_mark (FmTransitionTable *self, guint state, guint letter)
{
  const guint before = self->state;
  const gboolean is_shown = state < g_list_model_get_n_items (G_LIST_MODEL (self->selection));

  self->state = state;
  self->letter = letter;
  gtk_single_selection_set_selected (self->selection, is_shown ? state : GTK_INVALID_LIST_POSITION);
  if (is_shown)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", state);
  for (guint i = 0; i < self->items->len; i++)
    {
      const guint position = gtk_list_item_get_position (self->items->pdata[i]);

      if (position == before || position == state)
        fill_row (self, self->items->pdata[i]);
    }
}

static void
fm_transition_table_finalize (GObject *object)
{
  FmTransitionTable *self = FM_TRANSITION_TABLE (object);

  g_clear_pointer (&self->automaton, fm_automaton_unref);
  g_clear_pointer (&self->tabs, pango_tab_array_free);
  g_ptr_array_unref (self->items);
  G_OBJECT_CLASS (fm_transition_table_parent_class)->finalize (object);
}

static void
fm_transition_table_class_init (FmTransitionTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_transition_table_finalize;
  g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-transition-table.ui");
  gtk_widget_class_bind_template_child (widget_class, FmTransitionTable, header);
  gtk_widget_class_bind_template_child (widget_class, FmTransitionTable, list);
  gtk_widget_class_bind_template_child (widget_class, FmTransitionTable, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_cb);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
}

static void
fm_transition_table_init (FmTransitionTable *self)
{
  self->items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
