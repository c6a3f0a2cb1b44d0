#include "config.h"

#include <glib/gi18n.h>

#include "fm-levels.h"

#include "fm-stars.h"
#include "fm-toolkit.h"

struct _FmLevels
{
  GObject parent_instance;

  GSettings *settings;
  FmCollection *collection;
  guint current;
};

G_DEFINE_FINAL_TYPE (FmLevels, fm_levels, G_TYPE_OBJECT)

static guint changed_signal;

static guint
find_playable (const FmCollection *collection, guint first)
{
  for (guint level = first; level < collection->n_items; level++)
    if (collection->items[level].query != NULL)
      return level;
  return FM_NO_LEVEL;
}

FmCollection *
fm_levels_read (const char *folder, GError **error)
{
  g_autoptr (FmCollection) collection = fm_collection_new (folder, error);

  if (collection == NULL
      || (find_playable (collection, 0) == FM_NO_LEVEL && !fm_collection_check (collection, error)))
    return NULL;
  return g_steal_pointer (&collection);
}

static void
emit_changed (FmLevels *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
fm_levels_set (FmLevels *self, FmCollection *collection, guint level)
{
  G_GNUC_UNUSED g_autoptr (FmCollection) old = self->collection; /* which may be @collection */

  self->collection = collection != NULL ? fm_collection_ref (collection) : NULL;
  self->current = level;
  emit_changed (self);
}

FmCollection *
fm_levels_get_collection (FmLevels *self)
{
  return self->collection;
}

guint
fm_levels_get_current (FmLevels *self)
{
  return self->current;
}

static char *
make_key (const FmCollection *collection, guint level)
{
  g_autofree char *folder =
      g_utf8_make_valid (collection->folder != NULL ? collection->folder : FM_LADDER, -1);

  return g_strconcat (folder, "/", collection->items[level].id, NULL);
}

guint
fm_levels_get_stars (FmLevels *self, const FmCollection *collection, guint level)
{
  g_autoptr (GVariant) all = g_settings_get_value (self->settings, "stars");
  g_autofree char *key = make_key (collection, level);
  guint n_stars = 0;

  g_variant_lookup (all, key, "u", &n_stars);
  return MIN (n_stars, FM_MAX_STARS);
}

void
fm_levels_award (FmLevels *self, guint n_stars)
{
  if (self->collection == NULL
      || n_stars <= fm_levels_get_stars (self, self->collection, self->current))
    return;

  g_autoptr (GVariant) all = g_settings_get_value (self->settings, "stars");
  g_autofree char *key = make_key (self->collection, self->current);
  GVariantBuilder builder;
  GVariantIter iter;
  const char *other;

  g_variant_builder_init (&builder, g_variant_get_type (all));
  g_variant_iter_init (&iter, all);
  for (guint n; g_variant_iter_next (&iter, "{&su}", &other, &n);)
    if (!g_str_equal (other, key))
      g_variant_builder_add (&builder, "{su}", other, n);
  g_variant_builder_add (&builder, "{su}", key, n_stars);
  g_settings_set_value (self->settings, "stars", g_variant_builder_end (&builder));
}

static guint
find_unsolved (FmLevels *self, const FmCollection *collection)
{
  guint level = find_playable (collection, 0);

  while (level != FM_NO_LEVEL && fm_levels_get_stars (self, collection, level) > 0)
    level = find_playable (collection, level + 1);
  return level;
}

guint
fm_levels_find_first (FmLevels *self, const FmCollection *collection)
{
  const guint level = find_unsolved (self, collection);

  return level != FM_NO_LEVEL ? level : find_playable (collection, 0);
}

guint
fm_levels_find_next (FmLevels *self)
{
  if (self->collection == NULL)
    return FM_NO_LEVEL;

  guint level = find_playable (self->collection, self->current + 1);
  if (level == FM_NO_LEVEL)
    level = find_unsolved (self, self->collection);
  return level != self->current ? level : FM_NO_LEVEL;
}

char *
fm_levels_describe (FmLevels *self)
{
  const FmCollection *collection = self->collection;
  guint n_stars = 0;

  if (collection == NULL)
    return g_strdup ("");
  for (guint level = 0; level < collection->n_items; level++)
    n_stars += fm_levels_get_stars (self, collection, level);

  const char *chapter = collection->chapters[collection->items[self->current].chapter].title;
  /* Translators: a chapter, which puzzle of how many, and the stars that have been won. */
  return g_strdup_printf (
      ngettext ("%s · puzzle %u of %u · %u star", "%s · puzzle %u of %u · %u stars", n_stars),
      chapter != NULL ? chapter : collection->title, self->current + 1, collection->n_items,
      n_stars);
}

static void
fm_levels_finalize (GObject *object)
{
  FmLevels *self = FM_LEVELS (object);

  g_clear_pointer (&self->collection, fm_collection_unref);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (fm_levels_parent_class)->finalize (object);
}

static void
fm_levels_class_init (FmLevelsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fm_levels_finalize;
  changed_signal = g_signal_new ("changed", FM_TYPE_LEVELS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
fm_levels_init (FmLevels *self)
{
}

FmLevels *
fm_levels_new (GSettings *settings)
{
  FmLevels *self = g_object_new (FM_TYPE_LEVELS, NULL);

  self->settings = g_object_ref (settings);
  fm_follow (self, emit_changed, settings, "changed::stars");
  return self;
}
