/* Whatever an edit writes as a name or as prose, the reader takes as just that: in every list and
 * under every spelling of it. The texts are random runs of the pieces that slips are made of. */

#include "fm-edit-names.h"
#include "fm-test.h"

#define N_TEXTS 400

static const char *const pieces[] = {
  "goat", "lions", "Null", "name",   "count", "three", "n",  "x", "X", "2", "007",
  " ",    " ",     " ",    "\u00A0", ":",     "：",    "-",  "•", "×", "(", ")",
  "[",    "]",     "{",    "}",      "=",     ";",     "，", "?", "“", "”", "‘",
  "’",    "«",     "»",    "\"",     "'",     "\\",    "!",  "&", "%", ".", "狼",
};

static const char *const puzzles[] = {
  "actors:\n- name: man\n  rows: true\n  tags: t\n- z\nplaces:\n- p\n- q\nrules:\n- keep: z\n  "
  "with: t\n  where: q\n",
  "{actors: [{name: man, rows: true, tags: [t]}, z], places: [p, q], title: “a, b”,"
  " rules: [{keep: [z], with: t, where: q, says: ‘c, d’}]}",
  "places: p, q\nactors:\n- party: pair\n  members: {name: man, rows: true, tags: 't'}\n- z\n"
  "rules:\n  keep: z, man\n  with: “t”\n  where: q, p\n",
};

static char *
invent_text (GRand *random)
{
  GString *text = g_string_new (NULL);

  for (int n = g_rand_int_range (random, 1, 6); n > 0; n--)
    g_string_append (text, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (text, FALSE);
}

/* Each makes its change, and returns what the puzzle then has in that place. */
typedef const char *(*Change) (FmEdit *edit, const char *name, FmPuzzle **puzzle);

static const FmPuzzle *
read_back (FmEdit *edit, FmPuzzle **puzzle)
{
  g_assert_cmpstr (fm_edit_get_refusal (edit), ==, NULL);
  return *puzzle = fm_test_puzzle (fm_edit_get_text (edit), NULL);
}

static void
rename_named (FmEdit *edit, const char *old, const char *name)
{
  g_autoptr (FmNameIndex) names = fm_name_index_new (fm_edit_get_outline (edit));

  fm_edit_rename (edit, fm_name_index_find (names, FM_KINDS_SHARED | FM_KIND_PLACE, old)->path,
                  name);
}

static const char *
rename_actor (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  rename_named (edit, "z", name);
  return read_back (edit, puzzle)->rules[0].keep.terms[0].name;
}

static const char *
rename_rower (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  rename_named (edit, "man", name);
  return read_back (edit, puzzle)->actors[0].name;
}

static const char *
rename_tag (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  rename_named (edit, "t", name);
  return read_back (edit, puzzle)->rules[0].other.terms[0].name;
}

static const char *
rename_place (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  rename_named (edit, "q", name);
  return read_back (edit, puzzle)->places[1];
}

static const char *
add_actor (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  fm_edit_append (edit, "actors", g_variant_new_string (name));
  return read_back (edit, puzzle)->actors[2].name;
}

static const char *
add_party (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  fm_edit_append (edit, "actors", g_variant_new_parsed ("{'party': 'crew', 'members': %s}", name));
  return read_back (edit, puzzle)->actors[2].name;
}

static const char *
add_place (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  fm_edit_append (edit, "places", g_variant_new_string (name));
  return read_back (edit, puzzle)->places[2];
}

static const char *
set_tags (FmEdit *edit, const char *name, FmPuzzle **puzzle)
{
  fm_edit_set_words (edit, "actors/1/tags", (const char *const[]){ name, NULL });
  return read_back (edit, puzzle)->actors[1].tags[0];
}

static const char *
set_says (FmEdit *edit, const char *text, FmPuzzle **puzzle)
{
  fm_edit_set_text (edit, "rules/0/says", text);
  return read_back (edit, puzzle)->rules[0].says;
}

static void
check_changes (const char *before, const char *name)
{
  static const Change changes[] = { rename_actor, rename_rower, rename_tag, rename_place, add_actor,
                                    add_party,    add_place,    set_tags,   set_says };
  g_autoptr (FmOutline) outline = fm_outline_new (before, -1, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (FmEdit) edit = fm_edit_new (outline);
      g_autoptr (FmPuzzle) puzzle = NULL;
      const char *found = changes[i](edit, name, &puzzle);

      if (g_strcmp0 (found, name) != 0)
        g_error ("<%s> reads back as <%s> from:\n%s", name, found, fm_edit_get_text (edit));
    }
}

static void
test_reads_back (void)
{
  static const char *const slips[] = { "3 lions", "goat x2", "goat - wolf", "name:goat",
                                       "Null",    "“goat”",  "goat count:2" };
  g_autoptr (GRand) random =
      g_rand_new_with_seed (g_test_thorough () ? (guint32) g_test_rand_int () : 1);

  for (guint i = 0; i < G_N_ELEMENTS (slips) * G_N_ELEMENTS (puzzles); i++)
    check_changes (puzzles[i % G_N_ELEMENTS (puzzles)], slips[i / G_N_ELEMENTS (puzzles)]);
  for (guint n_checked = 0; n_checked < (g_test_thorough () ? 50 : 1) * N_TEXTS;)
    {
      g_autofree char *name = invent_text (random);
      g_autofree char *fault = fm_name_check (name);
      const FmSlice core = fm_name_trim (name);

      if (fault == NULL && core.end - core.start == strlen (name))
        check_changes (puzzles[n_checked++ % G_N_ELEMENTS (puzzles)], name);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit-names/reads-back", test_reads_back);
  return g_test_run ();
}
