/* The crew's part in a frame: walking to the boat, sailing, and walking off. */

#pragma once

#include "fm-scene-frame.h"

G_BEGIN_DECLS

/* Moves the helm and the torch of the frame's boat, and adds a pose for each of the crew who is
 * under way. @counts has, for each place in turn, how many stand on each spot; it loses those who
 * have set off and gains those who are home. */
void fm_crew_motion_apply (FmSceneFrame *frame, const FmSceneLayout *layout,
                           const FmSceneMoment *moment, guint64 *counts);

/* Seats any @crew of @count, which the berths hold, in a boat that lies at @pose. They come from
 * the stern, and the last is its pilot. */
void fm_crew_motion_seat (FmBoatPose *pose, const FmSceneLayout *layout, guint boat, FmPose *crew,
                          guint count);

/* For @member of @copy, who is @is_crossing or not. */
gint64 fm_crew_motion_count_trips_left (const FmState *state, guint member, guint copy,
                                        gboolean is_crossing);

G_END_DECLS
