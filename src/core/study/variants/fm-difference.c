#include "fm-difference.h"

#include "fm-change.h"
#include "fm-field.h"
#include "fm-sentences.h"

typedef struct
{
  const FmVariants *old_variant;
  const FmVariants *new_variant;
  const FmPuzzle *old;
  const FmPuzzle *new;
  GPtrArray *lines;
} Comparison;

G_GNUC_PRINTF (2, 3)
static void
say (Comparison *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *clause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (self->lines, fm_english_sentence (clause));
}

/* Takes @change, whose words are those that Improve and Find Out Why use. */
static void
say_change (Comparison *self, FmChange *change)
{
  say (self, "%s", change->condition);
  fm_change_unref (change);
}

const FmActor *
fm_difference_find_actor (const FmPuzzle *puzzle, const char *name)
{
  for (guint i = 0; i < puzzle->n_actors; i++)
    if (puzzle->actors[i].count > 0 && g_str_equal (puzzle->actors[i].name, name))
      return &puzzle->actors[i];
  return NULL;
}

guint64
fm_difference_count (const FmPuzzle *puzzle, const FmActor *actor)
{
  return (guint64) actor->count
         * (actor->party != FM_NO_PARTY ? puzzle->parties[actor->party].count : 1);
}

static gboolean
is_same_place (const Comparison *self, guint old, guint new)
{
  if (old == FM_ANY_PLACE || new == FM_ANY_PLACE)
    return old == new;
  return g_str_equal (self->old->places[old], self->new->places[new]);
}

static FmDecimal
find_value (const FmPuzzle *puzzle, const FmActor *actor, const char *name)
{
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (g_str_equal (puzzle->properties[i].name, name))
      return (FmDecimal){ actor->values[i], puzzle->properties[i].decimals };
  return (FmDecimal){ 0 };
}

static void
compare_values (Comparison *self, const FmActor *old, const FmActor *new, const char *who)
{
  for (guint i = 0; i < self->new->n_properties; i++)
    {
      const char *name = self->new->properties[i].name;

      if (fm_decimal_compare (find_value (self->old, old, name), find_value (self->new, new, name))
          != 0)
        {
          g_autofree char *amount = fm_say_amount (self->new, i, new->values[i]);

          say (self, "With %s %s of %s for %s", fm_english_article (name), name, amount, who);
        }
    }
}

static void
compare_ends (Comparison *self, const FmActor *old, const FmActor *new, const char *who)
{
  g_autofree char *start = fm_say_at (self->new, new->start);
  g_autofree char *goal =
      new->goal != FM_ANY_PLACE ? fm_say_at (self->new, new->goal) : g_strdup ("anywhere");

  if (!is_same_place (self, old->start, new->start))
    say (self, "With %s starting %s", who, start);
  if (!is_same_place (self, old->goal, new->goal))
    say (self, "With %s ending %s", who, goal);
}

static void
compare_actor (Comparison *self, guint index)
{
  const FmActor *new = &self->new->actors[index];
  const FmActor *old = fm_difference_find_actor (self->old, new->name);
  const guint64 count = fm_difference_count (self->new, new);
  g_autofree char *who = fm_say_object (self->new, index);
  g_autofree char *counted = fm_say_count (self->new, index, count);
  g_autofree char *row = fm_say_row (self->new);

  if (old == NULL || fm_difference_count (self->old, old) != count)
    say (self, "With %s", old == NULL && count == 1 ? who : counted);
  if (old == NULL)
    return;
  if (old->rows != new->rows)
    say (self, "With %s %s to %s", who, new->rows ? "able" : "unable", row);
  compare_values (self, old, new, who);
  compare_ends (self, old, new, who);
  if (old->max_trips != new->max_trips &&new->max_trips == FM_NO_LIMIT)
    say (self, "With any number of trips for %s", who);
  else if (old->max_trips != new->max_trips)
    say (self, "With at most %" G_GINT64_FORMAT " trip%s for %s", new->max_trips,
         fm_english_s (new->max_trips), who);
}

static void
compare_cast (Comparison *self)
{
  for (guint i = 0; i < self->new->n_actors; i++)
    if (self->new->actors[i].count > 0)
      compare_actor (self, i);
  for (guint i = 0; i < self->old->n_actors; i++)
    if (self->old->actors[i].count > 0
        && fm_difference_find_actor (self->new, self->old->actors[i].name) == NULL)
      {
        g_autofree char *who = fm_say_object (self->old, i);

        say (self, "Without %s", who);
      }
}

static gboolean
is_same_limit (gint64 old, FmDecimal old_stated, gint64 new, FmDecimal new_stated)
{
  if (old == FM_NO_LIMIT || new == FM_NO_LIMIT)
    return old == new;
  return fm_decimal_compare (old_stated, new_stated) == 0;
}

static gboolean
is_same_text (const Comparison *self, const char *old_path, const char *new_path)
{
  g_autofree char *old = fm_field_get_text (self->old_variant->outline, old_path);
  g_autofree char *new = fm_field_get_text (self->new_variant->outline, new_path);

  return g_strcmp0 (old, new) == 0;
}

static void
compare_boat (Comparison *self, const FmBoat *old, guint index)
{
  const FmBoat *new = &self->new->boats[index];
  g_autofree char *old_time = g_strconcat (old->path, "/trip-time", NULL);
  g_autofree char *new_time = g_strconcat (new->path, "/trip-time", NULL);

  if (old->seats != new->seats &&new->seats == FM_NO_LIMIT)
    say (self, "With room for everybody");
  else if (old->seats != new->seats)
    say_change (self, fm_change_new_seats (self->new_variant, index, new->seats));
  if (new->max_weight == FM_NO_LIMIT && old->max_weight != FM_NO_LIMIT)
    say (self, "Without the weight limit");
  else if (!is_same_limit (old->max_weight, old->stated_max_weight, new->max_weight,
                           new->stated_max_weight))
    say_change (self, fm_change_new_max_weight (self->new_variant, index, new->max_weight));
  if (old->min_crew != new->min_crew)
    say (self, "With crews of at least %" G_GINT64_FORMAT, new->min_crew);
  if (old->rowed != new->rowed)
    say (self, "With “%s” needing %s to work it", new->name, new->rowed ? "somebody" : "nobody");
  if (!is_same_place (self, old->start, new->start) || !is_same_place (self, old->goal, new->goal))
    say (self, "With “%s” starting or ending elsewhere", new->name);
  if (!is_same_text (self, old_time, new_time))
    say (self, "With another time for a trip");
}

/* The only boat of each is the same one, whatever it is called. */
static const FmBoat *
find_boat (const FmPuzzle *puzzle, const FmPuzzle *owner, guint index)
{
  for (guint i = 0; i < puzzle->n_boats; i++)
    if (g_str_equal (puzzle->boats[i].name, owner->boats[index].name))
      return &puzzle->boats[i];
  return puzzle->n_boats == 1 && owner->n_boats == 1 ? &puzzle->boats[0] : NULL;
}

static void
compare_boats (Comparison *self)
{
  for (guint i = 0; i < self->new->n_boats; i++)
    if (find_boat (self->old, self->new, i) != NULL)
      compare_boat (self, find_boat (self->old, self->new, i), i);
    else
      say (self, "With “%s” to cross in", self->new->boats[i].name);
  for (guint i = 0; i < self->old->n_boats; i++)
    if (find_boat (self->new, self->old, i) == NULL)
      say (self, "Without “%s”", self->old->boats[i].name);
  if (self->old->cycle != self->new->cycle)
    say (self, "With a round of %u turn%s", self->new->cycle, fm_english_s (self->new->cycle));
}

/* Lists what identifies each thing and its words, by turns. */
typedef void (*ListFunc) (const FmVariants *variant, GPtrArray *list);

static void
list_places (const FmVariants *variant, GPtrArray *list)
{
  const FmPuzzle *puzzle = variant->query->puzzle;

  for (guint i = 0; i < puzzle->n_places; i++)
    {
      g_ptr_array_add (list, g_strdup (puzzle->places[i]));
      g_ptr_array_add (list, fm_say_place (puzzle, i));
    }
}

/* By what is written, since a rule's sentence also changes with the cast. */
static char *
identify_record (const FmVariants *variant, const char *list, guint index, const FmSection *section)
{
  g_autofree char *path = g_strdup_printf ("%s/%u", list, index);
  const FmNode *record = fm_field_find (variant->outline, path);
  GString *identity = g_string_new (NULL);

  for (const FmKey *key = section->keys; key < section->keys + section->n_keys; key++)
    if (key->type != FM_VALUE_PROSE && key->type != FM_VALUE_BOOLEAN)
      {
        g_auto (GStrv) words = fm_node_get_words (fm_node_lookup (record, key->name));

        for (char **word = words; *word != NULL; word++)
          g_string_append_printf (identity, "%s: %s\n", key->name, *word);
      }
  return g_string_free (identity, FALSE);
}

static void
list_rules (const FmVariants *variant, GPtrArray *list)
{
  const FmPuzzle *puzzle = variant->query->puzzle;

  for (guint i = 0; i < puzzle->n_rules; i++)
    if (!puzzle->rules[i].is_disabled)
      {
        g_ptr_array_add (list, identify_record (variant, "rules", i, &fm_rule_section));
        g_ptr_array_add (list, fm_say_rule (puzzle, i));
      }
  for (guint i = 0; i < puzzle->n_changes; i++)
    {
      g_ptr_array_add (list, identify_record (variant, "changes", i, &fm_change_section));
      g_ptr_array_add (list, fm_say_change (puzzle, i));
    }
}

static void
list_counters (const FmVariants *variant, GPtrArray *list)
{
  const FmPuzzle *puzzle = variant->query->puzzle;

  for (guint i = 0; i < puzzle->n_counters; i++)
    {
      g_ptr_array_add (list, g_strdup (puzzle->counters[i].name));
      g_ptr_array_add (list, g_strdup_printf ("“%s”", puzzle->counters[i].name));
    }
}

static void
say_missing (Comparison *self, const char *lead, const GPtrArray *items, GPtrArray *from)
{
  for (guint i = 0; i < items->len; i += 2)
    if (!g_ptr_array_find_with_equal_func (from, items->pdata[i], g_str_equal, NULL)
        && !g_ptr_array_find_with_equal_func (from, items->pdata[i + 1], g_str_equal, NULL))
      say (self, "%s %s", lead, (const char *) items->pdata[i + 1]);
}

static void
compare_lists (Comparison *self, ListFunc list, const char *gained, const char *lost)
{
  g_autoptr (GPtrArray) old = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) new = g_ptr_array_new_with_free_func (g_free);

  list (self->old_variant, old);
  list (self->new_variant, new);
  say_missing (self, gained, new, old);
  say_missing (self, lost, old, new);
}

static void
compare_parameters (Comparison *self)
{
  for (guint i = 0; i < self->new->n_parameters; i++)
    for (guint j = 0; j < self->old->n_parameters; j++)
      {
        const FmParameter *new = &self->new->parameters[i];
        const FmParameter *old = &self->old->parameters[j];

        if (g_str_equal (old->name, new->name) && old->value != new->value)
          say (self, "With %s = %" G_GINT64_FORMAT, new->name, new->value);
      }
}

static void
compare_routes (Comparison *self)
{
  gboolean is_same = memcmp (self->old->routes, self->new->routes, sizeof self->old->routes) == 0;

  for (guint from = 0; from < self->new->n_places; from++)
    for (guint to = 0; to < self->new->n_places; to++)
      is_same &= fm_decimal_compare (
                     (FmDecimal){ self->old->route_times[from][to], self->old->time_decimals },
                     (FmDecimal){ self->new->route_times[from][to], self->new->time_decimals })
                 == 0;
  if (!is_same && self->old->n_places == self->new->n_places)
    say (self, "With other routes");
}

static void
compare_counter (Comparison *self, const FmCounter *old, guint index)
{
  const FmCounter *new = &self->new->counters[index];

  if (old->max != new->max)
    say_change (self, fm_change_new_counter_size (self->new_variant, index, new->max));
  if (old->start != new->start && (old->start != old->max || new->start != new->max))
    say_change (self, fm_change_new_counter_start (self->new_variant, index, new->start));
}

static void
compare_counters (Comparison *self)
{
  compare_lists (self, list_counters, "With the counter", "Without the counter");
  for (guint i = 0; i < self->new->n_counters; i++)
    for (guint j = 0; j < self->old->n_counters; j++)
      if (g_str_equal (self->old->counters[j].name, self->new->counters[i].name))
        compare_counter (self, &self->old->counters[j], i);
}

static void
compare_aims (Comparison *self)
{
  const FmPuzzle *old = self->old;
  const FmPuzzle *new = self->new;

  if (new->deadline == FM_NO_LIMIT && old->deadline != FM_NO_LIMIT)
    say (self, "Without the deadline");
  else if (!is_same_limit (old->deadline, old->stated_deadline, new->deadline,
                           new->stated_deadline))
    {
      g_autofree char *time = fm_say_time (new, new->deadline);

      say (self, "With a deadline of %s", time);
    }
  if (old->objective != new->objective)
    say (self, "For the %s",
         new->objective == FM_OBJECTIVE_TIME ? "least time" : "fewest crossings");
  if (!is_same_text (self, "goal", "goal"))
    say (self, "With another goal");
  if (!is_same_text (self, "most", "most"))
    say (self, "With another score");
}

GStrv
fm_difference_say (const FmVariants *before, const FmVariants *after)
{
  Comparison self = { before, after, before->query->puzzle, after->query->puzzle,
                      g_ptr_array_new () };

  compare_cast (&self);
  compare_boats (&self);
  compare_lists (&self, list_places, "With", "Without");
  compare_routes (&self);
  compare_counters (&self);
  compare_aims (&self);
  compare_parameters (&self);
  compare_lists (&self, list_rules, "New:", "Dropped:");
  g_ptr_array_add (self.lines, NULL);
  return (GStrv) g_ptr_array_free (self.lines, FALSE);
}
