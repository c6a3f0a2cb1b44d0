#include "fm-state-label.h"

#include "fm-node-label.h"
#include "fm-shorten.h"

#define MAX_LENGTH 240
#define ZERO_ALPHA 0.55

static void
add (PangoAttrList *attributes, PangoAttribute *attribute, gsize start, gsize end)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) end;
  pango_attr_list_insert (attributes, attribute);
}

static void
fade_zeros (PangoAttrList *attributes, const char *text)
{
  g_autoptr (GPtrArray) runs = fm_node_label_split_zeros (text);
  gsize start = 0;

  for (guint i = 0; i < runs->len; i++)
    {
      const gsize end = start + strlen (runs->pdata[i]);

      if (i % 2 == 1)
        add (attributes, pango_attr_foreground_alpha_new ((guint16) (ZERO_ALPHA * G_MAXUINT16)),
             start, end);
      start = end;
    }
}

/* The boat stays on the line of its place, and so does the bar after that. */
static void
join_places (PangoAttrList *attributes, const char *text)
{
  for (gsize i = 1; text[i - 1] != '\0'; i++)
    if (text[i] == ' ' && text[i + 1] != '\0' && text[i - 1] != '|'
        && (text[i - 1] == '*' || text[i + 1] == '*' || text[i + 1] == '|'))
      add (attributes, pango_attr_allow_breaks_new (FALSE), i,
           (gsize) (g_utf8_next_char (text + i + 1) - text));
}

void
fm_label_set_state (GtkLabel *label, const char *notation)
{
  g_autofree char *text = fm_shorten (notation, MAX_LENGTH);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  fade_zeros (attributes, text);
  join_places (attributes, text);
  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}
