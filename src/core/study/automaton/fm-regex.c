/* State elimination. An arrow bears an expression; a state is taken out by joining each arrow into
 * it, its loop and each arrow out of it. The state that adds the least text goes first. Every arrow
 * ends up in the result, so the work can stop as soon as they are too long together. */

#include "fm-language.h"

typedef struct
{
  guint from;
  guint to;
  char *text; /* "" is the empty word */
  gboolean is_union;
} Arrow;

/* Two more states stand before the start and after the accepting ones. */
typedef struct
{
  GArray *arrows;
  gsize length; /* of all their texts */
  guint n_states;
} Net;

typedef struct
{
  gint64 n_in;
  gint64 n_out;
  gint64 length_in;
  gint64 length_out;
  gint64 length_of_loop;
} Load;

static void
arrow_clear (gpointer data)
{
  g_free (((Arrow *) data)->text);
}

static void
add_arrow (Net *self, guint from, guint to, const char *text, gboolean is_union)
{
  for (guint i = 0; i < self->arrows->len; i++)
    {
      Arrow *arrow = &g_array_index (self->arrows, Arrow, i);

      if (arrow->from == from && arrow->to == to)
        {
          g_autofree char *before = arrow->text;

          arrow->text =
              g_strjoin ("|", *before != '\0' ? before : "()", *text != '\0' ? text : "()", NULL);
          arrow->is_union = TRUE;
          self->length += g_utf8_strlen (arrow->text, -1) - g_utf8_strlen (before, -1);
          return;
        }
    }
  self->length += g_utf8_strlen (text, -1);
  g_array_append_vals (self->arrows, &(Arrow){ from, to, g_strdup (text), is_union }, 1);
}

static void
join (Net *self, const Arrow *in, const Arrow *loop, const Arrow *out)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (loop == NULL && (*in->text == '\0' || *out->text == '\0'))
    {
      const Arrow *only = *in->text == '\0' ? out : in;

      add_arrow (self, in->from, out->to, only->text, only->is_union);
      return;
    }
  g_string_append_printf (text, in->is_union ? "(%s)" : "%s", in->text);
  if (loop != NULL)
    g_string_append_printf (text, g_utf8_strlen (loop->text, -1) > 1 ? "(%s)*" : "%s*", loop->text);
  g_string_append_printf (text, out->is_union ? "(%s)" : "%s", out->text);
  add_arrow (self, in->from, out->to, text->str, FALSE);
}

static void
eliminate (Net *self, guint state)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (Arrow));
  const Arrow *loop = NULL;

  g_array_set_clear_func (taken, arrow_clear);
  for (guint i = self->arrows->len; i-- > 0;)
    {
      Arrow *arrow = &g_array_index (self->arrows, Arrow, i);

      if (arrow->from != state && arrow->to != state)
        continue;
      self->length -= g_utf8_strlen (arrow->text, -1);
      g_array_prepend_vals (taken, arrow, 1);
      arrow->text = NULL;
      g_array_remove_index (self->arrows, i);
    }

  const Arrow *first = (const Arrow *) taken->data;
  const Arrow *end = first + taken->len;
  for (const Arrow *arrow = first; arrow < end; arrow++)
    loop = arrow->from == arrow->to ? arrow : loop;
  for (const Arrow *in = first; in < end; in++)
    for (const Arrow *out = first; out < end && self->length <= FM_MAX_REGEX_LENGTH; out++)
      if (in->from != state && out->to != state)
        join (self, in, loop, out);
}

/* FM_NONE once only the two outer states are left. */
static guint
choose_state (const Net *self)
{
  g_autofree Load *loads = g_new0 (Load, self->n_states + 2);
  gint64 least = G_MAXINT64;
  guint choice = FM_NONE;

  for (guint i = 0; i < self->arrows->len; i++)
    {
      const Arrow *arrow = &g_array_index (self->arrows, Arrow, i);
      const gint64 length = (gint64) strlen (arrow->text);

      if (arrow->from == arrow->to)
        {
          loads[arrow->to].length_of_loop = length;
          continue;
        }
      loads[arrow->to].n_in++;
      loads[arrow->to].length_in += length;
      loads[arrow->from].n_out++;
      loads[arrow->from].length_out += length;
    }
  for (guint state = 0; state < self->n_states; state++)
    {
      const Load *load = &loads[state];
      const gint64 growth = load->length_in * (load->n_out - 1)
                            + load->length_out * (load->n_in - 1)
                            + load->length_of_loop * (load->n_in * load->n_out - 1);

      if (load->n_in > 0 && growth <= least)
        {
          least = growth;
          choice = state;
        }
    }
  return choice;
}

static void
add_state (Net *self, const FmAutomaton *automaton, guint state)
{
  const FmAlphabet *alphabet = automaton->alphabet;

  if (fm_automaton_accepts (automaton, state))
    add_arrow (self, state, self->n_states + 1, "", FALSE);
  for (guint i = 0; i < alphabet->n_letters && self->length <= FM_MAX_REGEX_LENGTH; i++)
    {
      const guint next = fm_automaton_next (automaton, state, i);

      if (fm_automaton_get_remaining (automaton, next) != FM_NONE)
        add_arrow (self, state, next, alphabet->letters[i].text, FALSE);
    }
}

char *
fm_automaton_write_regex (const FmAutomaton *self)
{
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (Arrow));
  Net net = { arrows, 0, self->n_states };

  if (fm_automaton_get_remaining (self, 0) == FM_NONE)
    return NULL;
  g_array_set_clear_func (arrows, arrow_clear);
  add_arrow (&net, self->n_states, 0, "", FALSE);
  for (guint state = 0; state < self->n_states; state++)
    add_state (&net, self, state);
  for (guint state; net.length <= FM_MAX_REGEX_LENGTH && (state = choose_state (&net)) != FM_NONE;)
    eliminate (&net, state);

  const char *text = g_array_index (arrows, Arrow, 0).text;
  if (net.length > FM_MAX_REGEX_LENGTH)
    return NULL;
  return g_strdup (*text != '\0' ? text : "()");
}
