/* A recipe as the file that a person would have written. */

#include "fm-recipe.h"

#include "fm-yaml-write.h"

static const char *const banks[] = { "west", "east", NULL };
static const char *const banks_and_island[] = { "west", "island", "east", NULL };

typedef struct
{
  const FmRecipe *recipe;
  FmPhrases *phrases;
  GString *text;
  guint line[FM_RECIPE_MAX_ROLES]; /* the roles that are played, in the order of the file */
  guint length;
} Writer;

/* One's own cast keeps its order. In another, people come first. */
static void
line_up (Writer *self)
{
  const FmRecipe *recipe = self->recipe;

  for (guint i = 0; i < (recipe->cast != NULL ? 1 : FM_N_CHARACTERS); i++)
    for (guint role = 0; role < recipe->n_roles; role++)
      if (recipe->roles[role].count > 0
          && (recipe->cast != NULL || recipe->roles[role].name == fm_characters[i].name))
        self->line[self->length++] = role;
}

static FmNoun
make_noun (const Writer *self, guint index)
{
  const FmRole *role = &self->recipe->roles[index];

  return fm_noun_new (self->phrases, role->name, role->plural, role->count, 0);
}

/* "the goat", "the goats" */
static const char *
name_all (const Writer *self, guint role)
{
  const FmNoun noun = make_noun (self, role);

  return noun.count == 1 ? noun.only : fm_phrases_printf (self->phrases, "the %s", noun.many);
}

/* "a goat", "two goats" */
static const char *
introduce (const Writer *self, guint role)
{
  const FmNoun noun = make_noun (self, role);

  if (noun.count > 1)
    return fm_phrases_printf (self->phrases, "%s %s",
                              fm_phrases_number (self->phrases, (gint64) noun.count), noun.many);
  return noun.is_name ? noun.only : fm_phrases_indefinite (self->phrases, noun.one);
}

/* Takes @value, which is floating. */
static void
write_entry (const Writer *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) held = g_variant_ref_sink (value);
  g_autofree char *entry = fm_yaml_write_block_entry (key, held, 0);

  g_string_append_printf (self->text, "%s\n", entry);
}

static void
write_title (const Writer *self)
{
  GPtrArray *names = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < self->length; i++)
    if (i == 0 || i == self->length / 2 || i == self->length - 1)
      fm_phrases_add (names, name_all (self, self->line[i]));

  g_autofree char *title = g_strdup (fm_phrases_join (self->phrases, names, "and"));
  title[0] = g_ascii_toupper (title[0]);
  write_entry (self, "title", g_variant_new_string (title));
}

static const char *
say_trouble (const Writer *self)
{
  const FmPlot *rule = self->recipe->rules;

  if (self->recipe->n_rules == 0)
    return "somebody has to row it";

  const guint role = fm_plot_has_aggressor (rule) ? rule->aggressor : rule->victim;
  return fm_phrases_printf (self->phrases, "%s %s", name_all (self, role),
                            fm_plot_has_aggressor (rule)  ? "cannot be trusted"
                            : rule->kind == FM_PLOT_PROUD ? "will not share it"
                                                          : "cannot do without company");
}

static void
write_story (const Writer *self)
{
  static const char *const errands[] = {
    "On the way to the fair",   "Late for a birthday party", "On the road to market",
    "Hurrying home for supper", "With a storm close behind", "On the way to a picnic",
    "Looking for a new home",   "After a long day’s walk",
  };
  const FmRecipe *recipe = self->recipe;
  const gboolean is_alone = self->length == 1 && recipe->roles[self->line[0]].count == 1;
  GPtrArray *cast = fm_phrases_new_list (self->phrases);

  for (guint i = 0; i < self->length; i++)
    fm_phrases_add (cast, introduce (self, self->line[i]));

  const char *story = fm_phrases_printf (
      self->phrases, "%s, %s %s to a river%s.\nThere is one %s boat, and %s.",
      errands[recipe->errand % G_N_ELEMENTS (errands)],
      fm_phrases_join (self->phrases, cast, "and"), is_alone ? "comes" : "come",
      (recipe->extras & FM_EXTRA_ISLAND) != 0 ? " with an island" : "",
      (recipe->extras & FM_EXTRA_WEIGHTS) != 0 ? "leaky" : "small", say_trouble (self));
  g_autofree char *lines = fm_yaml_write_block_text (story, 2, FALSE);

  if (lines != NULL)
    g_string_append_printf (self->text, "story: |-%s\n", lines);
  else
    write_entry (self, "story", g_variant_new_string (story));
}

static void
add_number (GVariantBuilder *mapping, const char *key, guint number)
{
  if (number > 0)
    g_variant_builder_add (mapping, "{sv}", key, g_variant_new_int64 (number));
}

static void
add_text (GVariantBuilder *mapping, const char *key, const char *text)
{
  if (text != NULL)
    g_variant_builder_add (mapping, "{sv}", key, g_variant_new_string (text));
}

/* The new puzzle has no folder, so a picture's file is named in full. A tag may have given it. */
static void
add_looks (const Writer *self, GVariantBuilder *mapping, const FmActor *actor)
{
  const char *folder = self->recipe->cast->folder;
  g_autofree char *file = actor->picture != NULL && folder != NULL
                              ? g_canonicalize_filename (actor->picture, folder)
                              : NULL;
  const gboolean is_file = file != NULL && strchr (actor->picture, '.') != NULL;

  if (!g_str_equal (actor->plural, fm_phrases_plural (self->phrases, actor->name)))
    add_text (mapping, "plural", actor->plural);
  if (actor->picture == NULL && actor->tags[0] != NULL)
    g_variant_builder_add (mapping, "{sv}", "tags",
                           g_variant_new_strv ((const char *const *) actor->tags, -1));
  add_text (mapping, "picture", is_file ? file : actor->picture);
}

static void
write_actor (const Writer *self, guint index)
{
  const FmRecipe *recipe = self->recipe;
  const FmRole *role = &recipe->roles[index];
  GVariantBuilder mapping;

  g_variant_builder_init (&mapping, G_VARIANT_TYPE_VARDICT);
  add_text (&mapping, "name", role->name);
  if (recipe->cast != NULL)
    add_looks (self, &mapping, &recipe->cast->actors[index]);
  add_number (&mapping, "count", role->count > 1 ? role->count : 0);
  if (role->rows)
    g_variant_builder_add (&mapping, "{sv}", "rows", g_variant_new_boolean (TRUE));
  add_number (&mapping, "weight", (recipe->extras & FM_EXTRA_WEIGHTS) != 0 ? role->weight : 0);
  add_number (&mapping, "time", fm_recipe_get_time (recipe, index));

  g_autoptr (GVariant) actor = g_variant_ref_sink (g_variant_builder_end (&mapping));
  g_autofree char *item = fm_yaml_write_block_item (actor, 4, FALSE);
  g_string_append_printf (self->text, "  - %s\n", item);
}

static void
write_rule (const Writer *self, const FmPlot *plot)
{
  const gboolean has_island = (self->recipe->extras & FM_EXTRA_ISLAND) != 0;
  g_autoptr (GVariant) rule = g_variant_ref_sink (
      fm_plot_write (plot, self->recipe->roles, has_island ? banks_and_island : banks));
  g_autofree char *item = fm_yaml_write_block_item (rule, 4, TRUE);

  g_string_append_printf (self->text, "  - %s\n", item);
}

/* NULL for none. */
static const char *
get_units (const FmRecipe *recipe)
{
  if ((recipe->extras & FM_EXTRA_TIMES) == 0)
    return (recipe->extras & FM_EXTRA_WEIGHTS) != 0 ? "weight: kg" : NULL;
  return (recipe->extras & FM_EXTRA_WEIGHTS) != 0 ? "time: min, weight: kg" : "time: min";
}

static void
write_travel (const Writer *self)
{
  const FmRecipe *recipe = self->recipe;

  if (get_units (recipe) != NULL)
    g_string_append_printf (self->text, "units: {%s}\n", get_units (recipe));
  if ((recipe->extras & FM_EXTRA_ISLAND) != 0)
    write_entry (self, "places", g_variant_new_strv (banks_and_island, -1));
  g_string_append_printf (self->text, "boat: {seats: %u", recipe->seats);
  if ((recipe->extras & FM_EXTRA_WEIGHTS) != 0)
    g_string_append_printf (self->text, ", max-weight: %u", recipe->max_weight);
  g_string_append (self->text, "}\n");
}

char *
fm_recipe_write (const FmRecipe *self)
{
  g_autoptr (FmPhrases) phrases = fm_phrases_new ();
  Writer writer = { .recipe = self, .phrases = phrases, .text = g_string_new (NULL) };

  line_up (&writer);
  g_string_printf (writer.text, "format: %d\n", get_units (self) != NULL ? 2 : 1);
  write_title (&writer);
  write_story (&writer);
  write_travel (&writer);
  g_string_append (writer.text, "actors:\n");
  for (guint i = 0; i < writer.length; i++)
    write_actor (&writer, writer.line[i]);
  if (self->n_rules > 0)
    g_string_append (writer.text, "rules:\n");
  for (guint i = 0; i < self->n_rules; i++)
    write_rule (&writer, &self->rules[i]);
  return g_string_free (writer.text, FALSE);
}
