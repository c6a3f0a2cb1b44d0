/* An automaton for JFLAP, which accepts exactly the solutions. JFLAP matches what a transition
 * reads as a prefix of the input, so each move is one character, and a note says which. */

#include "fm-data-formats.h"
#include "fm-listing.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
/* After those come the ideographs: one long run of letters, none of them special to JFLAP. */
#define FIRST_IDEOGRAPH 0x4e00
#define MAX_MOVES 20000
#define STRETCH 1.25 /* JFLAP hangs a state's label below its circle */

static gboolean
check (const FmListing *self, GError **error)
{
  if (self->alphabet->len <= MAX_MOVES)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "there are %u different moves, and characters for only %d. Choose fewer states",
               self->alphabet->len, MAX_MOVES);
  return FALSE;
}

static void
add_letter (FmListing *self, guint letter)
{
  char text[8] = "";

  g_unichar_to_utf8 (
      letter < strlen (LETTERS) ? (gunichar) LETTERS[letter] : FIRST_IDEOGRAPH + letter, text);
  fprintf (self->stream, "%s", text);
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
  fprintf (self->stream, "    <transition>\n      <from>%u</from>\n      <to>%u</to>\n      <read>",
           edge->from, edge->to);
  add_letter (self, self->letters[index]);
  fprintf (self->stream, "</read>\n    </transition>\n");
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
    {
      fputs (step == 0 ? "\nA solution: " : "", self->stream);
      add_letter (self, self->letters[fm_walk_get_stop (self->solution, step).edge]);
    }
}

static void
end (FmListing *self)
{
  g_autofree gboolean *is_used = g_new0 (gboolean, self->alphabet->len + 1);

  for (guint i = 0; i < self->graph->n_edges; i++)
    is_used[self->letters[i]] |= self->graph->edges[i].rule == FM_NONE;
  fm_write_xml (self->stream, "    <note>\n      <text>%s", self->title);
  for (guint i = 0; i < self->alphabet->len; i++)
    if (is_used[i])
      {
        fprintf (self->stream, "\n");
        add_letter (self, i);
        fm_write_xml (self->stream, " = %s", (const char *) self->alphabet->pdata[i]);
      }
  add_solution (self);
  fprintf (self->stream, "</text>\n");
  add_position (self, (FmPoint){ 20, self->layout->height + 30 });
  fprintf (self->stream, "    </note>\n  </automaton>\n</structure>\n");
}

gboolean
fm_make_jflap (const FmExport *export, GError **error)
{
  static const FmListingFormat format = {
    TRUE, check, begin, add_state, NULL, add_transition, end
  };

  return fm_listing_make (&format, export, error);
}
