/* What the parts of a level are written with. Each fm_level_write_…() appends members to its JSON
 * object. */

#pragma once

#include "fm-actor-looks.h"
#include "fm-cards.h"
#include "fm-level.h"
#include "fm-pool.h"
#include "fm-scene-kit.h"

G_BEGIN_DECLS

/* The side of an actor, and of a berth, in their pictures. */
#define FM_PIECE 100.0

/* The scene at one shape: for a phone that stands upright, or for anything wide. */
#define FM_N_LEVEL_VIEWS 2

/* The best way on from a vertex of the graph. */
typedef struct
{
  gboolean is_known;
  FmState *next; /* NULL where it is best to stop, or there is no way */
  gboolean has_way;
  guint crossings;
  gint64 time;
  gint64 score;
} FmOnward;

typedef struct
{
  const FmExport *export;
  const FmStudio *studio;
  FmPuzzle *puzzle;
  GString *json;
  FmGraph *graph;
  GArray *cards;
  GArray *kinds;    /* of FmSeat: each member of each copy, whom nothing else tells apart */
  FmOnward *onward; /* by vertex; NULL on a page without help */

  FmActorLooks *looks;
  FmPalette palettes[2]; /* by day and by night */
  FmSceneLayout *layouts[FM_N_LEVEL_VIEWS];
  GHashTable *known_looks;      /* their indexes, by all that goes into one */
  GHashTable *known_dashboards; /* likewise */
  GHashTable *known_crews;
  guint *plain_looks; /* by kind */

  FmPool *texts;
  FmPool *crews;
  FmPool *look_pool;
  FmPool *dashboards;
  FmPool *tableaux;
} FmLevel;

guint fm_level_find_kind (const FmLevel *self, guint member, guint copy);
/* Its index among the crews. */
guint fm_level_add_crew (FmLevel *self, const FmMove *move);
gboolean fm_level_write_moves (FmLevel *self, GError **error);

/* How everybody looks at @moment, as an index among the tableaux. After a @mishap, it leaves out
 * the faces of those who have no part in it. */
guint fm_level_add_tableau (FmLevel *self, const FmSceneMoment *moment, gboolean is_mishap);
void fm_level_write_cast (FmLevel *self);

FmSceneLayout *fm_level_lay_out (const FmLevel *self, guint view);
FmSceneKit fm_level_get_kit (const FmLevel *self, guint view, gboolean is_night);
/* Whether the sky is dark at these @readings, in the dark theme or the light. */
gboolean fm_level_is_night (const FmLevel *self, const FmReadings *readings, gboolean is_dark);
void fm_level_write_views (FmLevel *self);

/* All that gives the answer away. The first appends members to the object of one @state. */
gboolean fm_level_add_help (FmLevel *self, FmState *state, GError **error);
gboolean fm_level_write_help (FmLevel *self, GError **error);

static inline const FmSeat *
fm_level_get_kind (const FmLevel *self, guint kind)
{
  return &g_array_index (self->kinds, FmSeat, kind);
}

G_END_DECLS
