/* Lists the crews that a crossing may mean. Each noun phrase multiplies them by its choices, which
 * depend on who is at the boat and who last crossed, and on no rule. */

#include "fm-branch.h"

#include "fm-cast.h"

typedef struct
{
  const FmAnswer *answer;
  const FmPuzzle *puzzle;
  const FmState *state;
  const FmMove *last;
  guint place;      /* of the boat; FM_ANY_PLACE if that could be either of two */
  GPtrArray *crews; /* of FmCrossing */
  gboolean takes_suffix_as_count;
} Lister;

static FmCrossing *
copy_crossing (const FmCrossing *crossing)
{
  FmCrossing *copy = g_memdup2 (crossing, sizeof *crossing);

  copy->crew = crossing->crew != NULL ? g_array_copy (crossing->crew) : fm_mentions_new ();
  return copy;
}

static GPtrArray *
new_crews (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) fm_crossing_free);
}

static void
add_to_all (Lister *self, FmMention mention)
{
  for (guint i = 0; i < self->crews->len; i++)
    g_array_append_val (((FmCrossing *) self->crews->pdata[i])->crew, mention);
}

static guint64
count_from (const GArray *pool, guint first)
{
  guint64 size = 0;

  for (guint i = first; i < pool->len; i++)
    size += fm_mentions_get (pool, i)->count;
  return size;
}

/* Adds to @crews each way to give @crew @wanted more, out of @pool from its mention @first on. */
static void
choose (GPtrArray *crews, FmCrossing *crew, const GArray *pool, guint first, guint64 wanted)
{
  if (wanted == 0)
    g_ptr_array_add (crews, copy_crossing (crew));
  for (guint i = first; i < pool->len && wanted > 0 && crews->len <= FM_MAX_BRANCHES; i++)
    {
      FmMention mention = *fm_mentions_get (pool, i);
      const guint64 rest = count_from (pool, i + 1);

      for (mention.count = MIN (mention.count, wanted);
           mention.count > 0 && mention.count + rest >= wanted && crews->len <= FM_MAX_BRANCHES;
           mention.count--)
        {
          g_array_append_val (crew->crew, mention);
          choose (crews, crew, pool, i + 1, wanted - mention.count);
          g_array_set_size (crew->crew, crew->crew->len - 1);
        }
    }
}

static void
add_choices (Lister *self, const GArray *pool, guint64 wanted, gboolean is_optional)
{
  g_autoptr (GPtrArray) before = self->crews;

  self->crews = new_crews ();
  for (guint i = 0; i < before->len; i++)
    {
      if (is_optional)
        g_ptr_array_add (self->crews, copy_crossing (before->pdata[i]));
      choose (self->crews, before->pdata[i], pool, 0, wanted);
    }
}

static GArray *
list_pool (const Lister *self, FmWhoKind kind, FmActorSet among)
{
  GArray *pool = fm_mentions_new ();

  if (kind == FM_WHO_ABOARD && self->last != NULL && self->last->n_seats <= FM_MAX_ACTORS)
    {
      for (guint i = 0; i < self->last->n_seats; i++)
        {
          const FmMention mention = fm_mention_for_seat (self->puzzle, &self->last->seats[i]);

          if (fm_actor_set_has (among, mention.actor))
            g_array_append_val (pool, mention);
        }
      return pool;
    }
  for (guint actor = 0; fm_actor_set_pop (&among, &actor);)
    {
      const FmMention mention = {
        actor, kind == FM_WHO_EITHER ? 1 : fm_state_count (self->state, actor, self->place),
        .trips = FM_TRIPS_UNSAID
      };

      g_array_append_val (pool, mention);
    }
  return pool;
}

static gboolean
add_vague (Lister *self, const FmWho *who, GError **error)
{
  const guint sole_rower = self->answer->lexicon->sole_rower;
  FmActorSet rower = { 0 };

  if (self->place == FM_ANY_PLACE && who->kind != FM_WHO_EITHER
      && (who->kind != FM_WHO_ABOARD || self->last == NULL || self->last->n_seats > FM_MAX_ACTORS))
    return FM_REFUSE (error, "it is unclear who is meant; write the name, or say which boat goes");
  if (sole_rower != FM_NO_ACTOR && !who->is_subject && who->kind != FM_WHO_EITHER)
    fm_actor_set_add (&rower, sole_rower);

  g_autoptr (GArray) pool = list_pool (self, who->kind, fm_actor_set_subtract (who->among, rower));
  if (who->mention.count == FM_SOME && count_from (pool, 0) != 2)
    return FM_REFUSE (error, "say how many go");
  add_choices (self, pool, who->mention.count == FM_SOME ? 2 : who->mention.count,
               who->is_optional != 0);
  return self->crews->len > 0 || FM_REFUSE (error, "it is unclear who is meant; write the name");
}

static gboolean
add_named (Lister *self, const FmWho *who, GError **error)
{
  FmMention mention = who->mention;
  const guint64 n_cast = fm_cast_count (self->puzzle, mention.actor);

  if (mention.count >= FM_ALL)
    {
      const gboolean is_placed = self->place != FM_ANY_PLACE;
      const guint64 n_there =
          is_placed ? fm_state_count (self->state, mention.actor, self->place) : 0;

      if ((mention.count == FM_SOME || !is_placed) && n_cast > 2 && n_there != 2)
        return FM_REFUSE (error, "say how many %s go", self->puzzle->actors[mention.actor].plural);
      mention.count = n_cast <= 2 || n_there == 0 ? n_cast : n_there;
    }
  if (who->has_suffix && self->takes_suffix_as_count)
    mention.count = who->suffix;
  else if (who->has_suffix && who->suffix > n_cast)
    return FM_REFUSE (error, "the %s have no numbers, and a count goes before the name",
                      self->puzzle->actors[mention.actor].plural);
  if (!who->is_optional)
    {
      add_to_all (self, mention);
      return TRUE;
    }

  g_autoptr (GArray) pool = g_array_append_val (fm_mentions_new (), mention);
  add_choices (self, pool, mention.count, TRUE);
  return TRUE;
}

static gboolean
add_who (Lister *self, const FmWho *who, GError **error)
{
  if (who->kind == FM_WHO_NAMED)
    return add_named (self, who, error);
  if (who->kind != FM_WHO_PARTY)
    return add_vague (self, who, error);

  for (guint i = 0; i < self->crews->len; i++)
    {
      FmCrossing *crew = self->crews->pdata[i];

      if (crew->n_copies > 0 && crew->party != who->mention.actor)
        return FM_REFUSE (error, "name the members of the %s",
                          self->puzzle->parties[who->mention.actor].name);
      crew->party = who->mention.actor;
      crew->n_copies += who->mention.count;
    }
  return TRUE;
}

/* "lion, lion" is two lions, but "2 lions, 1 lion" and "man, goat, man" are no single crew. */
static gboolean
check_repeats (const Lister *self, const FmClaim *claim, GError **error)
{
  FmActorSet named = { 0 };
  FmActorSet counted = { 0 };
  guint pilot = claim->course.pilot.actor;

  for (guint i = 0; i < claim->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self->answer, claim, i);
      const guint actor = who->mention.actor;

      if (who->kind != FM_WHO_NAMED || who->mention.first > 0 || who->is_optional)
        continue;
      /* The pilot may stand apart from the others of its kind. */
      if (pilot == actor + 1 && who->mention.count == 1 && fm_cast_count (self->puzzle, actor) > 1)
        {
          pilot = 0;
          continue;
        }
      if (fm_actor_set_has (counted, actor)
          || (fm_actor_set_has (named, actor) && who->mention.count > 1))
        return FM_REFUSE (error, "this looks like several crossings; give each a line of its own");
      fm_actor_set_add (
          who->mention.count > 1 || fm_cast_count (self->puzzle, actor) == 1 ? &counted : &named,
          actor);
    }
  return TRUE;
}

static gboolean
add_rower (Lister *self, FmRower rower, GError **error)
{
  const FmLexicon *lexicon = self->answer->lexicon;
  const FmWho who = { { lexicon->sole_rower, 1, .trips = FM_TRIPS_UNSAID },
                      lexicon->rowers,
                      .kind = lexicon->sole_rower != FM_NO_ACTOR ? FM_WHO_NAMED : FM_WHO_PRESENT,
                      .is_optional = rower == FM_ROWER_PERHAPS };

  return rower == FM_ROWER_NONE || add_who (self, &who, error);
}

static gboolean
add_people (Lister *self, const FmClaim *claim, FmActorSet *aboard, GError **error)
{
  for (guint i = 0; i < claim->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self->answer, claim, i);

      if (!(who->kind == FM_WHO_NAMED && fm_actor_set_has (*aboard, who->mention.actor))
          && !add_who (self, who, error))
        return FALSE;
      if (self->crews->len > FM_MAX_BRANCHES)
        return FM_REFUSE (error, "it could mean too many things; write the names");
    }
  *aboard = fm_actor_set_union (*aboard, fm_answer_get_actors (self->answer, claim));
  return TRUE;
}

static gboolean
add_crew (Lister *self, const FmClaim *claim, const FmClaim *cargo, GError **error)
{
  FmActorSet aboard = { 0 };

  if (cargo != NULL && !fm_answer_names_crew (self->answer, claim))
    claim = g_steal_pointer (&cargo);
  if (!check_repeats (self, claim, error) || !add_people (self, claim, &aboard, error)
      || (cargo != NULL && !add_people (self, cargo, &aboard, error)))
    return FALSE;
  return !fm_actor_set_is_empty (fm_actor_set_intersect (aboard, self->answer->lexicon->rowers))
         || add_rower (self, claim->rower, error);
}

/* In "father and son 2", where not everybody has a number, it is no count. */
static gboolean
may_count (const FmAnswer *answer, const FmClaim *claim)
{
  gboolean has_suffix = FALSE;

  for (guint i = 0; i < claim->n_who && answer->suffix == FM_SUFFIX_UNSURE; i++)
    {
      const FmWho *who = fm_answer_get_who (answer, claim, i);

      if (!who->has_suffix)
        return FALSE;
      has_suffix |= who->suffix > 1;
    }
  return has_suffix || answer->suffix == FM_SUFFIX_COUNT;
}

static guint
find_place (const FmCrossing *course, const FmState *state)
{
  if (course->boat > 0)
    return state->boats[course->boat - 1];
  for (guint i = 1; i < state->puzzle->n_boats; i++)
    if (state->boats[i] != state->boats[0])
      return course->from;
  return state->boats[0];
}

GPtrArray *
fm_list_crews (const FmAnswer *answer, const FmClaim *claim, const FmClaim *cargo,
               const FmState *state, const FmMove *last, GError **error)
{
  g_autoptr (GPtrArray) all = new_crews ();
  FmCrossing course = claim->course;

  if (cargo != NULL && course.boat == 0)
    course.boat = cargo->course.boat;
  for (int as_count = answer->suffix == FM_SUFFIX_COUNT; as_count <= may_count (answer, claim);
       as_count++)
    {
      Lister self = { answer,       answer->puzzle, state, last, find_place (&course, state),
                      new_crews (), as_count };

      g_ptr_array_add (self.crews, copy_crossing (&course));
      if (!add_crew (&self, claim, cargo, error))
        {
          g_ptr_array_unref (self.crews);
          return NULL;
        }
      g_ptr_array_extend_and_steal (all, self.crews);
    }
  for (guint i = 0; i < all->len; i++)
    fm_mentions_tidy (((FmCrossing *) all->pdata[i])->crew);
  return g_steal_pointer (&all);
}
