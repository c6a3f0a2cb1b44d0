/* The page is data/web, put into one file with its data. The data is gzip in base64, which no text
 * can break out of, and the page's policy lets only our script run and nothing be fetched. */

#include "fm-web-page.h"

#include "fm-level.h"
#include "fm-picture.h"
#include "fm-pool.h"
#include "fm-scene.h"
#include "fm-sentences.h"
#include "fm-text-export.h"
#include "fm-web.h"

#define RESOURCES "/app/ferryman/Ferryman/web/"

/* The side of a bitmap, such as an emoji, on a page of one puzzle and of many. */
#define PUZZLE_PIXELS 192
#define COLLECTION_PIXELS 128

#define PREVIEW_WIDTH 680
#define PREVIEW_HEIGHT 360

static const char *const scripts[] = {
  "dom.js", "pictures.js", "game.js", "stage.js", "figure.js", "play.js", "map.js", "main.js", NULL,
};

static gboolean
write_item (const FmExport *export, guint index, const FmStudio *studio, GString *json,
            GError **error)
{
  const FmCollectionItem *source = &export->collection->items[index];
  FmExport item;

  if (!fm_export_get_item (export, index, &item, error))
    return FALSE;
  item.limits = fm_limits_for_step (&export->limits, json->len);

  const gboolean is_done = fm_level_write (&item, source->id, studio, json, error);
  g_autofree char *name = g_filename_display_name (source->name);

  g_clear_pointer (&item.path, fm_path_unref);
  if (!is_done)
    g_prefix_error (error, "%s: ", name);
  else if (export->limits.progress != NULL)
    export->limits.progress (index + 1, export->collection->n_items, export->limits.progress_data);
  return is_done;
}

static void
write_map (const FmCollection *collection, GString *json)
{
  fm_json_add (json, "\"map\":{");
  fm_json_add_text (json, "title", collection->title);
  fm_json_add_text (json, "about", collection->about);
  fm_json_add (json, "\"chapters\":[");
  for (guint i = 0; i < collection->n_chapters; i++)
    {
      const FmChapter *chapter = &collection->chapters[i];

      fm_json_add (json, "{\"first\":%u,\"count\":%u", chapter->first_item, chapter->n_items);
      fm_json_add_text (json, "title", chapter->title);
      fm_json_add_text (json, "about", chapter->about);
      g_string_append_c (json, '}');
    }
  g_string_append (json, "]}");
}

static gboolean
write_data (const FmExport *export, GString *json, GError **error)
{
  const FmCollection *collection = export->collection;
  g_autoptr (FmAtlas) atlas = fm_atlas_new (collection != NULL ? COLLECTION_PIXELS : PUZZLE_PIXELS);
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (GHashTable) bodies =
      g_hash_table_new_full (NULL, NULL, (GDestroyNotify) fm_sprite_unref, g_free);
  const FmStudio studio = { atlas, sprites, bodies };

  g_string_append (json, "{\"levels\":[");
  if (collection == NULL && !fm_level_write (export, "", &studio, json, error))
    return FALSE;
  for (guint i = 0; collection != NULL && i < collection->n_items; i++)
    if (!write_item (export, i, &studio, json, error))
      return FALSE;
  g_string_append_c (json, ']');
  if (collection != NULL)
    write_map (collection, json);
  fm_atlas_write (atlas, json);
  g_string_append_c (json, '}');
  return TRUE;
}

static char *
pack (const GString *json)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 7);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream =
      g_converter_output_stream_new (memory, G_CONVERTER (compressor));

  g_output_stream_write_all (stream, json->str, json->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

static char *
join_resources (const char *const *names)
{
  GString *text = g_string_new (NULL);

  for (; *names != NULL; names++)
    {
      g_autofree char *path = g_strconcat (RESOURCES, *names, NULL);
      g_autoptr (GBytes) bytes = g_resource_lookup_data (fm_web_get_resource (), path, 0, NULL);

      g_string_append_printf (text, "\n%s", (const char *) g_bytes_get_data (bytes, NULL));
    }
  return g_string_free (text, FALSE);
}

/* As a content security policy names it. */
static char *
hash (const char *text)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) text, -1);
  g_checksum_get_digest (checksum, digest, &length);
  return g_base64_encode (digest, length);
}

static void
write_page (const FmExport *export, const char *data)
{
  const FmCollection *collection = export->collection;
  g_autofree char *body = join_resources ((const char *[]){ "body.html", NULL });
  g_autofree char *style = join_resources ((const char *[]){ "page.css", NULL });
  g_autofree char *script = join_resources (scripts);
  g_autofree char *style_hash = hash (style);
  g_autofree char *script_hash = hash (script);
  g_autofree char *title =
      fm_flatten_text (collection != NULL ? collection->title : export->query->puzzle->title);
  g_autofree char *statement = collection != NULL ? g_strdup ("") : fm_say_query (export->query);

  fprintf (export->stream,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
           "base-uri 'none'; img-src data:; style-src 'sha256-%s'; script-src 'sha256-%s'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<link rel=\"icon\" href=\"data:,\">\n<style>%s</style>\n",
           style_hash, script_hash, style);
  fm_write_xml (export->stream,
                "<title>%s</title>\n<main id=\"fallback\"><h1>%s</h1><p>%s</p>\n"
                "<p>To play, open this file in an up-to-date web browser.</p></main>\n",
                title, title, statement);
  fprintf (export->stream,
           "%s<script id=\"data\" type=\"text/plain\">%s</script>\n<script>%s</script>\n</html>\n",
           body, data, script);
}

static void
paint_preview_cb (cairo_t *cr, guint page, gpointer user_data)
{
  const FmQuery *query = user_data;
  g_autoptr (FmSpriteCache) sprites = fm_sprite_cache_new ();
  g_autoptr (FmScene) scene =
      fm_scene_new (query->puzzle, sprites, FM_THEME_LIGHT, PREVIEW_WIDTH, PREVIEW_HEIGHT);

  fm_scene_paint (scene, cr, &(FmSceneMoment){ .state = query->from });
}

/* The opening scene stands for the page. */
static gboolean
write_preview (const FmExport *export, GError **error)
{
  const FmPicture picture = {
    PREVIEW_WIDTH,
    PREVIEW_HEIGHT,
    .paint = paint_preview_cb,
    .user_data = export->collection != NULL ? export->collection->items[0].query : export->query,
    .title = "",
  };

  return fm_picture_encode (&picture, export, error);
}

gboolean
fm_make_web_page (const FmExport *export, GError **error)
{
  g_autoptr (GString) json = g_string_new (NULL);

  /* A preview of one puzzle is quick enough to tell whether it would be refused. */
  if ((export->preview == FM_PREVIEW_NONE || export->collection == NULL)
      && !write_data (export, json, error))
    return FALSE;
  if (export->preview != FM_PREVIEW_NONE)
    return write_preview (export, error);

  g_autofree char *data = pack (json);
  write_page (export, data);
  return TRUE;
}
