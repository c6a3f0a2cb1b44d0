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

FmMove *
fm_move_new (const FmPuzzle *puzzle, guint from, guint to, const FmSeat *seats, guint n_seats)
{
  FmMove *self = g_atomic_rc_box_alloc0 (sizeof (FmMove) + n_seats * sizeof (FmSeat));
  guint n_filled = 0;

  self->from = from;
  self->to = to;
  for (guint i = 0; i < n_seats; i++)
    if (seats[i].count > 0)
      self->seats[n_filled++] = seats[i];
  g_qsort_with_data (self->seats, (int) n_filled, sizeof (FmSeat), compare_seats, puzzle->members);

  for (guint i = 0; i < n_filled; i++)
    {
      const FmSeat seat = self->seats[i];
      FmSeat *last = self->n_seats > 0 ? &self->seats[self->n_seats - 1] : NULL;

      if (last != NULL && last->member == seat.member && last->copy == seat.copy)
        last->count += MIN (seat.count, G_MAXUINT - last->count);
      else
        self->seats[self->n_seats++] = seat;
    }
  return self;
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
