#include "fm-cuts.h"

/* The @places, and those with a route to one of them or, if @both_ways, from one. */
static guint
widen (const FmPuzzle *puzzle, guint places, gboolean both_ways)
{
  guint wider = places;

  for (guint place = 0; place < puzzle->n_places; place++)
    {
      if ((puzzle->routes[place] & places) != 0)
        wider |= 1U << place;
      if (both_ways && (places >> place & 1) != 0)
        wider |= puzzle->routes[place];
    }
  return wider;
}

FmCuts
fm_cuts_find (const FmPuzzle *puzzle, guint goal)
{
  FmCuts self = { .reaching = 1U << goal };

  for (guint within = 1U << goal; widen (puzzle, within, TRUE) != within; self.n_cuts++)
    {
      for (guint place = 0; place < puzzle->n_places; place++)
        self.layers[place] += (within >> place & 1) == 0;
      within = widen (puzzle, within, TRUE);
    }
  for (guint i = 1; i < puzzle->n_places; i++)
    self.reaching = widen (puzzle, self.reaching, FALSE);
  return self;
}
