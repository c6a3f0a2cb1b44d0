#include "fm-change.h"

#include "fm-edit-names.h"
#include "fm-field.h"
#include "fm-ref-counted.h"
#include "fm-sentences.h"

FmChange *
fm_change_new (FmChangeKind kind, const char *path, GVariant *value, char *condition)
{
  FmChange *self = g_atomic_rc_box_new0 (FmChange);

  self->kind = kind;
  self->condition = condition;
  self->paths = g_strdupv ((char *[]){ (char *) path, NULL });
  self->value = value != NULL ? g_variant_ref_sink (value) : NULL;
  return self;
}

GVariant *
fm_change_write_number (FmDecimal number)
{
  const gint64 one = fm_decimal_get_one (number.decimals);

  if (number.scaled % one == 0)
    return g_variant_new_int64 (number.scaled / one);
  return g_variant_new_take_string (fm_decimal_format (number.scaled, number.decimals));
}

/* A parameter is whole. */
static FmChange *
new_constants (const FmVariants *variants, FmChangeKind kind, const char *const *paths,
               FmDecimal number, char *condition)
{
  FmChange *self = fm_change_new (kind, paths[0], fm_change_write_number (number), condition);

  self->number = number;
  if (g_variant_is_of_type (self->value, G_VARIANT_TYPE_INT64))
    {
      g_strfreev (self->paths);
      self->paths = fm_variants_find_sources (variants, paths);
    }
  return self;
}

FmChange *
fm_change_new_constant (const FmVariants *variants, FmChangeKind kind, const char *path,
                        FmDecimal number, char *condition)
{
  return new_constants (variants, kind, (const char *[]){ path, NULL }, number, condition);
}

static void
clear (FmChange *self)
{
  g_free (self->condition);
  g_strfreev (self->paths);
  g_clear_pointer (&self->value, g_variant_unref);
  g_free (self->name);
}

FM_DEFINE_REF_COUNTED (FmChange, fm_change, clear)

/* @words lack the boat, which is named where there are several. */
static FmChange *
new_for_boat (const FmVariants *variants, FmChangeKind kind, guint index, FmDecimal size,
              const char *words)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const FmBoat *boat = &puzzle->boats[index];
  g_autofree char *path =
      g_strconcat (boat->path, kind == FM_CHANGE_SEATS ? "/seats" : "/max-weight", NULL);
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  const char *whose =
      puzzle->n_boats > 1 ? fm_noun_new (phrases, boat->name, NULL, 1, 0).only : NULL;
  FmChange *self = fm_change_new_constant (
      variants, kind, path, size,
      g_strconcat ("With ", words, whose != NULL ? " for " : NULL, whose, NULL));

  self->name = puzzle->lists_boats ? g_strdup (boat->name) : NULL;
  return self;
}

FmChange *
fm_change_new_seats (const FmVariants *variants, guint index, gint64 size)
{
  g_autofree char *words =
      variants->query->puzzle->boats[index].vessel == FM_VESSEL_BRIDGE
          ? g_strdup_printf ("%" G_GINT64_FORMAT " at a time", size)
          : g_strdup_printf ("%" G_GINT64_FORMAT " seat%s", size, fm_english_s (size));

  return new_for_boat (variants, FM_CHANGE_SEATS, index, (FmDecimal){ size, 0 }, words);
}

FmChange *
fm_change_new_max_weight (const FmVariants *variants, guint index, gint64 size)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const FmDecimal limit = { size, puzzle->properties[FM_PROPERTY_WEIGHT].decimals };
  g_autofree char *weight = fm_say_amount (puzzle, FM_PROPERTY_WEIGHT, size);
  g_autofree char *words = g_strconcat ("a weight limit of ", weight, NULL);

  return new_for_boat (variants, FM_CHANGE_MAX_WEIGHT, index, limit, words);
}

FmChange *
fm_change_new_deadline (const FmVariants *variants, guint index, gint64 size)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const FmDecimal deadline = { size, fm_change_get_deadline_decimals (puzzle) };
  g_autofree char *time =
      fm_say_time (puzzle, fm_decimal_rescale (deadline, puzzle->time_decimals));

  return fm_change_new_constant (variants, FM_CHANGE_DEADLINE, "deadline", deadline,
                                 g_strconcat ("With a deadline of ", time, NULL));
}

static FmChange *
new_for_counter (const FmVariants *variants, guint index, const char *const *paths, gint64 size,
                 const char *words)
{
  const FmCounter *counter = &variants->query->puzzle->counters[index];
  FmChange *self = new_constants (
      variants, FM_CHANGE_COUNTER, paths, (FmDecimal){ size, 0 },
      g_strdup_printf ("With “%s” %s %" G_GINT64_FORMAT, counter->name, words, size));

  self->name = g_strdup (counter->name);
  return self;
}

FmChange *
fm_change_new_counter_size (const FmVariants *variants, guint index, gint64 size)
{
  g_auto (GStrv) paths = fm_variants_list_counter_paths (variants->query->puzzle, index);

  return new_for_counter (variants, index, (const char *const *) paths, size,
                          paths[1] != NULL ? "full at" : "going up to");
}

FmChange *
fm_change_new_counter_start (const FmVariants *variants, guint index, gint64 size)
{
  g_autofree char *path = g_strdup_printf ("counters/%u/start", index);

  return new_for_counter (variants, index, (const char *[]){ path, NULL }, size, "starting at");
}

FmChange *
fm_change_new_rower (const FmVariants *variants, guint actor)
{
  const FmActor *rower = &variants->query->puzzle->actors[actor];
  g_autofree char *path = g_strconcat (rower->path, "/rows", NULL);
  g_autofree char *who = fm_say_object (variants->query->puzzle, actor);
  g_autofree char *row = fm_say_row (variants->query->puzzle);
  FmChange *self = fm_change_new (
      FM_CHANGE_ROWER, path, g_variant_new_boolean (!rower->rows),
      g_strdup_printf ("With %s %s to %s", who, rower->rows ? "unable" : "able", row));

  self->name = g_strdup (rower->name);
  return self;
}

FmChange *
fm_change_new_for_rule (const FmVariants *variants, guint rule)
{
  const gboolean is_off = variants->query->puzzle->rules[rule].is_disabled;
  g_autofree char *path = g_strdup_printf ("rules/%u%s", rule, is_off ? "/enabled" : "");
  FmChange *self = is_off
                       ? fm_change_new (FM_CHANGE_ENABLE_RULE, path, g_variant_new_boolean (TRUE),
                                        g_strdup_printf ("With rule %u switched on", rule + 1))
                       : fm_change_new (FM_CHANGE_DROP_RULE, path, NULL,
                                        g_strdup_printf ("Without rule %u", rule + 1));

  self->number.scaled = rule + 1;
  return self;
}

/* @only names it where there is just one. */
static FmChange *
new_count (const FmVariants *variants, const char *path, const char *name, const char *only,
           guint count, int step)
{
  g_autofree char *counted = fm_english_is_mass (name) ? fm_english_plural (name) : g_strdup (name);
  g_autofree char *noun = fm_english_singular (counted);
  char *condition = NULL;

  if (step > 0)
    condition = g_strdup_printf ("With one more %s", noun);
  else if (count == 1)
    condition = g_strdup_printf ("With %s left at home", only);
  else
    condition = g_strdup_printf ("With one %s left at home", noun);

  FmChange *self =
      fm_change_new_constant (variants, step > 0 ? FM_CHANGE_MORE : FM_CHANGE_FEWER, path,
                              (FmDecimal){ (gint64) count + step, 0 }, condition);
  self->name = g_strdup (name);
  return self;
}

FmChange *
fm_change_new_count (const FmVariants *variants, guint actor, int step)
{
  const FmActor *counted = &variants->query->puzzle->actors[actor];
  g_autofree char *path = g_strconcat (counted->path, "/count", NULL);
  g_autofree char *only = fm_say_object (variants->query->puzzle, actor);

  return new_count (variants, path, counted->name, only, counted->count, step);
}

FmChange *
fm_change_new_party_count (const FmVariants *variants, guint party, int step)
{
  const FmParty *counted = &variants->query->puzzle->parties[party];
  g_autofree char *path = fm_variants_get_party_path (variants->query->puzzle, party);
  g_autofree char *only = g_strconcat ("the ", counted->name, NULL);

  return new_count (variants, path, counted->name, only, counted->count, step);
}

static const char *
name_island (const FmPuzzle *puzzle)
{
  return puzzle->scenery == FM_SCENERY_RIVER || puzzle->scenery == FM_SCENERY_SEA ? "island"
                                                                                  : "halfway stop";
}

FmChange *
fm_change_new_island (const FmVariants *variants, gboolean is_in_the_way)
{
  const FmPuzzle *puzzle = variants->query->puzzle;
  const char *name = name_island (puzzle);

  return fm_change_new (
      FM_CHANGE_ISLAND, "places", g_variant_new_boolean (is_in_the_way),
      g_strdup_printf ("With %s %s%s",
                       puzzle->n_places == 2 ? fm_english_article (name) : "one more", name,
                       is_in_the_way ? " where every trip starts or ends" : ""));
}

static void
add_route (FmEdit *edit, const char *from, const char *to)
{
  fm_edit_append (edit, "routes", g_variant_new_parsed ("[%s, %s]", from, to));
}

static void
add_island (FmEdit *edit, const FmPuzzle *puzzle, gboolean is_in_the_way)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));
  g_autofree char *island = fm_name_index_invent (names, FM_KIND_PLACE, name_island (puzzle));
  const gboolean has_routes =
      !fm_node_is_absent (fm_field_find (fm_edit_get_outline (edit), "routes"));

  fm_edit_declare_places (edit);
  fm_edit_append (edit, "places", g_variant_new_string (island));
  fm_edit_move (edit, "places", puzzle->n_places, puzzle->n_places - 1);
  if (is_in_the_way)
    fm_edit_remove (edit, "routes");
  for (guint place = 0; place < puzzle->n_places && (has_routes || is_in_the_way); place++)
    if (place + 1 < puzzle->n_places)
      add_route (edit, puzzle->places[place], island);
    else
      add_route (edit, island, puzzle->places[place]);
}

static void
apply (const FmChange *self, const FmPuzzle *puzzle, FmEdit *edit)
{
  if (self->kind == FM_CHANGE_ISLAND)
    add_island (edit, puzzle, g_variant_get_boolean (self->value));
  else if (self->kind == FM_CHANGE_ADD_ACTOR || self->kind == FM_CHANGE_ADD_RULE)
    fm_edit_append (edit, self->paths[0], self->value);
  else if (self->value != NULL)
    for (char **path = self->paths; *path != NULL; path++)
      fm_edit_set (edit, *path, self->value);
}

/* A removal renumbers what follows it, so those come last and from the end. An actor takes rules
 * along, and so comes last of all. */
FmEdit *
fm_changes_make_edit (FmChange *const *changes, guint n_changes, const FmVariants *variants)
{
  FmEdit *edit = fm_edit_new (variants->outline);

  for (guint i = 0; i < n_changes; i++)
    apply (changes[i], variants->query->puzzle, edit);
  for (guint i = n_changes; i-- > 0;)
    if (changes[i]->kind == FM_CHANGE_DROP_RULE)
      fm_edit_remove (edit, changes[i]->paths[0]);
  for (guint i = n_changes; i-- > 0;)
    if (changes[i]->kind == FM_CHANGE_REMOVE_ACTOR)
      g_array_unref (fm_edit_remove_with_uses (edit, changes[i]->paths[0]));
  return edit;
}
