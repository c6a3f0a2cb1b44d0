/* A picture is a list of marks. A mark is a tag with holes in it, and the shape and the point that
 * fill them: so a tree is one shape wherever it stands, by day and by night. What SVG defines and
 * refers to, such as a gradient, a glyph or a sprite, is a picture too, and is known by its number.
 *
 * No user's markup comes this way. Cairo has drawn their pictures anew, as paths and pixels. */

#include "fm-atlas.h"

#include <cairo-svg.h>
#include <math.h>

#include "fm-pool.h"
#include "fm-svg-path.h"
#include "fm-text-export.h"

#define PNG_PREFIX "data:image/png;base64,"

struct FmAtlas
{
  FmPool *tags;
  FmPool *shapes;
  FmPool *pictures;
  GHashTable *values; /* of attributes, as they are shortened */
  int max_pixels;
  GRegex *numbers;
  GRegex *references;

  /* The picture that is being drawn. */
  cairo_t *cr;
  GString *svg;
  FmBox box;
  GHashTable *definitions; /* Element, by id */
};

typedef struct Element Element;
struct Element
{
  Element *parent;
  char *name;
  GStrv keys;
  GStrv values;
  GString *text; /* for a run of text, which has no name */
  GPtrArray *children;
  int number; /* of the picture that it defines, once that is known; else -1 */
};

/* A column for each field of the marks, since like compresses well beside like. */
typedef struct
{
  GString *tags;
  GString *shapes; /* each less the one before */
  GString *points;
  guint last_shape;
} Marks;

typedef struct
{
  GString *tag;
  GString *shape;
  FmPoint point;
  gboolean has_point;
  int decimals;
} Mark;

static void add_children (FmAtlas *self, Marks *marks, const Element *parent);
static guint add_picture (FmAtlas *self, const Element *root, const FmBox *box);

static void
element_free (gpointer data)
{
  Element *self = data;

  g_free (self->name);
  g_strfreev (self->keys);
  g_strfreev (self->values);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->children);
  g_free (self);
}

static Element *
element_new (Element *parent, const char *name)
{
  Element *self = g_new (Element, 1);

  *self = (Element){ parent, g_strdup (name),
                     .children = g_ptr_array_new_with_free_func (element_free), .number = -1 };
  if (parent != NULL)
    g_ptr_array_add (parent->children, self);
  return self;
}

static const char *
element_get (const Element *self, const char *key)
{
  for (guint i = 0; self->keys != NULL && self->keys[i] != NULL; i++)
    if (g_str_equal (self->keys[i], key))
      return self->values[i];
  return NULL;
}

typedef struct
{
  Element *current;
  GHashTable *definitions;
} Reader;

static void
start_cb (GMarkupParseContext *context, const char *name, const char **keys, const char **values,
          gpointer user_data, GError **error)
{
  Reader *reader = user_data;
  Element *element = reader->current = element_new (reader->current, name);

  element->keys = g_strdupv ((GStrv) keys);
  element->values = g_strdupv ((GStrv) values);
  if (element_get (element, "id") != NULL)
    g_hash_table_insert (reader->definitions, (gpointer) element_get (element, "id"), element);
}

static void
end_cb (GMarkupParseContext *context, const char *name, gpointer user_data, GError **error)
{
  Reader *reader = user_data;

  reader->current = reader->current->parent;
}

static void
text_cb (GMarkupParseContext *context, const char *text, gsize length, gpointer user_data,
         GError **error)
{
  const Reader *reader = user_data;

  if (length > 0
      && g_strv_contains ((const char *[]){ "text", "tspan", NULL }, reader->current->name))
    element_new (reader->current, "")->text = g_string_new_len (text, (gssize) length);
}

FmAtlas *
fm_atlas_new (int max_pixels)
{
  FmAtlas *self = g_new0 (FmAtlas, 1);

  self->tags = fm_pool_new ();
  self->shapes = fm_pool_new ();
  self->pictures = fm_pool_new ();
  self->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->max_pixels = max_pixels;
  self->numbers = g_regex_new ("\\d+\\.\\d{3,}", G_REGEX_OPTIMIZE, 0, NULL);
  self->references = g_regex_new ("(?<=^#|url\\(#)[\\w-]+", G_REGEX_OPTIMIZE, 0, NULL);
  self->svg = g_string_new (NULL);
  self->definitions = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

void
fm_atlas_free (FmAtlas *self)
{
  fm_pool_free (self->tags);
  fm_pool_free (self->shapes);
  fm_pool_free (self->pictures);
  g_hash_table_unref (self->values);
  g_regex_unref (self->numbers);
  g_regex_unref (self->references);
  g_string_free (self->svg, TRUE);
  g_hash_table_unref (self->definitions);
  g_free (self);
}

static cairo_status_t
append_cb (void *text, const unsigned char *data, unsigned int length)
{
  g_string_append_len (text, (const char *) data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
read_cb (void *stream, unsigned char *data, unsigned int length)
{
  return g_input_stream_read (stream, data, length, NULL, NULL) == (gssize) length
             ? CAIRO_STATUS_SUCCESS
             : CAIRO_STATUS_READ_ERROR;
}

static char *
shrink_bitmap (const char *uri, int max_pixels)
{
  gsize size;
  guchar *data = g_base64_decode (uri + strlen (PNG_PREFIX), &size);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (data, (gssize) size, g_free);
  g_autoptr (cairo_surface_t) large = cairo_image_surface_create_from_png_stream (read_cb, stream);
  const int width = cairo_image_surface_get_width (large);
  const int height = cairo_image_surface_get_height (large);

  if (MAX (width, height) <= max_pixels)
    return g_strdup (uri);

  const double scale = (double) max_pixels / MAX (width, height);
  g_autoptr (cairo_surface_t) small = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) ceil (scale * width), (int) ceil (scale * height));
  g_autoptr (cairo_t) cr = cairo_create (small);
  g_autoptr (GString) png = g_string_new (NULL);

  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, large, 0, 0);
  cairo_paint (cr);
  cairo_surface_write_to_png_stream (small, append_cb, png);

  g_autofree char *text = g_base64_encode ((const guchar *) png->str, png->len);
  return g_strconcat (PNG_PREFIX, text, NULL);
}

static gboolean
round_cb (const GMatchInfo *match, GString *result, gpointer user_data)
{
  g_autofree char *text = g_match_info_fetch (match, 0);

  g_string_append (result, fm_round (g_ascii_strtod (text, NULL), 2).text);
  return FALSE;
}

static gboolean
refer_cb (const GMatchInfo *match, GString *result, gpointer user_data)
{
  FmAtlas *self = user_data;
  g_autofree char *id = g_match_info_fetch (match, 0);
  Element *definition = g_hash_table_lookup (self->definitions, id);

  if (definition == NULL) /* It is a colour. */
    {
      g_string_append (result, id);
      return FALSE;
    }
  if (definition->number < 0)
    definition->number = (int) add_picture (self, definition, NULL);
  g_string_append_printf (result, "p%d", definition->number);
  return FALSE;
}

/* A matrix stays exact. Most values come again and again, so they are kept. */
static const char *
shorten_value (FmAtlas *self, const char *value)
{
  char *shortened = g_hash_table_lookup (self->values, value);

  if (shortened != NULL)
    return shortened;

  g_autofree char *rounded =
      g_str_has_prefix (value, "matrix(") || g_str_has_prefix (value, "data:")
          ? g_strdup (value)
          : g_regex_replace_eval (self->numbers, value, -1, 0, 0, round_cb, NULL, NULL);
  shortened = g_str_has_prefix (value, PNG_PREFIX) ? shrink_bitmap (value, self->max_pixels)
                                                   : g_markup_escape_text (rounded, -1);
  g_hash_table_insert (self->values, g_strdup (value), shortened);
  return shortened;
}

/* As many as keep a point within a twentieth of a unit, once it is transformed. */
static int
count_decimals (const Element *element)
{
  const char *transform = element_get (element, "transform");
  double scale = 1;

  if (transform != NULL && g_str_has_prefix (transform, "matrix("))
    {
      g_auto (GStrv) entries = g_strsplit (transform + strlen ("matrix("), ",", 5);

      for (guint i = 0; i < 4 && entries[i] != NULL; i++)
        scale = MAX (scale, fabs (g_ascii_strtod (entries[i], NULL)));
    }
  return 1 + (int) ceil (log10 (scale / 1.5));
}

static gboolean
is_placed (const Element *element)
{
  return (g_str_equal (element->name, "use") || g_str_equal (element->name, "text"))
         && element_get (element, "x") != NULL && element_get (element, "y") != NULL;
}

static void
add_attribute (FmAtlas *self, Mark *mark, const Element *element, const char *key,
               const char *value)
{
  if (g_str_equal (key, "id") || g_str_equal (key, "class") || *value == '\0')
    return;
  g_string_append_printf (mark->tag, " %s='", key);
  if (g_str_equal (key, "d"))
    {
      mark->point = fm_svg_path_shorten (value, mark->decimals, mark->shape);
      mark->has_point = TRUE;
      g_string_append (mark->tag, "M{x} {y}{s}");
    }
  else if (is_placed (element) && (g_str_equal (key, "x") || g_str_equal (key, "y")))
    {
      *(*key == 'x' ? &mark->point.x : &mark->point.y) = g_ascii_strtod (value, NULL);
      mark->has_point = TRUE;
      g_string_append_printf (mark->tag, "{%s}", key);
    }
  else if (g_str_has_prefix (value, "data:"))
    {
      g_string_append (mark->shape, shorten_value (self, value));
      g_string_append (mark->tag, "{s}");
    }
  else if (strchr (value, '#') != NULL)
    {
      g_autofree char *linked =
          g_regex_replace_eval (self->references, value, -1, 0, 0, refer_cb, self, NULL);

      g_string_append (mark->tag, shorten_value (self, linked));
    }
  else
    g_string_append (mark->tag, shorten_value (self, value));
  g_string_append_c (mark->tag, '\'');
}

static void
add_tag (FmAtlas *self, Marks *marks, const char *tag, const char *shape)
{
  fm_json_add (marks->tags, "%u", fm_pool_add_text (self->tags, tag));
  if (strstr (tag, "{s}") == NULL)
    return;

  const guint index = fm_pool_add_text (self->shapes, shape);
  fm_json_add (marks->shapes, "%d", (int) index - (int) marks->last_shape);
  marks->last_shape = index;
}

static void
open_element (FmAtlas *self, Marks *marks, const Element *element, gboolean is_definition)
{
  g_autoptr (GString) tag = g_string_new ("<");
  g_autoptr (GString) shape = g_string_new (NULL);
  Mark mark = { tag, shape, .decimals = count_decimals (element) };

  g_string_append_printf (tag, "%s%s", element->name, is_definition ? " id='{i}'" : "");
  for (guint i = 0; element->keys[i] != NULL; i++)
    add_attribute (self, &mark, element, element->keys[i], element->values[i]);
  g_string_append (tag, element->children->len > 0 ? ">" : "/>");
  add_tag (self, marks, tag->str, shape->str);
  if (mark.has_point)
    fm_json_add (marks->points, "%s,%s", fm_round (mark.point.x, mark.decimals).text,
                 fm_round (mark.point.y, mark.decimals).text);
}

static void
close_element (FmAtlas *self, Marks *marks, const Element *element)
{
  if (element == NULL || element->children->len == 0)
    return;

  g_autofree char *tag = g_strdup_printf ("</%s>", element->name);
  add_tag (self, marks, tag, NULL);
}

/* The first shape of the clip of a group that does nothing else; otherwise NULL. */
static const char *
get_clip (const FmAtlas *self, const Element *group)
{
  const char *url = g_str_equal (group->name, "g") ? element_get (group, "clip-path") : NULL;

  if (url == NULL || g_strv_length (group->keys) > 1U + (element_get (group, "clip-rule") != NULL))
    return NULL;

  g_autofree char *id = g_strndup (url + strlen ("url(#"), strlen (url) - strlen ("url(#)"));
  const Element *clip = g_hash_table_lookup (self->definitions, id);
  return clip != NULL && clip->children->len == 1 ? element_get (clip->children->pdata[0], "d")
                                                  : NULL;
}

/* Cairo clips each mark anew: to the box of pixels that it covers, and then to the true clip. This
 * passes over the first. */
static const Element *
skip_extents (const FmAtlas *self, const Element *element)
{
  const char *clip = get_clip (self, element);

  return clip != NULL && element->children->len == 1 && fm_svg_path_is_pixel_box (clip)
                 && get_clip (self, element->children->pdata[0]) != NULL
             ? element->children->pdata[0]
             : element;
}

/* Neighbours with one clip share a group. */
static void
add_children (FmAtlas *self, Marks *marks, const Element *parent)
{
  static const char *const unseen[] = { "defs", "title", "style", NULL };
  const Element *open = NULL;

  for (guint i = 0; i < parent->children->len; i++)
    {
      const Element *child = skip_extents (self, parent->children->pdata[i]);
      const char *clip = get_clip (self, child);

      if (g_strv_contains (unseen, child->name))
        continue;
      if (open == NULL || clip == NULL || g_strcmp0 (clip, get_clip (self, open)) != 0)
        {
          g_autofree char *text = child->text ? g_markup_escape_text (child->text->str, -1) : NULL;

          close_element (self, marks, open);
          if (text != NULL)
            add_tag (self, marks, "{s}", text);
          else
            open_element (self, marks, child, FALSE);
          open = child;
        }
      add_children (self, marks, child);
    }
  close_element (self, marks, open);
}

/* Without a @box, it is a definition. */
static guint
add_picture (FmAtlas *self, const Element *root, const FmBox *box)
{
  g_autoptr (GString) bounds = g_string_new (NULL);
  g_autoptr (GString) tags = g_string_new (NULL);
  g_autoptr (GString) shapes = g_string_new (NULL);
  g_autoptr (GString) points = g_string_new (NULL);
  Marks marks = { tags, shapes, points, 0 };

  if (box != NULL)
    g_string_printf (bounds, "%.0f,%.0f,%.0f,%.0f", box->left, box->top, box->right - box->left,
                     box->bottom - box->top);
  else
    open_element (self, &marks, root, TRUE);
  add_children (self, &marks, root);
  if (box == NULL)
    close_element (self, &marks, root);
  return fm_pool_add (self->pictures, "[[%s],[%s],[%s],[%s]]", bounds->str, tags->str, shapes->str,
                      points->str);
}

guint
fm_atlas_add_svg (FmAtlas *self, const char *svg, FmBox box)
{
  static const GMarkupParser parser = { start_cb, end_cb, .text = text_cb };
  Element *document = element_new (NULL, "");
  Reader reader = { document, self->definitions };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, &reader, NULL);

  g_markup_parse_context_parse (context, svg, -1, NULL);

  const guint number = add_picture (
      self, document->children->len > 0 ? document->children->pdata[0] : document, &box);
  g_hash_table_remove_all (self->definitions);
  element_free (document);
  return number;
}

cairo_t *
fm_atlas_begin (FmAtlas *self, FmBox box)
{
  self->box = box =
      (FmBox){ floor (box.left), floor (box.top), ceil (box.right), ceil (box.bottom) };

  g_autoptr (cairo_surface_t) surface = cairo_svg_surface_create_for_stream (
      append_cb, g_string_truncate (self->svg, 0), box.right - box.left, box.bottom - box.top);
  self->cr = cairo_create (surface);
  cairo_translate (self->cr, -box.left, -box.top);
  return self->cr;
}

guint
fm_atlas_end (FmAtlas *self)
{
  cairo_surface_finish (cairo_get_target (self->cr));
  g_clear_pointer (&self->cr, cairo_destroy);
  return fm_atlas_add_svg (self, self->svg->str, self->box);
}

void
fm_atlas_write (const FmAtlas *self, GString *json)
{
  fm_pool_write (self->tags, json, "tags");
  fm_pool_write (self->shapes, json, "shapes");
  fm_pool_write (self->pictures, json, "pictures");
}
