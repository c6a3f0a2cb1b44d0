/* Reads one move in the notation: a crew on one side of an arrow, and on the other nothing or the
 * place that it points to. */

#include "fm-crossing.h"

#include "fm-name.h"
#include "fm-notation.h"
#include "fm-scan.h"

void
fm_crossing_free (FmCrossing *self)
{
  g_array_unref (self->crew);
  g_free (self);
}

static gboolean
read_sides (FmCrossing *self, const FmPuzzle *puzzle, const char *crew, const char *place,
            GError **error)
{
  if (*place != '\0')
    {
      const int index = fm_name_find (place, (const char *const *) puzzle->places);

      if (index < 0)
        return FM_REFUSE (error, "“%s” is no place of this puzzle", place);
      self->to = (guint) index;
    }

  FmScanned more = { 0 };
  if (!fm_scan_symbols (puzzle, crew, 0, TRUE, self->crew, &more, error))
    return FALSE;
  if (more.pilot.count > 0)
    self->pilot = fm_crossing_name_pilot (&more.pilot);
  return TRUE;
}

static gboolean
read_notation (FmCrossing *self, const FmPuzzle *puzzle, char *text, GError **error)
{
  char *arrow = strpbrk (text, "<>");
  char *star = NULL;
  guint boat = 0;

  if (!fm_scan_cut_boat (puzzle, text, &boat, &star, error))
    return FALSE;
  self->boat = star != NULL ? boat + 1 : 0;
  if (arrow == NULL)
    return read_sides (self, puzzle, text, "", error);
  self->direction = *arrow == '>' ? 1 : -1;
  *arrow++ = '\0';

  const char *tail = g_strstrip (self->direction > 0 ? text : arrow);
  const char *head = g_strstrip (self->direction > 0 ? arrow : text);
  return read_sides (self, puzzle, *tail != '\0' ? tail : head, *tail != '\0' ? head : "", error);
}

FmMove *
fm_notation_read_move (const FmState *state, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GArray) crew = fm_mentions_new ();
  FmCrossing crossing = { crew, .from = FM_ANY_PLACE, .to = FM_ANY_PLACE, .in_symbols = TRUE };

  if (!read_notation (&crossing, state->puzzle, valid, error))
    return NULL;
  fm_mentions_tidy (crew);
  return fm_crossing_resolve (&crossing, state, NULL, error);
}
