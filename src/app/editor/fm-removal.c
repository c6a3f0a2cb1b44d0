#include "config.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "fm-choices.h"
#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-removal.h"
#include "fm-routes.h"
#include "fm-shorten.h"
#include "fm-toolkit.h"
#include "fm-typed-field.h"

#define MAX_LISTED 100
#define MAX_SENTENCE 200
#define LIST_HEIGHT 240

typedef struct
{
  FmOutline *before;
  FmEdit *edit;
  GArray *losses;
} Removal;

static void
removal_free (Removal *removal)
{
  fm_outline_unref (removal->before);
  fm_edit_free (removal->edit);
  g_array_unref (removal->losses);
  g_free (removal);
}

static char *
join_words (const FmNode *node, const char *separator)
{
  g_auto (GStrv) words = fm_node_get_words (node);

  return g_strjoinv (separator, words);
}

/* From the outline, since the puzzle may have problems. */
static char *
describe_rule (const FmOutline *outline, guint index)
{
  const FmNode *rule = fm_node_get_item (fm_field_find (outline, "rules"), index);
  const FmKey *kind = fm_choices_get_rule_kind (rule);
  const char *relation = fm_choices_describe_word (kind->name);
  g_autofree char *kept = join_words (fm_node_lookup (rule, "keep"), ", ");
  g_autofree char *other = join_words (fm_node_lookup (rule, kind->name), ", ");
  g_autofree char *guards = join_words (fm_node_lookup (rule, "unless"), ", ");

  if (kind->type == FM_VALUE_EXPRESSION)
    return g_strdup_printf (_ ("Never %s"), other);
  if (*guards != '\0')
    /* Translators: such as "fox", "away from", "goat", "man". */
    return g_strdup_printf (_ ("Keep %s %s %s unless %s is there"), kept, relation, other, guards);
  /* Translators: such as "fox", "away from", "goat". */
  return g_strdup_printf (_ ("Keep %s %s %s"), kept, relation, other);
}

/* The name that the item at @path declares. */
static const char *
find_name (const FmNameIndex *names, const char *path)
{
  static const char *const suffixes[] = { "", "/name", "/party" };

  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    {
      g_autofree char *field = g_strconcat (path, suffixes[i], NULL);
      const FmDeclaration *declaration = fm_name_index_find_path (names, field);

      if (declaration != NULL)
        return declaration->name;
    }
  return "";
}

static char *
describe_in_rule (FmPart *row, const FmLoss *loss)
{
  g_autofree char *rule = describe_rule (fm_part_get_outline (row), loss->rule);

  if (loss->kind == FM_LOSS_RULE)
    return g_strdup_printf (_ ("Rule %u goes: %s"), loss->rule + 1, rule);
  if (loss->kind == FM_LOSS_KEY)
    return g_strdup_printf (_ ("Rule %u loses its exception: %s"), loss->rule + 1, rule);
  return g_strdup_printf (_ ("Rule %u loses “%s”: %s"), loss->rule + 1, loss->name, rule);
}

static char *
describe_lost_key (FmPart *row, const FmLoss *loss)
{
  g_autofree char *record = g_path_get_dirname (loss->path);
  const char *owner =
      g_str_equal (record, "boat") ? _ ("The boat") : find_name (fm_part_get_names (row), record);

  if (g_str_equal (loss->path, "goal"))
    return g_strdup_printf (_ ("What must also be true at the end goes, since it uses “%s”."),
                            loss->name);
  if (g_str_equal (loss->path, "most"))
    return g_strdup_printf (_ ("The score goes, since it uses “%s”."), loss->name);
  if (g_str_equal (loss->path, "units"))
    return g_strdup_printf (_ ("The unit of “%s” goes."), loss->name);
  if (g_str_equal (loss->path, "routes"))
    return g_strdup (_ ("No route is left, so every place is joined to every other."));
  if (g_str_has_suffix (loss->path, "/start"))
    return g_strdup_printf (_ ("%s no longer starts at “%s”."), owner, loss->name);
  if (g_str_has_suffix (loss->path, "/goal"))
    return g_strdup_printf (_ ("%s no longer has to end at “%s”."), owner, loss->name);
  /* Translators: such as "The boat", "trip-time", "fox". */
  return g_strdup_printf (_ ("%s loses its “%s”, which uses “%s”."), owner,
                          fm_schema_find (loss->path)->name, loss->name);
}

static char *
describe_loss (FmPart *row, const FmLoss *loss)
{
  g_autofree char *item = fm_form_words_name_item (fm_part_get_names (row), loss->path);

  if (loss->rule != FM_NO_RULE)
    return describe_in_rule (row, loss);
  if (loss->kind == FM_LOSS_PARTY)
    return g_strdup_printf (_ ("The group “%s” goes."),
                            find_name (fm_part_get_names (row), loss->path));
  if (loss->kind == FM_LOSS_ITEM)
    /* Translators: such as "fuel", "change 2". */
    return g_strdup_printf (_ ("Without “%s”, %s goes."), loss->name, item);
  if (loss->kind == FM_LOSS_WORD)
    return g_strdup_printf (_ ("“%s” leaves %s."), loss->name, item != NULL ? item : loss->path);
  if (loss->kind != FM_LOSS_ROUTE)
    return describe_lost_key (row, loss);

  g_auto (FmRoute) route = fm_route_read (fm_part_get_outline (row), loss->path);
  return g_strdup_printf (_ ("The route %s – %s goes."), route.ends[0], route.ends[1]);
}

static void
add_line (GtkBox *box, const char *text)
{
  g_autofree char *start = fm_shorten (text, MAX_SENTENCE);

  gtk_box_append (box,
                  g_object_new (GTK_TYPE_LABEL, "label", start, "xalign", 0.0, "wrap", TRUE,
                                "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 44, NULL));
}

static GtkWidget *
list_losses (FmPart *row, const GArray *losses)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  const guint n_listed = MIN (losses->len, MAX_LISTED);
  g_autofree char *rest = g_strdup_printf (_ ("… and %u more"), losses->len - n_listed);

  for (guint i = 0; i < n_listed; i++)
    {
      g_autofree char *line = describe_loss (row, &g_array_index (losses, FmLoss, i));

      add_line (box, line);
    }
  if (losses->len > n_listed)
    add_line (box, rest);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "hscrollbar-policy",
                       GTK_POLICY_NEVER, "propagate-natural-width", TRUE,
                       "propagate-natural-height", TRUE, "max-content-height", LIST_HEIGHT, NULL);
}

/* The file may have been reloaded behind the question. */
static void
confirmed_cb (FmFormRow *row, const char *response, GObject *dialog)
{
  const Removal *removal = g_object_get_data (dialog, "removal");
  FmFormList *list = fm_form_list_of (row);

  if (list != NULL && removal->before == fm_part_get_outline (FM_PART (row)))
    fm_form_list_remove (list, row, removal->edit);
}

/* Takes @removal. */
static void
ask (FmPart *row, Removal *removal)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (row)));
  g_autofree char *name =
      fm_shorten (find_name (fm_part_get_names (row), fm_part_get_path (row)), MAX_SENTENCE);
  g_autofree char *heading = g_strdup_printf (_ ("Remove “%s”?"), name);
  AdwMessageDialog *dialog = fm_message_dialog_new (window, heading, NULL);

  adw_message_dialog_set_extra_child (dialog, list_losses (row, removal->losses));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "remove", _ ("_Remove"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "remove", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "remove");
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_object_set_data_full (G_OBJECT (dialog), "removal", removal, (GDestroyNotify) removal_free);
  fm_follow (row, confirmed_cb, dialog, "response::remove");
  gtk_window_present (GTK_WINDOW (dialog));
}

/* A place's own routes plainly go with it, and a parameter leaves its number. */
static gboolean
needs_asking (const GArray *losses)
{
  for (guint i = 0; i < losses->len; i++)
    {
      const FmLossKind kind = g_array_index (losses, FmLoss, i).kind;

      if (kind != FM_LOSS_ROUTE && kind != FM_LOSS_PARAMETER)
        return TRUE;
    }
  return FALSE;
}

void
fm_removal_ask (FmFormRow *row)
{
  FmPart *part = FM_PART (row);
  Removal *removal = g_new (Removal, 1);

  fm_typed_field_commit_focused (GTK_WIDGET (row));
  removal->before = fm_outline_ref (fm_part_get_outline (part));
  removal->edit = fm_form_list_begin_edit (fm_form_list_of (row), row, _ ("Remove %s"));
  removal->losses = fm_edit_remove_with_uses (removal->edit, fm_part_get_path (part));
  if (needs_asking (removal->losses))
    {
      ask (part, removal);
      return;
    }
  fm_form_list_remove (fm_form_list_of (row), row, removal->edit);
  removal_free (removal);
}
