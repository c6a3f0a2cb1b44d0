#include "fm-scene-moment.h"

static gboolean
ends_midstream (const FmPath *path)
{
  const guint last = fm_path_get_length (path) - 1;
  g_autoptr (FmState) state = fm_path_dup_state (path, last);
  const FmSceneMoment moment = { .state = state,
                                 .move = fm_path_get_move (path, last),
                                 .t = FM_MIDSTREAM };

  return fm_scene_moment_judge (&moment).kind != FM_FAULT_NONE;
}

void
fm_scene_moment_init (FmSceneMoment *self, const FmPath *path, guint step, double fraction)
{
  const guint length = fm_path_get_length (path);

  if (length > 0 && step + fraction >= length - 1 + FM_MIDSTREAM && ends_midstream (path))
    {
      step = length - 1;
      fraction = FM_MIDSTREAM;
    }
  *self = (FmSceneMoment){ .state = fm_path_dup_state (path, step),
                           .is_timed = fm_crossing_is_timed (fm_path_get_puzzle (path)),
                           .elapsed = fm_path_get_elapsed (path, step) };
  if (step < length && fraction > 0)
    {
      self->move = fm_move_ref (fm_path_get_move (path, step));
      self->t = fraction;
    }
  self->ends_path = length > 0 && step + (self->move != NULL) >= length;
}

void
fm_scene_moment_clear (FmSceneMoment *self)
{
  g_clear_pointer (&self->state, fm_state_unref);
  g_clear_pointer (&self->move, fm_move_unref);
}

FmFault
fm_scene_moment_judge (const FmSceneMoment *self)
{
  const FmFault none = { .kind = FM_FAULT_NONE };

  if (self->move == NULL)
    return fm_judge_state (self->state);
  if (self->t < FM_MIDSTREAM)
    return none;

  const FmFault fault = fm_judge_move (self->state, self->move);
  return fault.kind != FM_FAULT_RULE || fault.place == FM_ABOARD ? fault : none;
}
