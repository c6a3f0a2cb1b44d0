/* The places, and the routes between them. */

#include "fm-reader-private.h"

static guint
add_place (FmPuzzle *puzzle, const char *name)
{
  puzzle->places[puzzle->n_places] = g_strdup (name);
  return puzzle->n_places++;
}

void
fm_reader_read_places (FmReader *self, FmField field)
{
  g_auto (GStrv) banks = fm_name_split (field.schema->fallback_text);
  const guint n_problems = self->problems->len;
  g_autoptr (GArray) words = fm_reader_get_words (self, field);

  if (field.node != NULL && self->problems->len == n_problems
      && (words->len < 2 || words->len > FM_MAX_PLACES))
    fm_reader_report (self, field, "A puzzle has from 2 to %d places, not %u.", FM_MAX_PLACES,
                      words->len);
  self->places.is_damaged |= self->problems->len > n_problems;

  self->puzzle->places = g_new0 (char *, FM_MAX_PLACES + 1);
  if (words->len >= 2)
    for (guint i = 0; i < MIN (words->len, FM_MAX_PLACES); i++)
      fm_reader_declare (self, &g_array_index (words, FmExcerpt, i), FM_KIND_PLACE,
                         add_place (self->puzzle, g_array_index (words, FmExcerpt, i).text));
  else
    for (guint i = 0; banks[i] != NULL; i++)
      fm_scope_add (&self->places, FM_KIND_PLACE, fm_puzzle_keep (self->puzzle, banks[i]),
                    add_place (self->puzzle, banks[i]));
}

static void
read_route (FmReader *self, FmField field)
{
  const guint n_problems = self->problems->len;
  g_autoptr (GArray) words = fm_reader_get_words (self, field);
  const FmEntity *ends[2];

  if (words->len != 2)
    {
      if (self->problems->len == n_problems)
        fm_reader_report (self, field, "A route is a pair of places, such as “[west, east]”.");
      return;
    }
  for (guint i = 0; i < 2; i++)
    ends[i] = fm_reader_resolve (self, &g_array_index (words, FmExcerpt, i), FM_KIND_PLACE, NULL);
  if (ends[0] == NULL || ends[1] == NULL)
    return;
  if (ends[0] == ends[1])
    fm_reader_report (self, field, "A route must join two different places.");
  self->puzzle->routes[ends[0]->index] |= 1U << ends[1]->index;
  self->puzzle->routes[ends[1]->index] |= 1U << ends[0]->index;
}

/* Whether it is "[west, east]" and not "[[west, east]]". */
static gboolean
is_lone_route (const FmNode *node)
{
  for (guint i = 0; i < node->n_children; i++)
    if (node->children[i]->kind != FM_NODE_SCALAR || strchr (node->children[i]->text, ',') != NULL)
      return FALSE;
  return TRUE;
}

void
fm_reader_read_routes (FmReader *self, FmField field)
{
  FmPuzzle *puzzle = self->puzzle;

  if (field.node == NULL)
    for (guint i = 0; i < puzzle->n_places; i++)
      puzzle->routes[i] = ((1U << puzzle->n_places) - 1) & ~(1U << i);
  else if (is_lone_route (field.node))
    read_route (self, field);
  else
    {
      g_autoptr (GArray) items = fm_reader_get_items (self, field);

      for (guint i = 0; i < items->len; i++)
        read_route (self, g_array_index (items, FmField, i));
    }
}
