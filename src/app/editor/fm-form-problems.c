#include "fm-form-problems.h"

#include "fm-field.h"
#include "fm-form-list.h"
#include "fm-scrolling.h"
#include "fm-toolkit.h"
#include "fm-verdict.h"

#define MAX_MESSAGES 3

typedef struct
{
  GHashTable *parts;    /* the innermost at each path */
  GHashTable *faulty;   /* a set of parts */
  GHashTable *messages; /* an array of strings for each label */
} Placement;

static GtkLabel *
find_label (FmPart *part)
{
  while (fm_part_get_message_label (part) == NULL)
    part =
        FM_PART (gtk_widget_get_ancestor (gtk_widget_get_parent (GTK_WIDGET (part)), FM_TYPE_PART));
  return fm_part_get_message_label (part);
}

void
fm_form_problems_reveal (FmPart *part)
{
  fm_scrolling_reveal (GTK_WIDGET (find_label (part)));
  fm_scrolling_reveal (GTK_WIDGET (part));
}

static void
add_message (Placement *placement, FmPart *part, const char *message)
{
  GtkLabel *label = find_label (part);
  GPtrArray *messages = g_hash_table_lookup (placement->messages, label);

  if (messages == NULL)
    {
      messages = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      g_hash_table_insert (placement->messages, label, messages);
    }
  if (messages->len < MAX_MESSAGES
      && !g_ptr_array_find_with_equal_func (messages, message, g_str_equal, NULL))
    g_ptr_array_add (messages, g_strdup (message));
  g_hash_table_add (placement->faulty, part);
}

static FmPart *
find_part (const Placement *placement, const char *field)
{
  g_autofree char *path = g_strdup (field);

  while (!g_hash_table_contains (placement->parts, path))
    {
      char *slash = strrchr (path, '/');

      *(slash != NULL ? slash : path) = '\0';
    }
  return g_hash_table_lookup (placement->parts, path);
}

/* An item on another page of its list is named. */
static void
place_problem (Placement *placement, const FmOutline *outline, const FmProblem *problem)
{
  g_autofree char *path = fm_field_number_path (outline, problem->path);
  FmPart *part = find_part (placement, path);
  const gboolean is_out_of_sight =
      FM_IS_FORM_LIST (part) && !g_str_equal (path, fm_part_get_path (part));
  /* The list's own hint says what to do, and without alarm. */
  const gboolean is_blank = fm_field_count (outline, "actors") == 0 && g_str_equal (path, "actors");
  g_autofree char *placed = is_out_of_sight ? fm_verdict_describe_form_problem (problem, outline)
                                            : fm_verdict_dup_form_cause (problem);

  if (fm_part_get_complaint (part) == NULL && !is_blank)
    add_message (placement, part, placed);
}

/* A field may be both in a table and among its row's details. */
static gboolean
is_faulty (const Placement *placement, FmPart *part)
{
  FmPart *twin = g_hash_table_lookup (placement->parts, fm_part_get_path (part));

  return g_hash_table_contains (placement->faulty, part)
         || (g_hash_table_contains (placement->faulty, twin) && fm_part_get_key (part) != NULL
             && G_OBJECT_TYPE (twin) == G_OBJECT_TYPE (part));
}

static void
show_on_part (const Placement *placement, FmPart *part)
{
  GtkLabel *label = fm_part_get_message_label (part);
  const GPtrArray *messages = g_hash_table_lookup (placement->messages, label);
  g_autofree char *text = messages != NULL ? g_strjoinv ("\n", (GStrv) messages->pdata) : NULL;

  fm_widget_set_css_class (part, "faulty", is_faulty (placement, part));
  if (label == NULL)
    return;
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL)
    gtk_label_set_label (label, text);
}

void
fm_form_problems_show (GtkWidget *root, FmFormModel *model)
{
  const GPtrArray *problems = fm_document_get_problems (model->document);
  g_autoptr (GPtrArray) parts = fm_part_list_all (root);
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) faulty = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) messages =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  Placement placement = { by_path, faulty, messages };

  for (guint i = 0; i < parts->len; i++)
    {
      FmPart *part = parts->pdata[i];
      const char *complaint = fm_part_get_complaint (part);

      if (fm_part_get_key (part) != NULL)
        g_hash_table_insert (by_path, (gpointer) fm_part_get_path (part), part);
      if (complaint != NULL)
        add_message (&placement, part, complaint);
    }
  for (guint i = 0; i < problems->len; i++)
    place_problem (&placement, model->outline, problems->pdata[i]);
  for (guint i = 0; i < parts->len; i++)
    show_on_part (&placement, parts->pdata[i]);
}
