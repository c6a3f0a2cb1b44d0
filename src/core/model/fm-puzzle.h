/* The checked model of a puzzle. Immutable and reference-counted: read its fields freely, from
 * any thread. Names are spelt as the file declares them.
 *
 * Quantities are scaled integers. A value has the decimals of its property, and every duration and
 * total of time has the puzzle's time_decimals. */

#pragma once

#include "fm-decimal.h"
#include "fm-expr.h"
#include "fm-noun.h"
#include "fm-scenery-words.h"
#include "fm-traits.h"

G_BEGIN_DECLS

#define FM_MAX_PLACES 8
#define FM_MAX_RULES 1000
#define FM_MAX_BOATS 4
#define FM_MAX_CHANGES 1000
#define FM_MAX_COUNT 1000000
#define FM_MAX_NUMBER 1000000000
#define FM_MAX_EXPRESSION 4000 /* characters */
#define FM_MAX_BRACKETS 64
/* So that a few thousand add up within 64 bits. A longer search checks its totals. */
#define FM_MAX_TRIP_TIME G_GINT64_CONSTANT (1000000000000000)

#define FM_ANY_PLACE G_MAXUINT
#define FM_NO_PARTY G_MAXUINT
#define FM_NO_COUNTER G_MAXUINT
#define FM_NO_LIMIT G_MAXINT64

/* The properties that every puzzle has; those under `values` follow, and the individual
 * counters. */
enum
{
  FM_PROPERTY_WEIGHT,
  FM_PROPERTY_TIME,
};

typedef struct
{
  const char *name;
  gint64 value;
} FmParameter;

typedef struct
{
  const char *name;
  const char *unit; /* or NULL */
  guint decimals;
  guint counter; /* whose start the actors' values are, or FM_NO_COUNTER */
} FmProperty;

typedef struct
{
  const char *name;
  const char *plural;
  const char *symbol;
  const char *picture; /* as written, or NULL */
  FmNoun noun;
  GStrv tags;  /* never NULL */
  guint count; /* in one copy of its party, if it has one */
  gboolean rows;
  gint64 *values; /* by property */
  guint start;
  guint goal;         /* or FM_ANY_PLACE */
  gint64 max_trips;   /* or FM_NO_LIMIT */
  guint party;        /* or FM_NO_PARTY */
  const char *path;   /* in the outline, such as "actors/0/members/1" */
  FmMarkSet counters; /* those that each copy has */
} FmActor;

/* Its members are consecutive actors, and it has at least one. */
typedef struct
{
  const char *name;
  guint count;
  guint first_actor;
  guint n_actors;
} FmParty;

typedef enum
{
  FM_VESSEL_BOAT,
  FM_VESSEL_RAFT,
  FM_VESSEL_BRIDGE,
} FmVessel;

typedef struct
{
  const char *name;
  const char *picture; /* as written, or NULL */
  FmVessel vessel;     /* that the picture names; for any other picture, a boat */
  gboolean rowed;
  gint64 seats; /* or FM_NO_LIMIT */
  gint64 min_crew;
  gint64 max_weight;           /* with the weights' decimals, rounded down; or FM_NO_LIMIT */
  FmDecimal stated_max_weight; /* as the file has it, if it does */
  guint start;
  guint goal;        /* or FM_ANY_PLACE */
  FmExpr *trip_time; /* never NULL; it has its own decimals */
  const char *path;  /* in the outline: "boat" or "boats/1" */
} FmBoat;

typedef struct
{
  const char *name;
  const char *picture; /* or NULL */
  const char *unit;    /* or NULL */
  gboolean is_shared;
  guint max;
  guint start;        /* an actor's own is its value of the property */
  FmActorSet holders; /* of an individual counter */
  guint property;     /* likewise */
} FmCounter;

/* One word of a selector: an actor's name, a tag or "everyone". */
typedef struct
{
  const char *name;
  gboolean own;
  FmActorSet actors;
  FmMarkSet marks; /* in place of actors, for a counter or "pilot" */
} FmTerm;

typedef struct
{
  FmTerm *terms;
  guint n_terms;
} FmSelector;

typedef enum
{
  FM_RULE_AWAY_FROM,
  FM_RULE_WITH,
  FM_RULE_FROM_OUTNUMBERING,
  FM_RULE_NEVER,
} FmRuleKind;

/* The sites that a rule holds at. The places are bit masks; `ashore` sets every bit of both. */
typedef struct
{
  gboolean aboard;
  guint8 with_boat;
  guint8 without_boat;
} FmWhere;

typedef struct
{
  /* As written, for sentences. */
  FmRuleKind kind;
  FmSelector keep;
  FmSelector other;
  FmSelector unless;
  const char *never;       /* the expression's text, or NULL */
  const char *says;        /* or NULL */
  const FmExpr *when;      /* part of broken, or NULL */
  const FmExpr *forbidden; /* the rest of broken */
  gboolean is_disabled;    /* then it holds nowhere, and broken is 0 */

  /* As searched. */
  FmWhere where;
  FmExpr *broken;      /* true at a site where the rule is broken */
  gboolean looks_back; /* uses previous(), so the first crossing skips it */
} FmRule;

typedef struct
{
  guint counter;
  gboolean is_relative; /* `by`, and not `to` */
  FmExpr *value;        /* a whole number */
  FmWhere where;
  FmExpr *when;   /* or NULL */
  FmSelector who; /* no terms for everyone */
} FmCounterChange;

/* The cast, cut into the pieces that a state tracks. A group is some copies of a list of members:
 *
 *                                  copies    members
 *   3 lions                        1         lion × 3
 *   3 hikers with max-trips        3         hiker × 1
 *   3 hikers with a counter        3         hiker × 1
 *   3 lions, told apart            3         lion × 1
 *   3 guards with 2 stars each     3         guard × 1, star × 2
 *   the same, told apart           3         guard × 1, star × 1, star × 1
 *
 * Copies of a group are interchangeable unless the puzzle is distinct. Those that a member stands
 * for always are. Actors that do not appear, with a count of 0, have no member. */
typedef struct
{
  guint n_copies; /* at least 1, like n_members */
  guint first_member;
  guint n_members;
  guint party; /* or FM_NO_PARTY */
} FmGroup;

typedef struct
{
  guint actor;
  guint group;
  guint size;
  guint number; /* from 1 where its actor has several members in the group, else 0 */
} FmMember;

typedef enum
{
  FM_OBJECTIVE_CROSSINGS,
  FM_OBJECTIVE_TIME,
} FmObjective;

struct FmPuzzle
{
  FmPhrases *texts; /* owns every string of the puzzle that is not in a GStrv */
  const char *title;
  const char *story;  /* or NULL */
  const char *folder; /* that pictures are relative to, or NULL */
  gboolean distinct;
  FmObjective objective;
  FmSceneryKind scenery;
  guint least_format; /* 2 if the file uses anything that format 1 lacks, else 1 */

  FmBoat boats[FM_MAX_BOATS];
  guint n_boats;
  gboolean lists_boats; /* the file has `boats` */
  gboolean uses_pilot;
  guint cycle;             /* 1 without one */
  const char **turn_names; /* one for each turn of the cycle, or NULL; alike names are one string */

  guint time_decimals;
  gint64 deadline;           /* rounded down; or FM_NO_LIMIT */
  FmDecimal stated_deadline; /* as the file has it, if it does */
  FmExpr *goal;              /* or NULL */
  FmExpr *most;              /* or NULL; a score has its decimals */

  FmParameter *parameters;
  guint n_parameters;
  GStrv places;
  guint n_places;
  guint8 routes[FM_MAX_PLACES]; /* for each place, a bit mask of those that a route leads to */
  gint64 route_times[FM_MAX_PLACES][FM_MAX_PLACES]; /* from, to */
  FmProperty *properties;
  guint n_properties;
  FmActor *actors;
  guint n_actors;
  FmParty *parties;
  guint n_parties;
  FmRule *rules;
  guint n_rules;
  FmCounter counters[FM_MAX_COUNTERS];
  guint n_counters;
  FmCounterChange *changes;
  guint n_changes;
  FmExpr **remembered; /* what stands inside each different previous() */
  guint n_remembered;

  /* Made from the above by fm_cast_build(). */
  FmGroup *groups;
  guint n_groups;
  FmMember *members;
  guint n_members;
  FmTraits traits;
  gboolean needs_census;    /* a site must know more than how many of each actor are there */
  gboolean needs_durations; /* they bear on what is lawful or best */

  /* The reader's own: what it knew of the names, for reading an expression later. */
  gpointer reader;
  GDestroyNotify free_reader;
};

/* An empty puzzle to fill in. It frees the arrays and the expressions that its fields hold. */
FmPuzzle *fm_puzzle_alloc (void);
/* A copy of @text, which may be NULL, that lasts as long as the puzzle. */
const char *fm_puzzle_keep (FmPuzzle *self, const char *text);
FmPuzzle *fm_puzzle_ref (FmPuzzle *self);
void fm_puzzle_unref (FmPuzzle *self);

/* Every node of its expressions; those of the trip times only if @with_time. */
GPtrArray *fm_puzzle_list_nodes (const FmPuzzle *self, gboolean with_time);

/* Those who may come to have one of the @marks. */
FmActorSet fm_puzzle_get_bearers (const FmPuzzle *self, FmMarkSet marks);

/* Whether a state holds more of each copy than its place, so that a move numbers the copies. */
static inline gboolean
fm_actor_has_memory (const FmActor *self)
{
  return self->max_trips != FM_NO_LIMIT || self->counters != 0;
}

static inline gboolean
fm_puzzle_has_route (const FmPuzzle *self, guint from, guint to)
{
  return (self->routes[from] >> to & 1) != 0;
}

static inline gboolean
fm_puzzle_has_traits (const FmPuzzle *self, FmTraits traits)
{
  return (self->traits & traits) == traits;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmPuzzle, fm_puzzle_unref)

G_END_DECLS
