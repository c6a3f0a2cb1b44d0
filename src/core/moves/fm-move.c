#include "fm-move.h"

static int
compare_seats (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const FmMember *members = user_data;
  const FmSeat *left = a;
  const FmSeat *right = b;

  if (members[left->member].group == members[right->member].group && left->copy != right->copy)
    return left->copy < right->copy ? -1 : 1;
  return (left->member > right->member) - (left->member < right->member);
}

/* Returns how many are left. */
static guint
tidy_seats (const FmPuzzle *puzzle, FmSeat *seats, guint n_seats)
{
  guint n_kept = 0;

  g_qsort_with_data (seats, (int) n_seats, sizeof (FmSeat), compare_seats, puzzle->members);
  for (guint i = 0; i < n_seats; i++)
    {
      const FmSeat seat = seats[i];
      FmSeat *last = n_kept > 0 ? &seats[n_kept - 1] : NULL;

      if (last != NULL && last->member == seat.member && last->copy == seat.copy)
        last->count += MIN (seat.count, G_MAXUINT - last->count);
      else
        seats[n_kept++] = seat;
    }
  return n_kept;
}

FmMove *
fm_move_new_full (const FmPuzzle *puzzle, const FmMove *fields)
{
  FmMove *self = g_atomic_rc_box_alloc (sizeof (FmMove) + fields->n_seats * sizeof (FmSeat));
  FmSeat *seats = (FmSeat *) (self + 1);
  guint n_filled = 0;

  for (guint i = 0; i < fields->n_seats; i++)
    if (fields->seats[i].count > 0)
      seats[n_filled++] = fields->seats[i];
  *self = (FmMove){ fields->boat, fields->from, fields->to, tidy_seats (puzzle, seats, n_filled),
                    .seats = seats };
  if (fm_move_needs_pilot (puzzle, self->boat))
    {
      const FmSeat *pilot =
          fields->pilot.count > 0 ? &fields->pilot : fm_move_find_rower (self, puzzle, NULL);

      if (pilot != NULL)
        self->pilot = (FmSeat){ pilot->member, pilot->copy, 1 };
    }
  return self;
}

FmMove *
fm_move_new (const FmPuzzle *puzzle, guint from, guint to, const FmSeat *seats, guint n_seats)
{
  return fm_move_new_full (puzzle,
                           &(FmMove){ .from = from, .to = to, .seats = seats, .n_seats = n_seats });
}

FmMove *
fm_move_ref (FmMove *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
fm_move_unref (FmMove *self)
{
  g_atomic_rc_box_release (self);
}

guint64
fm_move_get_size (const FmMove *self)
{
  guint64 size = 0;

  for (guint i = 0; i < self->n_seats; i++)
    size += self->seats[i].count;
  return size;
}

guint
fm_move_count (const FmMove *self, guint member, guint copy)
{
  for (guint i = 0; i < self->n_seats; i++)
    if (self->seats[i].member == member && self->seats[i].copy == copy)
      return self->seats[i].count;
  return 0;
}

static gboolean
is_earlier_rower (const FmMember *members, const FmSeat *a, const FmSeat *b)
{
  const guint first = members[a->member].actor;
  const guint second = members[b->member].actor;

  return first != second ? first < second : a < b;
}

const FmSeat *
fm_move_find_rower (const FmMove *self, const FmPuzzle *puzzle, const FmSeat *after)
{
  const FmMember *members = puzzle->members;
  const FmSeat *found = NULL;

  for (guint i = 0; i < self->n_seats; i++)
    {
      const FmSeat *seat = &self->seats[i];

      if (puzzle->actors[members[seat->member].actor].rows
          && (after == NULL || is_earlier_rower (members, after, seat))
          && (found == NULL || is_earlier_rower (members, seat, found)))
        found = seat;
    }
  return found;
}
