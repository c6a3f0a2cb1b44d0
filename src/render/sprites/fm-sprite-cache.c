#include "fm-sprite-cache.h"

#include <glib/gstdio.h>

#include "fm-artwork.h"
#include "fm-error.h"
#include "fm-feuds.h"
#include "fm-implied-picture.h"
#include "fm-paint.h"

#define RESOURCES "/app/ferryman/Ferryman/sprites/"

static const FmColor colors[] = { 0xd63f36, 0x2f74d0, 0x9352c4, 0xd9700f, 0x11897f,
                                  0xcf3f8b, 0x56617a, 0x8a5a33, 0x3b3fa3, 0x5c7f14 };

struct FmSpriteCache
{
  GHashTable *sprites; /* by a key that begins with their kind */
  GHashTable *implied; /* pictures, by a name and its tags */
  GStrv built_in;
  FmPuzzle *cast;                 /* the last that was asked about */
  guint positions[FM_MAX_ACTORS]; /* of its tokens' colours */
};

FmSpriteCache *
fm_sprite_cache_new (void)
{
  FmSpriteCache *self = g_rc_box_new0 (FmSpriteCache);

  self->sprites =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) fm_sprite_unref);
  self->implied = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->built_in = fm_sprite_cache_list ();
  return self;
}

FmSpriteCache *
fm_sprite_cache_ref (FmSpriteCache *self)
{
  return g_rc_box_acquire (self);
}

static void
sprites_clear (gpointer data)
{
  FmSpriteCache *self = data;

  g_hash_table_unref (self->sprites);
  g_hash_table_unref (self->implied);
  g_clear_pointer (&self->cast, fm_puzzle_unref);
  g_strfreev (self->built_in);
}

void
fm_sprite_cache_unref (FmSpriteCache *self)
{
  g_rc_box_release_full (self, sprites_clear);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
fm_sprite_cache_list (void)
{
  g_auto (GStrv) files =
      g_resource_enumerate_children (fm_artwork_get_resource (), RESOURCES, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (guint i = 0; files[i] != NULL; i++)
    if (g_str_has_suffix (files[i], ".svg"))
      g_ptr_array_add (names, g_strndup (files[i], strlen (files[i]) - strlen (".svg")));
  g_ptr_array_sort (names, compare_names);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

FmColor
fm_sprite_cache_get_color (guint index)
{
  return colors[index % G_N_ELEMENTS (colors)];
}

/* Each round of the colours is another tint, far from the one before. */
static FmColor
get_token_color (guint position)
{
  const guint round = position / G_N_ELEMENTS (colors);

  return fm_color_mix (fm_sprite_cache_get_color (position), FM_PAPER,
                       0.75 * fmod (0.618 * round, 1));
}

/* Takes @sprite, which may be NULL. */
static FmSprite *
keep (FmSpriteCache *self, const char *key, FmSprite *sprite)
{
  if (sprite != NULL)
    g_hash_table_insert (self->sprites, g_strdup (key), sprite);
  return sprite;
}

static FmSprite *
lookup_resource (FmSpriteCache *self, const char *folder, const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCES, folder, name, ".svg", NULL);
  FmSprite *sprite = g_hash_table_lookup (self->sprites, path);

  return sprite != NULL ? sprite : keep (self, path, fm_sprite_new_from_resource (path));
}

static const char *
find_built_in (FmSpriteCache *self, const char *name)
{
  const char initial = g_ascii_tolower (*name);

  for (guint i = 0; self->built_in[i] != NULL; i++)
    if (*self->built_in[i] == initial && g_ascii_strcasecmp (self->built_in[i], name) == 0)
      return self->built_in[i];
  return NULL;
}

const char *
fm_sprite_cache_find_implied (FmSpriteCache *self, const char *name, GStrv tags)
{
  g_autofree char *listed = tags != NULL ? g_strjoinv ("\n", tags) : NULL;
  g_autofree char *key = g_strconcat (name, "\n", listed, NULL);
  gpointer found;

  if (!g_hash_table_lookup_extended (self->implied, key, NULL, &found))
    {
      found = (gpointer) fm_implied_picture_find (name, tags, self->built_in);
      g_hash_table_insert (self->implied, g_steal_pointer (&key), found);
    }
  return found;
}

static FmSprite *
lookup_file (FmSpriteCache *self, const char *picture, const char *folder, GError **error)
{
  if (g_path_is_absolute (picture) || folder == NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                           g_path_is_absolute (picture)
                               ? "its path must start from the puzzle’s folder"
                               : "the puzzle has not been saved in a folder");
      return NULL;
    }

  g_autofree char *path = g_build_filename (folder, picture, NULL);
  GStatBuf status = { 0 };
  g_stat (path, &status);

  g_autofree char *key = g_strdup_printf ("file %" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s",
                                          (gint64) status.st_mtime, (gint64) status.st_size, path);
  FmSprite *sprite = g_hash_table_lookup (self->sprites, key);
  return sprite != NULL ? sprite : keep (self, key, fm_sprite_new_from_file (path, error));
}

static FmSprite *
lookup_emoji (FmSpriteCache *self, const char *text, GError **error)
{
  g_autofree char *key = g_strconcat ("emoji ", text, NULL);
  FmSprite *sprite = g_hash_table_lookup (self->sprites, key);

  if (sprite == NULL)
    sprite = keep (self, key, fm_sprite_new_emoji (text));
  if (sprite == NULL)
    g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT,
                         "it is not a built-in sprite, one emoji or an SVG, PNG or JPEG file");
  return sprite;
}

static FmSprite *
lookup_token (FmSpriteCache *self, const FmActor *actor, guint position)
{
  g_autofree char *initial = g_utf8_substring (actor->name, 0, MIN (1, strlen (actor->name)));
  g_autofree char *letters =
      actor->symbol != NULL ? g_strdup (actor->symbol) : g_utf8_strup (initial, -1);
  g_autofree char *key = g_strdup_printf ("token %u %s", position, letters);
  FmSprite *sprite = g_hash_table_lookup (self->sprites, key);

  if (sprite != NULL)
    return sprite;
  return keep (self, key, fm_sprite_new_token (letters, get_token_color (position)));
}

FmSprite *
fm_sprite_cache_lookup (FmSpriteCache *self, const char *picture, const char *folder,
                        GError **error)
{
  g_autoptr (GError) cause = NULL;
  const char *built_in = find_built_in (self, picture);
  FmSprite *sprite;

  if (built_in != NULL)
    sprite = lookup_resource (self, "", built_in);
  else if (fm_picture_is_file (picture))
    sprite = lookup_file (self, picture, folder, &cause);
  else
    sprite = lookup_emoji (self, picture, &cause);

  if (cause != NULL)
    g_set_error (error, FM_ERROR, FM_ERROR_INPUT, "The picture “%s” cannot be shown: %s.", picture,
                 g_strchomp (cause->message));
  return sprite;
}

static FmSprite *
lookup_picture (FmSpriteCache *self, const FmActor *actor, const char *folder)
{
  const char *picture = actor->picture != NULL
                            ? actor->picture
                            : fm_sprite_cache_find_implied (self, actor->name, actor->tags);

  return picture != NULL ? fm_sprite_cache_lookup (self, picture, folder, NULL) : NULL;
}

FmSprite *
fm_sprite_cache_lookup_actor (FmSpriteCache *self, const FmActor *actor, guint position,
                              const char *folder)
{
  FmSprite *sprite = lookup_picture (self, actor, folder);

  return sprite != NULL ? sprite : lookup_token (self, actor, position);
}

/* The hues, as bits, of those among the @tokens whom a rule sets against @actor. */
static guint
find_rival_hues (const FmSpriteCache *self, const GArray *feuds, FmActorSet tokens, guint actor)
{
  FmActorSet rivals = { 0 };
  guint hues = 0;

  for (guint i = 0; i < feuds->len; i++)
    {
      const FmFeud *feud = &g_array_index (feuds, FmFeud, i);

      if (fm_actor_set_has (feud->attackers.actors, actor))
        rivals = fm_actor_set_union (rivals, feud->victims.actors);
      if (fm_actor_set_has (feud->victims.actors, actor))
        rivals = fm_actor_set_union (rivals, feud->attackers.actors);
    }
  rivals = fm_actor_set_intersect (rivals, tokens);
  for (guint rival; fm_actor_set_pop (&rivals, &rival);)
    hues |= 1U << self->positions[rival] % G_N_ELEMENTS (colors);
  return hues;
}

/* Each token takes the first colour that nobody has, passing over its rivals' hues while any other
 * is left. */
static void
deal_colors (FmSpriteCache *self)
{
  const guint every_hue = (1U << G_N_ELEMENTS (colors)) - 1;
  g_autoptr (GArray) feuds = fm_feuds_list (self->cast);
  gboolean is_taken[FM_MAX_ACTORS * G_N_ELEMENTS (colors)] = { FALSE };
  FmActorSet tokens = { 0 };

  for (guint i = 0; i < self->cast->n_actors; i++)
    {
      const guint hues = find_rival_hues (self, feuds, tokens, i);
      guint position = 0;

      if (lookup_picture (self, &self->cast->actors[i], self->cast->folder) != NULL)
        continue;
      while (is_taken[position]
             || (hues != every_hue && (hues >> position % G_N_ELEMENTS (colors) & 1) != 0))
        position++;
      is_taken[position] = TRUE;
      self->positions[i] = position;
      fm_actor_set_add (&tokens, i);
    }
}

FmSprite *
fm_sprite_cache_lookup_in_cast (FmSpriteCache *self, FmPuzzle *puzzle, guint actor)
{
  if (self->cast != puzzle)
    {
      g_clear_pointer (&self->cast, fm_puzzle_unref);
      self->cast = fm_puzzle_ref (puzzle);
      deal_colors (self);
    }
  return fm_sprite_cache_lookup_actor (self, &puzzle->actors[actor], self->positions[actor],
                                       puzzle->folder);
}

FmSprite *
fm_sprite_cache_lookup_vessel (FmSpriteCache *self, const char *name)
{
  return lookup_resource (self, "vessels/", name);
}

FmSprite *
fm_sprite_cache_lookup_signs (FmSpriteCache *self)
{
  return lookup_resource (self, "faces/", "signs");
}

GStrv
fm_sprite_cache_list_warnings (FmSpriteCache *self, const FmPuzzle *puzzle)
{
  g_autoptr (GStrvBuilder) warnings = g_strv_builder_new ();

  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      const FmActor *actor = &puzzle->actors[i];
      g_autoptr (GError) error = NULL;

      if (actor->picture != NULL)
        fm_sprite_cache_lookup (self, actor->picture, puzzle->folder, &error);
      if (error == NULL)
        continue;

      g_autofree char *warning =
          g_strdup_printf ("%s A token stands in for “%s”.", error->message, actor->name);
      g_strv_builder_add (warnings, warning);
    }
  return g_strv_builder_end (warnings);
}
