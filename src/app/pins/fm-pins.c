#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "fm-difference.h"
#include "fm-file-reader.h"
#include "fm-file-writer.h"
#include "fm-picture-paths.h"
#include "fm-pins.h"
#include "fm-toolkit.h"

/* With more differences from what was opened, a puzzle is a new one and no variant of that. */
#define MAX_DIFFERENCES 8

struct _FmPins
{
  GObject parent_instance;

  FmWorkspace *workspace;
  FmDocument *document; /* the workspace's */
  GListStore *pins;     /* each with the name of its file as "name", by which they are sorted */
  FmPin *unpinned;      /* the last to be, or NULL */
  char *opened_text;
  GFile *file; /* the document's, when the folder was chosen */
  char *folder;
};

G_DEFINE_FINAL_TYPE (FmPins, fm_pins, G_TYPE_OBJECT)

FmWorkspace *
fm_pins_get_workspace (FmPins *self)
{
  return self->workspace;
}

GListModel *
fm_pins_get_model (FmPins *self)
{
  return G_LIST_MODEL (self->pins);
}

FmPin *
fm_pins_get (FmPins *self, guint index)
{
  g_autoptr (FmPin) pin = g_list_model_get_item (G_LIST_MODEL (self->pins), index);

  return pin;
}

static guint
count (FmPins *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->pins));
}

static guint
find_text (FmPins *self, const char *text)
{
  for (guint i = 0; i < count (self); i++)
    if (g_str_equal (fm_pin_get_text (fm_pins_get (self, i)), text))
      return i;
  return FM_NONE;
}

guint
fm_pins_find_current (FmPins *self)
{
  const FmOutline *outline = fm_document_get_outline (self->document);

  return outline != NULL ? find_text (self, fm_outline_get_text (outline)) : FM_NONE;
}

static const char *
get_name (gconstpointer pin)
{
  return g_object_get_data ((GObject *) pin, "name");
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return strcmp (get_name (a), get_name (b));
}

static void
insert (FmPins *self, FmPin *pin, const char *name)
{
  g_object_set_data_full (G_OBJECT (pin), "name", g_strdup (name), g_free);
  g_list_store_insert_sorted (self->pins, pin, compare_names, NULL);
}

static gboolean
write_pin (FmPins *self, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  g_mkdir_with_parents (self->folder, 0700);
  if (fm_file_write (path, 0600, text, strlen (text), NULL))
    return TRUE;
  fm_workspace_tell (self->workspace,
                     _ ("Could not store the pin: it lasts only while this puzzle is open"), NULL,
                     NULL);
  return FALSE;
}

static void
delete_pin (const char *folder, FmPin *pin)
{
  g_autofree char *path = g_build_filename (folder, get_name (pin), NULL);

  g_unlink (path);
  g_rmdir (folder);
}

/* Under a name that sorts after the others', whatever the clock has done. */
static void
append (FmPins *self, FmPin *pin)
{
  const gint64 last =
      count (self) > 0 ? g_ascii_strtoll (get_name (fm_pins_get (self, count (self) - 1)), NULL, 10)
                       : 0;
  g_autofree char *name = g_strdup_printf (
      "%019" G_GINT64_FORMAT ".river", MAX (g_get_real_time (), MIN (last, G_MAXINT64 - 1) + 1));

  insert (self, pin, name);
  write_pin (self, name, fm_pin_get_text (pin));
}

/* The first variant is of little use without what it is a variant of. */
static void
pin_opened_text (FmPins *self, FmPin *variant)
{
  g_autoptr (FmPin) opened = fm_pin_new (self->workspace, self->opened_text);

  if (opened == NULL)
    return;

  g_auto (GStrv) lines =
      fm_difference_say (fm_pin_get_variant (opened), fm_pin_get_variant (variant));
  if (lines[0] != NULL && g_strv_length (lines) <= MAX_DIFFERENCES)
    append (self, opened);
}

void
fm_pins_pin (FmPins *self)
{
  g_autofree char *text = fm_document_dup_text (self->document);

  if (find_text (self, text) != FM_NONE)
    return;
  if (count (self) >= FM_MAX_PINS)
    {
      fm_workspace_tell (self->workspace, _ ("There is no room for more pins. Unpin one first."),
                         NULL, NULL);
      return;
    }

  g_autoptr (FmPin) pin = fm_pin_new (self->workspace, text);
  if (pin == NULL)
    return;
  if (count (self) == 0)
    pin_opened_text (self, pin);
  append (self, pin);
}

void
fm_pins_unpin (FmPins *self, guint index)
{
  g_set_object (&self->unpinned, fm_pins_get (self, index));
  g_list_store_remove (self->pins, index);
  delete_pin (self->folder, self->unpinned);
  fm_workspace_tell (self->workspace, _ ("Variant unpinned"), _ ("_Undo"), "win.restore-pin");
}

void
fm_pins_restore (FmPins *self)
{
  g_autoptr (FmPin) pin = g_steal_pointer (&self->unpinned);

  if (pin == NULL || find_text (self, fm_pin_get_text (pin)) != FM_NONE)
    return;
  g_list_store_insert_sorted (self->pins, pin, compare_names, NULL);
  write_pin (self, get_name (pin), fm_pin_get_text (pin));
}

void
fm_pins_go_back (FmPins *self, guint index)
{
  const gboolean leaves_work = fm_pins_find_current (self) == FM_NONE;
  g_autofree char *name = g_strdup_printf (_ ("Go Back to Pin %u"), index + 1);

  fm_document_set_named_text (self->document, fm_pin_get_text (fm_pins_get (self, index)), name);
  if (leaves_work)
    fm_workspace_tell (self->workspace, _ ("The variant that you left was not pinned"), _ ("_Undo"),
                       "win.undo-edit");
}

static void
choose_folder (FmPins *self)
{
  g_autofree char *uri = NULL;
  g_autofree char *key = NULL;

  g_set_object (&self->file, fm_document_get_file (self->document));
  uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;
  key =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri != NULL ? uri : self->opened_text, -1);
  g_free (self->folder);
  self->folder = g_build_filename (g_get_user_data_dir (), "ferryman", "pins", key, NULL);
}

static void
load_pin (FmPins *self, const char *name)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autofree char *text = fm_file_read (path, FM_MAX_FILE_SIZE, NULL, NULL);
  g_autoptr (FmPin) pin = NULL;

  if (text != NULL && g_utf8_validate (text, -1, NULL) && find_text (self, text) == FM_NONE)
    pin = fm_pin_new (self->workspace, text);
  if (pin != NULL)
    insert (self, pin, name);
}

static void
load (FmPins *self)
{
  g_autoptr (GDir) dir = g_dir_open (self->folder, 0, NULL);

  g_clear_object (&self->unpinned);
  g_list_store_remove_all (self->pins);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".river") && count (self) < 2 * FM_MAX_PINS)
      load_pin (self, name);
}

static void
replaced_cb (FmPins *self)
{
  g_free (self->opened_text);
  self->opened_text = fm_document_dup_text (self->document);
  choose_folder (self);
  load (self);
}

/* Its pictures stay in sight, as the document's do. */
static gboolean
carry_pin (FmPins *self, FmPin *pin)
{
  const FmVariants *variant = fm_pin_get_variant (pin);
  const char *from = variant->query->puzzle->folder;
  const char *to = fm_document_get_options (self->document).folder;
  g_autoptr (FmEdit) move =
      from != NULL && to != NULL ? fm_picture_paths_move (variant->outline, from, to) : NULL;

  return write_pin (self, get_name (pin),
                    move != NULL ? fm_edit_get_text (move) : fm_pin_get_text (pin));
}

/* Saving under a new name takes the pins along. An earlier file keeps its own. */
static void
follow_file_cb (FmPins *self)
{
  const gboolean had_file = self->file != NULL;
  gboolean are_carried = TRUE;

  if (self->file == fm_document_get_file (self->document))
    return;

  g_autofree char *old_folder = g_strdup (self->folder);
  choose_folder (self);
  for (guint i = 0; i < count (self) && are_carried; i++)
    are_carried = carry_pin (self, fm_pins_get (self, i));
  for (guint i = 0; i < count (self) && are_carried && !had_file; i++)
    delete_pin (old_folder, fm_pins_get (self, i));
  if (are_carried)
    load (self);
}

static void
fm_pins_finalize (GObject *object)
{
  FmPins *self = FM_PINS (object);

  g_clear_object (&self->pins);
  g_clear_object (&self->unpinned);
  g_clear_object (&self->file);
  g_clear_object (&self->workspace);
  g_free (self->opened_text);
  g_free (self->folder);
  G_OBJECT_CLASS (fm_pins_parent_class)->finalize (object);
}

static void
fm_pins_class_init (FmPinsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_pins_finalize;
}

static void
fm_pins_init (FmPins *self)
{
  self->pins = g_list_store_new (FM_TYPE_PIN);
}

FmPins *
fm_pins_new (FmWorkspace *workspace)
{
  FmPins *self = g_object_new (FM_TYPE_PINS, NULL);

  self->workspace = g_object_ref (workspace);
  self->document = fm_workspace_get_document (workspace);
  replaced_cb (self);
  fm_follow (self, replaced_cb, self->document, "replaced");
  fm_follow (self, follow_file_cb, self->document, "changed");
  return self;
}
