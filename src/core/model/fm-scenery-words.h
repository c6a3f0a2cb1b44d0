/* The sceneries that a puzzle may be set in, and what each calls its places, its vessel and
 * travelling in it. Sentences, the form and the scene all take their words from here. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FM_SCENERY_RIVER,
  FM_SCENERY_SEA,
  FM_SCENERY_GORGE,
  FM_SCENERY_DESERT,
  FM_SCENERY_SNOW,
  FM_SCENERY_SPACE,
  FM_SCENERY_TOWN,
  FM_SCENERY_BUILDING,
  FM_N_SCENERIES,
} FmSceneryKind;

/* As a file spells them, in the order of FmSceneryKind. A NULL ends them. */
extern const char *const fm_scenery_names[];

typedef struct
{
  const char *vessel;   /* where the file calls it nothing but a boat: "shuttle" */
  const char *side;     /* what a place such as `west` is: "bank" */
  const char *journey;  /* from one side to the other: "cross a river" */
  const char *crossing; /* a regular noun: "flight" */
} FmSceneryWords;

/* How a vessel is worked. The verbs are in the infinitive. */
typedef struct
{
  const char *driver;  /* "rower", "pilot" */
  const char *drive;   /* "row", "fly", "carry" */
  gboolean takes_name; /* one does not just "carry", but "carries the torch" */
  const char *go;      /* of those who travel in it: "cross", "fly" */
  const char *take;    /* of one who travels with passengers: "take", "fly" */
  gboolean has_seats;  /* and not only a limit on how many go at once */
} FmVesselWords;

const FmSceneryWords *fm_scenery_get_words (FmSceneryKind scenery);

/* What to call the boat that a file names @name, which may be NULL: a mere "boat" is the scenery's
 * vessel, and at a bridge it is the torch. It has no "the". */
const char *fm_vessel_get_name (FmSceneryKind scenery, const char *name, gboolean is_bridge);
/* Its name says how it is worked, and the scenery does where the name says nothing. */
const FmVesselWords *fm_vessel_get_words (FmSceneryKind scenery, const char *name,
                                          gboolean is_bridge);

/* Whether the @places of a building are listed from the top, as in [roof, street]. */
gboolean fm_scenery_lists_downwards (const char *const *places);

G_END_DECLS
