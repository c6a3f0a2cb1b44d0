/* An automaton for JFLAP, which accepts exactly the solutions. JFLAP matches what a transition
 * reads as a prefix of the input, so it suits the letters of fm-alphabet.h. A note is their key. */

#include "fm-data-formats.h"
#include "fm-listing.h"

#define STRETCH 1.25 /* JFLAP hangs a state's label below its circle */

static const char *
get_letter (const FmListing *self, guint edge)
{
  return self->crews->letters[self->crews->letter_of_edge[edge]].text;
}

static void
add_position (FmListing *self, FmPoint point)
{
  fprintf (self->stream, "      <x>%ld.0</x>\n      <y>%ld.0</y>\n", lround (point.x * STRETCH),
           lround (point.y * STRETCH));
}

static void
begin (FmListing *self)
{
  fprintf (self->stream, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<structure>\n  <type>fa</type>\n  <automaton>\n");
}

static void
add_state (FmListing *self, guint index)
{
  const FmVertex *vertex = &self->graph->vertices[index];
  const gboolean is_final = vertex->is_goal && vertex->rule == FM_NONE;

  fprintf (self->stream, "    <state id=\"%u\" name=\"q%u\">\n", index, index);
  add_position (self, self->layout->centers[index]);
  fm_write_xml (self->stream, "      <label>%s</label>\n", fm_listing_get_state (self, index));
  fprintf (self->stream, "%s%s    </state>\n", vertex->is_start ? "      <initial/>\n" : "",
           is_final ? "      <final/>\n" : "");
}

static void
add_transition (FmListing *self, guint index)
{
  const FmEdge *edge = &self->graph->edges[index];

  if (edge->rule != FM_NONE)
    return;
  fprintf (self->stream,
           "    <transition>\n      <from>%u</from>\n      <to>%u</to>\n"
           "      <read>%s</read>\n    </transition>\n",
           edge->from, edge->to, get_letter (self, index));
}

/* A neighbourhood may hold only the beginning of one, which the automaton would reject. */
static void
add_solution (FmListing *self)
{
  const guint length = self->solution != NULL ? fm_path_get_length (self->export->path) : 0;

  for (guint step = 0; step < length; step++)
    if (fm_walk_get_stop (self->solution, step).edge == FM_NONE)
      return;
  for (guint step = 0; step < length; step++)
    fprintf (self->stream, "%s%s", step == 0 ? "\nA solution: " : "",
             get_letter (self, fm_walk_get_stop (self->solution, step).edge));
}

static void
end (FmListing *self)
{
  fm_write_xml (self->stream, "    <note>\n      <text>%s", self->title);
  for (guint i = 0; i < self->crews->n_letters; i++)
    {
      g_autofree char *move = fm_flatten_text (self->crews->letters[i].move);

      fm_write_xml (self->stream, "\n%s = %s", self->crews->letters[i].text, move);
    }
  add_solution (self);
  fprintf (self->stream, "</text>\n");
  add_position (self, (FmPoint){ 20, self->layout->height + 30 });
  fprintf (self->stream, "    </note>\n  </automaton>\n</structure>\n");
}

gboolean
fm_make_jflap (const FmExport *export, GError **error)
{
  static const FmListingFormat format = { TRUE, begin, add_state, NULL, add_transition, end };

  return fm_listing_make (&format, export, error);
}
