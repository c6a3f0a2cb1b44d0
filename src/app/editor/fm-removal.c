#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "fm-choices.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-removal.h"
#include "fm-shorten.h"
#include "fm-typed-field.h"

#define MAX_LISTED 6
#define MAX_SENTENCE 100

typedef struct
{
  FmFormList *list;
  FmFormRow *row;
  FmOutline *outline; /* that the edit began at */
  FmEdit *edit;
} Removal;

static void
free_removal (gpointer data, GClosure *closure)
{
  Removal *removal = data;

  g_object_unref (removal->list);
  g_object_unref (removal->row);
  fm_outline_unref (removal->outline);
  fm_edit_free (removal->edit);
  g_free (removal);
}

/* The file may have been reloaded behind the question. */
static void
confirmed_cb (Removal *removal)
{
  if (removal->outline == fm_part_get_outline (FM_PART (removal->list)))
    fm_form_list_remove (removal->list, removal->row, removal->edit);
}

static char *
join_words (const FmNode *rule, const char *key)
{
  g_auto (GStrv) words = fm_node_get_words (fm_node_lookup (rule, key));

  return g_strjoinv (", ", words);
}

/* From the outline, since the puzzle may have problems. */
static char *
describe_rule (const FmNode *rule)
{
  const char *kind = fm_choices_get_rule_kind (rule);
  g_autofree char *kept = join_words (rule, "keep");
  g_autofree char *other = join_words (rule, kind);

  if (g_str_equal (kind, "never"))
    return g_strdup_printf (_ ("Never %s"), other);
  /* Translators: such as "Keep", "fox", "away from", "goat". */
  return g_strdup_printf (_ ("Keep %s %s %s"), kept, fm_choices_describe_word (kind), other);
}

static char *
list_rules (const FmOutline *outline, const GArray *lost)
{
  const FmNode *rules = fm_field_find (outline, "rules");
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u rule goes with it:", "%u rules go with it:", lost->len),
                   lost->len);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (lost->len, MAX_LISTED); i++)
    {
      g_autofree char *whole =
          describe_rule (fm_node_get_item (rules, g_array_index (lost, guint, i)));
      g_autofree char *sentence = fm_shorten (whole, MAX_SENTENCE);

      g_string_append_printf (text, "\n%s", sentence);
    }
  return g_string_free (g_string_append (text, lost->len > MAX_LISTED ? "\n…" : ""), FALSE);
}

static const char *
find_name (FmPart *row)
{
  static const char *const suffixes[] = { "", "/name", "/party" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path = g_strconcat (fm_part_get_path (row), suffixes[i], NULL);
      const FmDeclaration *declaration = fm_glossary_find_path (fm_part_get_glossary (row), path);

      if (declaration != NULL)
        return declaration->name;
    }
  return "";
}

static void
ask (Removal *removal, const GArray *lost)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (removal->row)));
  g_autofree char *name = fm_shorten (find_name (FM_PART (removal->row)), MAX_SENTENCE);
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), name);
  g_autofree char *body = list_rules (removal->outline, lost);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "remove");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_data (dialog, "response::remove", G_CALLBACK (confirmed_cb), removal,
                         free_removal, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
fm_removal_ask (FmFormList *list, FmFormRow *row)
{
  FmPart *part = FM_PART (row);
  g_autoptr (GArray) lost = NULL;
  Removal *removal;

  fm_typed_field_commit_focused (GTK_WIDGET (row));
  removal = g_new (Removal, 1);
  *removal = (Removal){ g_object_ref (list), g_object_ref (row),
                        fm_outline_ref (fm_part_get_outline (part)), fm_part_begin_edit (part) };
  lost = fm_edit_retire (removal->edit, fm_part_get_path (part));
  if (lost->len > 0)
    ask (removal, lost);
  else
    {
      confirmed_cb (removal);
      free_removal (removal, NULL);
    }
}
