/* The names go into the puzzle, whose sentences are English, so they are not translated. */

#include "fm-counter-recipes.h"

#include "fm-field.h"
#include "fm-name-index.h"

#define USUAL_MAX 3
#define USUAL_CROSSINGS 12

typedef struct
{
  FmEdit *edit;
  const FmNameIndex *names;
  const char *name;
  const char *word; /* the name in an expression */
  guint n_crossings;
} Cook;

static char *
dup_field (const Cook *self, const FmDeclaration *actor, const char *key)
{
  g_autofree char *path = fm_declaration_build_path (actor, key);

  return fm_field_get_text (fm_edit_get_outline (self->edit), path);
}

static gboolean
is_several (const Cook *self, const FmDeclaration *actor)
{
  g_autofree char *count = dup_field (self, actor, "count");

  return count != NULL && !g_str_equal (count, "1");
}

/* The declarations of the actors who can have a counter of their own. */
static GPtrArray *
list_holders (const Cook *self, gboolean only_rowers)
{
  GPtrArray *holders = g_ptr_array_new ();

  for (guint i = 0; i < self->names->declarations->len; i++)
    {
      FmDeclaration *actor = self->names->declarations->pdata[i];
      g_autofree char *rows = actor->kind == FM_KIND_ACTOR ? dup_field (self, actor, "rows") : NULL;

      if (actor->kind == FM_KIND_ACTOR && !(actor->in_party && is_several (self, actor))
          && (!only_rowers || (rows != NULL && fm_schema_parse_boolean (rows) == 1)))
        g_ptr_array_add (holders, actor);
    }
  if (holders->len > 0 || !only_rowers)
    return holders;
  g_ptr_array_unref (holders);
  return list_holders (self, FALSE);
}

static GVariant *
name_holders (const Cook *self, const GPtrArray *holders)
{
  g_auto (GStrv) everyone = fm_name_index_list (self->names, FM_KIND_ACTOR);
  g_auto (GVariantBuilder) names = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  if (holders->len == g_strv_length (everyone))
    return g_variant_new_string ("everyone");
  for (guint i = 0; i < holders->len; i++)
    g_variant_builder_add (&names, "s", ((const FmDeclaration *) holders->pdata[i])->name);
  return g_variant_builder_end (&names);
}

static void
add_individual (const Cook *self, const GPtrArray *holders, guint max, const char *picture)
{
  fm_edit_append (self->edit, "counters",
                  g_variant_new_parsed ("{'name': <%s>, 'each': %v, 'max': <%i>, 'picture': <%s>}",
                                        self->name, name_holders (self, holders), (int) max,
                                        picture));
}

static void
add_fuel (const Cook *self)
{
  const int tank = (int) self->n_crossings;

  fm_edit_append (
      self->edit, "counters",
      g_variant_new_parsed ("{'name': <%s>, 'start': <%i>, 'max': <%i>, 'picture': <'⛽'>}",
                            self->name, tank, tank));
  fm_edit_append (self->edit, "changes",
                  g_variant_new_parsed ("{'change': <%s>, 'by': <-1>}", self->name));
}

/* Whoever is left behind rests, which a lone rower never is. */
static void
add_tiredness (const Cook *self)
{
  g_autoptr (GPtrArray) rowers = list_holders (self, TRUE);
  const gboolean is_lone = rowers->len == 1 && !is_several (self, rowers->pdata[0]);

  add_individual (self, rowers, is_lone ? self->n_crossings : USUAL_MAX, "😓");
  fm_edit_append (self->edit, "changes",
                  g_variant_new_parsed ("{'change': <%s>, 'by': <1>}", self->name));
  fm_edit_append (
      self->edit, "changes",
      g_variant_new_parsed ("{'change': <%s>, 'to': <0>, 'where': <'without-boat'>}", self->name));
}

/* The last actor has it from the start, and passes it to the crew. */
static void
add_spreading (const Cook *self)
{
  g_autoptr (GPtrArray) holders = list_holders (self, FALSE);
  g_autofree char *key = g_strconcat ("values/", self->name, NULL);
  g_autofree char *start =
      holders->len > 0 ? fm_declaration_build_path (holders->pdata[holders->len - 1], key) : NULL;

  add_individual (self, holders, 1, "🤒");
  fm_edit_append (
      self->edit, "changes",
      g_variant_new_parsed ("{'change': <%s>, 'to': <1>, 'when': <%s>}", self->name, self->word));
  if (start != NULL)
    fm_edit_set_number (self->edit, start, 1);
}

/* A star for each who has taken the oars. */
static void
add_score (const Cook *self)
{
  g_autoptr (GPtrArray) rowers = list_holders (self, TRUE);

  add_individual (self, rowers, 1, "⭐");
  fm_edit_append (
      self->edit, "changes",
      g_variant_new_parsed ("{'change': <%s>, 'to': <1>, 'who': <'pilot'>}", self->name));
  if (fm_field_find (fm_edit_get_outline (self->edit), "most") == NULL)
    fm_edit_set_text (self->edit, "most", self->word);
}

static void
add_plain (const Cook *self)
{
  fm_edit_append (self->edit, "counters",
                  g_variant_new_parsed ("{'name': <%s>, 'max': <%i>}", self->name, USUAL_MAX));
}

static const struct
{
  const char *recipe;
  const char *stem;
  void (*add) (const Cook *self);
} recipes[] = {
  { "fuel", "fuel", add_fuel },           { "tiredness", "tired", add_tiredness },
  { "spreading", "sick", add_spreading }, { "score", "star", add_score },
  { "counter", "counter", add_plain },
};

void
fm_counter_recipes_add (FmEdit *edit, const char *recipe, guint n_crossings)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));

  for (guint i = 0; i < G_N_ELEMENTS (recipes); i++)
    if (g_str_equal (recipe, recipes[i].recipe))
      {
        g_autofree char *name = fm_name_index_invent (names, FM_KIND_COUNTER, recipes[i].stem);
        g_autofree char *word = fm_name_to_word (name);

        recipes[i].add (
            &(Cook){ edit, names, name, word, n_crossings > 0 ? n_crossings : USUAL_CROSSINGS });
      }
}

void
fm_counter_recipes_add_change (FmEdit *edit)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));
  g_auto (GStrv) counters = fm_name_index_list (names, FM_KIND_COUNTER);
  const guint n_counters = g_strv_length (counters);

  fm_edit_append (edit, "changes",
                  g_variant_new_parsed ("{'change': <%s>, 'to': <1>}",
                                        n_counters > 0 ? counters[n_counters - 1] : "counter"));
}
