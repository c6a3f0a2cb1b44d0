/* The window as a game: its header bar, and going from one puzzle of a collection to another. */

#include "config.h"

#include <glib/gi18n.h>

#include "fm-compat.h"
#include "fm-level-map.h"
#include "fm-toolkit.h"
#include "fm-window-private.h"

static FmLevels *
get_levels (FmWindow *self)
{
  return fm_workspace_get_levels (self->workspace);
}

void
fm_window_play (FmWindow *self)
{
  const gboolean is_playable = fm_document_get_puzzle (self->document) != NULL;

  fm_workspace_set_play_mode (self->workspace, is_playable);
  fm_workspace_set_hide_spoilers (self->workspace, TRUE);
}

static void
enter_level (FmWindow *self, FmCollection *collection, guint level)
{
  fm_levels_set (get_levels (self), collection, level);
  fm_window_play (self);
}

static void
load_wanted_level (FmWindow *self, const char *argument)
{
  g_autoptr (FmCollection) collection = g_steal_pointer (&self->wanted_collection);

  if (collection == NULL)
    return;

  const FmCollectionItem *item = &collection->items[self->wanted_level];
  g_autoptr (GFile) file = item->path != NULL ? g_file_new_for_path (item->path) : NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    fm_document_replace (self->document, g_bytes_get_data (item->text, NULL), NULL);
  if (file == NULL || fm_storage_load (self->storage, file, &error))
    enter_level (self, collection, self->wanted_level);
  else
    fm_workspace_tell (self->workspace, error->message, NULL, NULL);
}

/* A file is open in one window at most, so the game goes to where it is. */
static void
play_level (FmWindow *self, FmCollection *collection, guint level)
{
  const char *path = collection->items[level].path;
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  FmWindow *holder =
      file != NULL ? fm_window_find (gtk_window_get_application (GTK_WINDOW (self)), file) : NULL;

  if (holder != NULL && holder != self)
    {
      enter_level (holder, collection, level);
      gtk_window_present (GTK_WINDOW (holder));
      return;
    }
  g_clear_pointer (&self->wanted_collection, fm_collection_unref);
  self->wanted_collection = fm_collection_ref (collection);
  self->wanted_level = level;
  fm_window_guard_edits (self, load_wanted_level, NULL);
}

static gboolean
has_level (const FmCollection *collection, guint level)
{
  return collection != NULL && level < collection->n_items
         && collection->items[level].query != NULL;
}

void
fm_window_play_collection (FmWindow *self, const char *folder, guint level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FmCollection) collection =
      fm_levels_read (g_str_equal (folder, FM_LADDER) ? NULL : folder, &error);

  if (collection == NULL)
    fm_workspace_tell (self->workspace, error->message, NULL, NULL);
  else
    play_level (self, collection,
                has_level (collection, level)
                    ? level
                    : fm_levels_find_first (get_levels (self), collection));
}

static void
go_to_level (FmWindow *self, guint level)
{
  if (has_level (fm_levels_get_collection (get_levels (self)), level))
    play_level (self, fm_levels_get_collection (get_levels (self)), level);
}

static void
play_level_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  const char *folder;
  guint level;

  g_variant_get (parameter, "(&su)", &folder, &level);
  fm_window_play_collection (user_data, folder, level);
}

static void
level_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_level (user_data, g_variant_get_uint32 (parameter));
}

static void
next_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  go_to_level (user_data, fm_levels_find_next (get_levels (user_data)));
}

static void
play_cb (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FmWindow *self = user_data;

  fm_window_commit_form (self);
  fm_workspace_set_play_mode (self->workspace,
                              !fm_workspace_get_play_mode (self->workspace)
                                  && fm_document_get_puzzle (self->document) != NULL);
}

static void
levels_cb (FmWindow *self)
{
  g_autofree char *progress = fm_levels_describe (get_levels (self));

  adw_window_title_set_subtitle (self->game_title, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->map_button),
                          fm_levels_get_collection (get_levels (self)) != NULL);
  fm_action_map_enable (self, "next-puzzle",
                        fm_levels_find_next (get_levels (self)) != FM_NO_LEVEL);
}

static void
replaced_cb (FmWindow *self)
{
  fm_levels_set (get_levels (self), NULL, 0);
}

static void
show_bar (GtkWidget *bar, gboolean is_shown)
{
  if (!is_shown)
    fm_focus_guard_leave (bar);
  gtk_widget_set_visible (bar, is_shown);
}

/* A player who is kept waiting for the puzzle still learns why. */
void
fm_window_update_bars (FmWindow *self)
{
  const gboolean has_bars = !fm_window_is_presenting (self);
  const gboolean is_game = fm_workspace_get_spoilers_hidden (self->workspace);
  FmJobStatus status;
  const gboolean is_held_up =
      fm_document_get_puzzle (self->document) == NULL
      || (fm_workspace_get_stale (self->workspace)
          && fm_jobs_get_status (fm_workspace_get_jobs (self->workspace), &status));

  show_bar (self->header_bar, has_bars && !is_game);
  show_bar (self->game_bar, has_bars && is_game);
  show_bar (GTK_WIDGET (self->verdict_slot), has_bars && (!is_game || is_held_up));
}

void
fm_window_init_game (FmWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "toggle-playing", .activate = play_cb },
    { .name = "play-level", .activate = play_level_cb, .parameter_type = "(su)" },
    { .name = "level", .activate = level_cb, .parameter_type = "u" },
    { .name = "next-puzzle", .activate = next_puzzle_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  fm_level_map_attach (self->map_button, get_levels (self));
  g_object_bind_property (self->title, "title", self->game_title, "title", G_BINDING_DEFAULT);
  fm_follow (self, levels_cb, get_levels (self), "changed");
  fm_follow (self, replaced_cb, self->document, "replaced");
  fm_follow (self, fm_window_update_bars, self->document, "changed");
  fm_follow (self, fm_window_update_bars, self->workspace, "notify::stale");
  fm_follow (self, fm_window_update_bars, fm_workspace_get_jobs (self->workspace), "changed");
  levels_cb (self);
}
