#include "fm-grid.h"

void
fm_grid_free (FmGrid *self)
{
  for (guint i = 0; i < self->n_axes; i++)
    g_free (self->axes[i].name);
  g_free (self->spots);
  g_free (self->is_forbidden);
  g_free (self->caption);
  g_free (self->sides);
  g_clear_pointer (&self->samples, g_ptr_array_unref);
  g_free (self);
}

guint
fm_grid_get_coordinate (const FmGrid *self, guint spot, guint axis)
{
  spot /= 2;
  for (guint i = 0; i < axis; i++)
    spot /= self->axes[i].length;
  return spot % self->axes[axis].length;
}
