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

/* The file may have been reloaded behind the question. */
static void
confirmed_cb (FmFormRow *row, const char *response, GObject *dialog)
{
  FmFormList *list = fm_form_list_of (row);

  if (list != NULL && g_object_get_data (dialog, "outline") == fm_part_get_outline (FM_PART (row)))
    fm_form_list_remove (list, row, g_object_get_data (dialog, "edit"));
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
  g_autofree char *guards = join_words (rule, "unless");

  if (g_str_equal (kind, "never"))
    return g_strdup_printf (_ ("Never %s"), other);
  if (*guards != '\0')
    /* Translators: such as "fox", "away from", "goat", "man". */
    return g_strdup_printf (_ ("Keep %s %s %s unless %s is there"), kept,
                            fm_choices_describe_word (kind), other, guards);
  /* Translators: such as "fox", "away from", "goat". */
  return g_strdup_printf (_ ("Keep %s %s %s"), kept, fm_choices_describe_word (kind), other);
}

static char *
list_rules (const FmOutline *outline, const GArray *lost)
{
  const FmNode *rules = fm_field_find (outline, "rules");
  const guint n_lost = lost->len;
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u rule goes with it:", "%u rules go with it:", n_lost),
                   n_lost);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < MIN (n_lost, MAX_LISTED); i++)
    {
      g_autofree char *whole =
          describe_rule (fm_node_get_item (rules, g_array_index (lost, guint, i)));
      g_autofree char *sentence = fm_shorten (whole, MAX_SENTENCE);

      g_string_append_printf (text, "\n%s", sentence);
    }
  return g_string_free (g_string_append (text, n_lost > MAX_LISTED ? "\n…" : ""), FALSE);
}

static const char *
find_name (FmPart *row)
{
  static const char *const suffixes[] = { "", "/name", "/party" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *path = g_strconcat (fm_part_get_path (row), suffixes[i], NULL);
      const FmDeclaration *declaration = fm_name_index_find_path (fm_part_get_names (row), path);

      if (declaration != NULL)
        return declaration->name;
    }
  return "";
}

/* Takes @edit. */
static void
ask (FmFormRow *row, FmEdit *edit, const GArray *lost)
{
  FmOutline *outline = fm_part_get_outline (FM_PART (row));
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (row)));
  g_autofree char *name = fm_shorten (find_name (FM_PART (row)), MAX_SENTENCE);
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), name);
  g_autofree char *body = list_rules (outline, lost);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "remove");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "edit", edit, (GDestroyNotify) fm_edit_free);
  g_object_set_data_full (G_OBJECT (dialog), "outline", fm_outline_ref (outline),
                          (GDestroyNotify) fm_outline_unref);
  g_signal_connect_object (dialog, "response::remove", G_CALLBACK (confirmed_cb), row,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static guint
count_names_in_rules (const FmOutline *outline)
{
  g_autoptr (GArray) references = fm_references_new (outline);
  guint count = 0;

  for (guint i = 0; i < references->len; i++)
    count += g_array_index (references, FmReference, i).rule != FM_NO_RULE;
  return count;
}

static void
remove_and_tell (FmFormRow *row, const FmEdit *edit)
{
  FmPart *part = FM_PART (row);
  FmWorkspace *workspace = fm_form_model_get_workspace (fm_part_get_model (part));
  g_autofree char *name = fm_shorten (find_name (part), MAX_SENTENCE);
  g_autofree char *message = g_strdup_printf (_ ("“%s” is gone from the rules too"), name);
  const gboolean changes_rules = !g_str_has_prefix (fm_part_get_path (part), "rules/")
                                 && count_names_in_rules (fm_part_get_outline (part))
                                        != count_names_in_rules (fm_edit_get_outline (edit));

  fm_form_list_remove (fm_form_list_of (row), row, edit);
  if (changes_rules)
    fm_workspace_tell (workspace, message, _ ("_Undo"), "win.undo-edit");
}

void
fm_removal_ask (FmFormRow *row)
{
  g_autoptr (FmEdit) edit = NULL;
  g_autoptr (GArray) lost = NULL;

  fm_typed_field_commit_focused (GTK_WIDGET (row));
  edit = fm_part_begin_edit (FM_PART (row));
  lost = fm_edit_retire (edit, fm_part_get_path (FM_PART (row)));
  if (lost->len > 0)
    ask (row, g_steal_pointer (&edit), lost);
  else
    remove_and_tell (row, edit);
}
