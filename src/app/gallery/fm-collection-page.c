#include "config.h"

#include <glib/gi18n.h>

#include "fm-collection-edit.h"
#include "fm-collection-page.h"
#include "fm-english.h"
#include "fm-example-list.h"
#include "fm-examples.h"
#include "fm-export-dialog.h"
#include "fm-levels.h"
#include "fm-picture-paths.h"
#include "fm-progress-row.h"
#include "fm-puzzle-row.h"
#include "fm-reader.h"
#include "fm-storage.h"
#include "fm-surprise-dialog.h"
#include "fm-toast.h"
#include "fm-toolkit.h"

struct _FmCollectionPage
{
  GtkBox parent_instance;

  FmWorkspace *workspace;
  FmThumbnails *thumbnails;
  char *folder;
  FmCollection *collection; /* NULL if the folder cannot be read */
  GPtrArray *rows;          /* by item */
  GArray *undo;             /* the renames that take back the last sorting, or NULL */

  GtkLabel *title;
  GtkLabel *subtitle;
  AdwToastOverlay *toasts;
  GtkStack *stack;
  GtkBox *chapters;
  AdwStatusPage *status;
  FmProgressRow *progress;
};

G_DEFINE_FINAL_TYPE (FmCollectionPage, fm_collection_page, GTK_TYPE_BOX)

static const FmJobKind sort_job;

static void
complain (AdwToastOverlay *toasts, const GError *error)
{
  g_autofree char *sentence = fm_english_sentence (error->message);

  fm_toast_show (toasts, sentence, NULL, NULL);
}

static void
add_chapter (FmCollectionPage *self, const FmChapter *chapter)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  if (chapter->title != NULL)
    gtk_box_append (self->chapters,
                    g_object_new (GTK_TYPE_LABEL, "label", chapter->title, "xalign", 0.0,
                                  "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                  (const char *[]){ "title-4", NULL }, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  fm_widget_set_accessible_label (list, chapter->title != NULL ? chapter->title : _ ("Puzzles"));
  gtk_box_append (self->chapters, GTK_WIDGET (list));
  for (guint i = chapter->first_item; i < chapter->first_item + chapter->n_items; i++)
    {
      g_ptr_array_add (self->rows, fm_puzzle_row_new (self->collection, i, self->thumbnails));
      gtk_list_box_append (list, self->rows->pdata[i]);
    }
}

static void
show_status (FmCollectionPage *self, const GError *error)
{
  static const char *const adding[] = { "collection.add-examples", "collection.add-surprise",
                                        "collection.add-open" };
  g_autofree char *sentence = error != NULL ? fm_english_sentence (error->message) : NULL;
  g_autofree char *markup = g_markup_escape_text (
      sentence != NULL
          ? sentence
          : _ ("Add some from the examples, or have them invented. Sub-folders become chapters."),
      -1);
  GtkWidget *widget = GTK_WIDGET (self);

  adw_status_page_set_title (self->status, error != NULL ? _ ("Could Not Open the Collection")
                                                         : _ ("No Puzzles Yet"));
  adw_status_page_set_description (self->status, markup);
  gtk_stack_set_visible_child_name (self->stack, self->rows->len > 0 ? "puzzles" : "status");
  for (gsize i = 0; i < G_N_ELEMENTS (adding); i++)
    gtk_widget_action_set_enabled (widget, adding[i], error == NULL);
  gtk_widget_action_set_enabled (widget, "collection.sort", self->rows->len > 1);
  gtk_widget_action_set_enabled (widget, "collection.play", self->rows->len > 0);
  gtk_widget_action_set_enabled (widget, "collection.export", self->rows->len > 0);
}

/* Whatever was planned for the folder as it stood is dropped. */
static void
reload (FmCollectionPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_filename_display_basename (self->folder);
  GtkWidget *child;

  fm_jobs_drop (fm_workspace_get_jobs (self->workspace), &sort_job, self);
  fm_progress_row_stop (self->progress);
  fm_toast_withdraw (self->toasts, "collection.undo");
  g_clear_pointer (&self->undo, g_array_unref);
  g_clear_pointer (&self->collection, fm_collection_unref);
  self->collection = fm_collection_new (self->folder, &error);
  g_ptr_array_set_size (self->rows, 0);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->chapters))) != NULL)
    gtk_box_remove (self->chapters, child);
  for (guint i = 0; self->collection != NULL && i < self->collection->n_chapters; i++)
    add_chapter (self, &self->collection->chapters[i]);
  gtk_label_set_text (self->title, self->collection != NULL ? self->collection->title : name);
  show_status (self, error);
}

static void
add_puzzle (FmCollectionPage *self, const char *title, const char *text, AdwToastOverlay *toasts)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      self->collection != NULL ? fm_collection_add (self->collection, title, text, &error) : NULL;
  g_autofree char *message = g_strdup_printf (_ ("Added “%s”"), title);

  reload (self);
  if (error != NULL)
    complain (toasts, error);
  else if (path != NULL)
    fm_toast_show (toasts, message, NULL, NULL);
}

static void
example_chosen_cb (FmCollectionPage *self, const char *name, GtkWidget *list)
{
  g_autoptr (GBytes) bytes = fm_examples_lookup (name);
  const char *text = g_bytes_get_data (bytes, NULL);
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (FmPuzzle) puzzle = fm_puzzle_new_from_text (text, -1, NULL, &problems);

  add_puzzle (self, puzzle->title, text, ADW_TOAST_OVERLAY (gtk_widget_get_parent (list)));
}

/* It stays open, so that several can be added. */
static void
add_examples_action (GtkWidget *widget, const char *name, GVariant *target)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);
  GtkWidget *list = fm_example_list_new (self->thumbnails, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", _ ("Choose Examples to Add"), "modal", TRUE,
                    "default-width", 800, "default-height", 590, "content", box, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_box_append (box, adw_header_bar_new ());
  gtk_box_append (box, g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", list, "vexpand", TRUE, NULL));
  fm_follow (self, example_chosen_cb, list, "chosen");
  fm_dialog_present (dialog, gtk_widget_get_root (widget));
}

static void
surprise_chosen_cb (FmCollectionPage *self, const char *title, const char *text)
{
  add_puzzle (self, title, text, self->toasts);
}

static void
add_surprise_action (GtkWidget *widget, const char *name, GVariant *target)
{
  GtkWidget *dialog = fm_surprise_dialog_new_chooser (FM_COLLECTION_PAGE (widget)->workspace);

  fm_follow (widget, surprise_chosen_cb, dialog, "chosen");
  fm_dialog_present (dialog, gtk_widget_get_root (widget));
}

/* A copy, which keeps its pictures in sight. */
static void
add_open_action (GtkWidget *widget, const char *name, GVariant *target)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);
  const FmCollection *collection = self->collection;
  FmDocument *document = fm_workspace_get_document (self->workspace);
  FmOutline *outline = fm_document_get_outline (document);
  const char *from = fm_document_get_options (document).folder;
  g_autofree char *to = g_build_filename (
      self->folder,
      collection->n_chapters > 0 ? collection->chapters[collection->n_chapters - 1].name : NULL,
      NULL);
  g_autoptr (FmEdit) move =
      outline != NULL && from != NULL ? fm_picture_paths_move (outline, from, to) : NULL;
  g_autofree char *text = fm_document_dup_text (document);

  add_puzzle (self, fm_document_get_title (document), move != NULL ? fm_edit_get_text (move) : text,
              self->toasts);
}

/* The windows follow their files. */
static gboolean
rename_files (FmCollectionPage *self, const GArray *renames)
{
  GtkWindow *window =
      gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_autoptr (GError) error = NULL;
  const gboolean is_done = fm_renames_apply (renames, &error);
  GVariantBuilder moves = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ayay)"));

  for (guint i = 0; is_done && i < renames->len; i++)
    g_variant_builder_add (&moves, "(^ay^ay)", g_array_index (renames, FmRename, i).from,
                           g_array_index (renames, FmRename, i).to);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.follow-files", "a(ayay)", &moves);
  reload (self);
  if (!is_done)
    complain (self->toasts, error);
  return is_done;
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *target)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);
  guint from;
  guint to;

  g_variant_get (target, "(uu)", &from, &to);
  if (MAX (from, to) >= self->rows->len || from == to)
    return;
  if (self->collection->items[from].chapter != self->collection->items[to].chapter)
    {
      fm_toast_show (self->toasts, _ ("To change a puzzle’s chapter, move its file to that folder"),
                     NULL, NULL);
      return;
    }

  g_autoptr (GArray) renames = fm_collection_plan_move (self->collection, from, to);
  if (rename_files (self, renames) && to < self->rows->len)
    fm_puzzle_row_take_focus (self->rows->pdata[to], to < from);
}

static gpointer
sort_run (gpointer collection, const FmLimits *limits, GError **error)
{
  return fm_collection_plan_sort (collection, limits, error);
}

static void
sort_done (gpointer owner, gpointer input, gpointer result, const GError *error)
{
  FmCollectionPage *self = owner;
  GArray *renames = result;

  fm_progress_row_stop (self->progress);
  if (renames != NULL && renames->len == 0)
    fm_toast_show (self->toasts, _ ("The easiest are first already"), NULL, NULL);
  else if (renames != NULL && rename_files (self, renames))
    {
      fm_renames_reverse (renames);
      self->undo = g_array_ref (renames);
      fm_toast_show (self->toasts, _ ("Sorted, with the easiest first"), _ ("_Undo"),
                     "collection.undo");
    }
}

static void
sort_progress (gpointer owner, guint64 done, guint64 total)
{
  fm_progress_row_advance (FM_COLLECTION_PAGE (owner)->progress, done, total);
}

static const FmJobKind sort_job = {
  .run = sort_run,
  .done = sort_done,
  .progress = sort_progress,
  .free_input = (GDestroyNotify) fm_collection_unref,
  .free_result = (GDestroyNotify) g_array_unref,
};

static void
sort_action (GtkWidget *widget, const char *name, GVariant *target)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);

  fm_progress_row_start (self->progress, _ ("Grading"));
  fm_jobs_start (fm_workspace_get_jobs (self->workspace), &sort_job, self,
                 fm_collection_ref (self->collection));
}

static void
cancel_action (GtkWidget *widget, const char *name, GVariant *target)
{
  fm_jobs_cancel (fm_workspace_get_jobs (FM_COLLECTION_PAGE (widget)->workspace), &sort_job,
                  widget);
}

static void
undo_action (GtkWidget *widget, const char *name, GVariant *target)
{
  g_autoptr (GArray) renames = g_steal_pointer (&FM_COLLECTION_PAGE (widget)->undo);

  if (renames != NULL)
    rename_files (FM_COLLECTION_PAGE (widget), renames);
}

static GFile *
get_file (FmCollectionPage *self, GVariant *index)
{
  return g_file_new_for_path (self->collection->items[g_variant_get_uint32 (index)].path);
}

static void
trash_action (GtkWidget *widget, const char *name, GVariant *index)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);
  g_autoptr (GFile) file = get_file (self, index);
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” is in the Trash"), self->collection->items[g_variant_get_uint32 (index)].title);
  g_autoptr (GError) error = NULL;

  if (g_file_trash (file, NULL, &error))
    fm_toast_show (self->toasts, message, NULL, NULL);
  else
    complain (self->toasts, error);
  reload (self);
}

static void
open_action (GtkWidget *widget, const char *name, GVariant *index)
{
  g_autoptr (GFile) file = get_file (FM_COLLECTION_PAGE (widget), index);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *action = g_strconcat ("win.open-uri::", uri, NULL);

  gtk_widget_activate_action (widget, "gallery.leave", "s", action);
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *target)
{
  g_autofree char *folder = g_utf8_make_valid (FM_COLLECTION_PAGE (widget)->folder, -1);

  gtk_widget_activate_action (widget, "gallery.play", "(su)", folder, FM_NO_LEVEL);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *subject)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (FmCollection) collection = fm_collection_new (self->folder, &error);

  if (collection == NULL)
    complain (self->toasts, error);
  else
    fm_dialog_present (fm_export_dialog_new_for_collection (
                           self->workspace, g_variant_get_string (subject, NULL), collection),
                       gtk_widget_get_root (widget));
}

static void
fm_collection_page_finalize (GObject *object)
{
  FmCollectionPage *self = FM_COLLECTION_PAGE (object);

  g_object_unref (self->thumbnails);
  g_object_unref (self->workspace);
  g_free (self->folder);
  g_clear_pointer (&self->collection, fm_collection_unref);
  g_clear_pointer (&self->undo, g_array_unref);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (fm_collection_page_parent_class)->finalize (object);
}

static void
fm_collection_page_class_init (FmCollectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fm_collection_page_finalize;
  g_type_ensure (FM_TYPE_PROGRESS_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, FM_UI_PATH "fm-collection-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, title);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, stack);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, chapters);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, status);
  gtk_widget_class_bind_template_child (widget_class, FmCollectionPage, progress);
  gtk_widget_class_install_action (widget_class, "collection.add-examples", NULL,
                                   add_examples_action);
  gtk_widget_class_install_action (widget_class, "collection.add-surprise", NULL,
                                   add_surprise_action);
  gtk_widget_class_install_action (widget_class, "collection.add-open", NULL, add_open_action);
  gtk_widget_class_install_action (widget_class, "collection.move", "(uu)", move_action);
  gtk_widget_class_install_action (widget_class, "collection.sort", NULL, sort_action);
  gtk_widget_class_install_action (widget_class, "collection.undo", NULL, undo_action);
  gtk_widget_class_install_action (widget_class, "collection.trash", "u", trash_action);
  gtk_widget_class_install_action (widget_class, "collection.open", "u", open_action);
  gtk_widget_class_install_action (widget_class, "collection.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "collection.export", "s", export_action);
  gtk_widget_class_install_action (widget_class, "dialog.cancel", NULL, cancel_action);
}

static void
fm_collection_page_init (FmCollectionPage *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fm_collection_page_new (FmWorkspace *workspace, const char *folder)
{
  FmCollectionPage *self = g_object_new (FM_TYPE_COLLECTION_PAGE, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autofree char *place = fm_storage_describe_file (file);

  self->workspace = g_object_ref (workspace);
  self->thumbnails = fm_thumbnails_new (workspace);
  self->folder = g_strdup (folder);
  gtk_label_set_text (self->subtitle, place);
  reload (self);
  return GTK_WIDGET (self);
}
