/* Builds examples from a blank puzzle through the form alone, by copying each value of their files
 * into its field. What is built must have the example's statement. */

#include "fm-choice-field.h"
#include "fm-examples.h"
#include "fm-field.h"
#include "fm-form-row.h"
#include "fm-form-test.h"
#include "fm-form.h"
#include "fm-sentences.h"
#include "fm-typed-field.h"

typedef struct
{
  FmAppTest *test;
  FmOutline *model;
} Copy;

static const char *
join (const char *path, const char *key)
{
  g_autofree char *joined = g_build_path ("/", path, key, NULL);

  return g_intern_string (joined);
}

static const char *
item (const char *list, guint index)
{
  g_autofree char *number = g_strdup_printf ("%u", index);

  return join (list, number);
}

/* A field in sight, by its path and, unless that is NULL, its @label. */
static gpointer
find (const Copy *self, const char *path, GType type, const char *label)
{
  g_autoptr (GPtrArray) parts =
      fm_part_list_all (fm_app_test_find_type (self->test->window, FM_TYPE_FORM));

  for (guint i = 0; i < parts->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (parts->pdata[i], type)
        && g_strcmp0 (fm_part_get_path (parts->pdata[i]), path) == 0
        && (label == NULL || g_strcmp0 (fm_part_get_label (parts->pdata[i]), label) == 0))
      return parts->pdata[i];
  return NULL;
}

/* As a click in the drop-down does, which must offer each of the @words. None is a choice too. */
static void
choose (const Copy *self, const char *path, const char *label, const char *const *words)
{
  FmChoiceField *field = find (self, path, FM_TYPE_CHOICE_FIELD, label);

  if (field == NULL)
    g_error ("The form has no drop-down for %s", path);
  for (guint i = 0; i == 0 || (words[0] != NULL && words[i] != NULL); i++)
    {
      g_auto (GStrv) offered = fm_choice_field_list (field);
      const char *word = words[i] != NULL ? words[i] : "";

      if (!g_strv_contains ((const char *const *) offered, word))
        g_error ("%s does not offer “%s”", path, word);
      gtk_widget_activate_action (GTK_WIDGET (field), i == 0 ? "choice.pick" : "choice.toggle", "s",
                                  word);
    }
}

static void
add (const Copy *self, const char *list, const char *recipe)
{
  gtk_widget_activate_action (fm_form_test_find (self->test, list, FM_TYPE_PART), "list.add", "s",
                              recipe);
}

static void
copy_value (const Copy *self, const char *path)
{
  const FmOutline *built = fm_document_get_outline (self->test->document);
  const FmKey *key = fm_schema_find (path);
  g_autofree char *text = fm_field_get_text (self->model, path);
  g_auto (GStrv) words = fm_field_get_words (self->model, path);
  g_auto (GStrv) old_words = fm_field_get_words (built, path);

  if (g_strv_equal ((const char *const *) words, (const char *const *) old_words))
    return;
  if (key->type == FM_VALUE_BOOLEAN)
    fm_form_test_flip (self->test, path);
  else if (g_str_equal (key->name, "picture"))
    gtk_widget_activate_action (fm_form_test_find (self->test, path, FM_TYPE_PART),
                                "picture.choose", "s", text != NULL ? text : "");
  else if (find (self, path, FM_TYPE_TYPED_FIELD, NULL) != NULL)
    fm_form_test_type (self->test, path, text != NULL ? text : "");
  else
    choose (self, path, NULL, (const char *const *) words);
}

/* @keys are parted by spaces. */
static void
copy_values (const Copy *self, const char *record, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    copy_value (self, join (record, *name));
}

/* One row is open at a time, which keeps the form small. */
static void
copy_row (const Copy *self, const char *row, const char *record, const char *keys)
{
  fm_form_test_open (self->test, row);
  copy_values (self, record, keys);
  fm_form_test_click (fm_form_test_find (self->test, row, FM_TYPE_FORM_ROW), "Details");
}

static void
copy_places (const Copy *self)
{
  const guint n_places = fm_field_count (self->model, "places");

  for (guint i = 2; i < n_places; i++)
    add (self, "places", "place");
  for (guint i = 0; i < n_places; i++)
    {
      g_autofree char *name = fm_field_get_text (self->model, item ("places", i));

      fm_form_test_type (self->test, item ("places", i), name);
    }
  for (guint i = 0; i < fm_field_count (self->model, "routes"); i++)
    {
      const char *route = item ("routes", i);
      g_auto (GStrv) from = fm_field_get_words (self->model, join (route, "from"));
      g_auto (GStrv) to = fm_field_get_words (self->model, join (route, "to"));

      choose (self, route, "From", (const char *const *) from);
      choose (self, route, "To", (const char *const *) to);
      if (fm_field_find (self->model, join (route, "one-way")) != NULL)
        choose (self, route, "Direction", (const char *[]){ "one-way", NULL });
      copy_values (self, route, "time");
    }
}

static void
copy_actor (const Copy *self, const char *actor)
{
  g_auto (GStrv) tags = fm_field_get_words (self->model, join (actor, "tags"));

  fm_form_test_open (self->test, actor);
  copy_values (self, actor, "name count rows");
  for (guint i = 0; tags[i] != NULL; i++)
    {
      add (self, join (actor, "tags"), "tag");
      fm_form_test_type (self->test, item (join (actor, "tags"), i), tags[i]);
    }
  copy_row (self, actor, actor, "picture plural weight time start goal max-trips");
}

static void
copy_cast (const Copy *self)
{
  for (guint i = 0; i < fm_field_count (self->model, "actors"); i++)
    {
      const char *actor = item ("actors", i);
      const guint n_members = fm_field_count (self->model, join (actor, "members"));

      add (self, "actors", n_members > 0 ? "party" : "actor");
      if (n_members > 0)
        copy_values (self, actor, "party count");
      else
        copy_actor (self, actor);
      for (guint j = 0; j < n_members; j++)
        copy_actor (self, item (join (actor, "members"), j));
    }
}

/* A value is the last field of its row. */
static void
copy_own_values (const Copy *self, const char *actor)
{
  const char *list = join (actor, "values");
  const FmNode *values = fm_field_find (self->model, list);

  for (guint i = 0; values != NULL && i < values->n_children; i++)
    {
      GtkWidget *input;

      fm_form_test_open (self->test, actor);
      add (self, list, "value");
      fm_form_test_type (self->test, item (list, i), values->children[i]->key->text);
      gtk_widget_grab_focus (find (self, item (list, i), FM_TYPE_TYPED_FIELD, "Value"));
      input = gtk_window_get_focus (GTK_WINDOW (self->test->window));
      gtk_editable_set_text (GTK_EDITABLE (input), values->children[i]->text);
      g_signal_emit_by_name (input, "activate");
    }
}

static void
copy_boats (const Copy *self)
{
  const guint n_boats = fm_field_count (self->model, "boats");

  for (guint i = 1; i < n_boats; i++)
    add (self, "boats", "boat");
  for (guint i = MAX (n_boats, 1); i-- > 0;)
    {
      const char *boat = n_boats > 0 ? item ("boats", i) : "boat";

      copy_row (self, boat, boat,
                "name picture seats min-crew max-weight start goal rowed cycle trip-time");
    }
}

static void
copy_change (const Copy *self, const char *change)
{
  add (self, "changes", "change");
  if (fm_field_find (self->model, join (change, "by")) != NULL)
    choose (self, change, "How it changes", (const char *[]){ "up", NULL });
  copy_row (self, change, change, "change where who to by when");
}

static void
copy_rule (const Copy *self, const char *rule)
{
  static const char *const kinds[] = { "away-from", "with", "from-outnumbering", "never" };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (fm_field_find (self->model, join (rule, kinds[i])) != NULL)
      add (self, "rules", kinds[i]);
  copy_row (self, rule, rule, "where keep away-from with from-outnumbering unless never when says");
}

/* The row of the goal stands for no path. */
static void
toggle_goal (const Copy *self)
{
  GtkWidget *deadline = fm_form_test_find (self->test, "deadline", FM_TYPE_TYPED_FIELD);

  fm_form_test_click (gtk_widget_get_ancestor (deadline, FM_TYPE_FORM_ROW), "Details");
}

static void
copy_puzzle (const Copy *self)
{
  copy_values (self, "", "title scenery");
  copy_places (self);
  copy_cast (self);
  for (guint i = 0; i < fm_field_count (self->model, "counters"); i++)
    {
      add (self, "counters", "counter");
      copy_row (self, item ("counters", i), item ("counters", i), "name each max start picture");
    }
  for (guint i = 0; i < fm_field_count (self->model, "actors"); i++)
    copy_own_values (self, item ("actors", i));
  copy_boats (self);
  toggle_goal (self);
  copy_values (self, "", "deadline units/time units/weight goal most objective");
  toggle_goal (self);
  for (guint i = 0; i < fm_field_count (self->model, "changes"); i++)
    copy_change (self, item ("changes", i));
  for (guint i = 0; i < fm_field_count (self->model, "rules"); i++)
    copy_rule (self, item ("rules", i));
}

static void
build (FmAppTest *test, const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);
  g_autoptr (FmOutline) model = fm_outline_new (g_bytes_get_data (text, NULL), -1, NULL);
  g_autoptr (FmPuzzle) example = fm_puzzle_new (model, NULL, NULL);
  g_autofree char *expected = fm_say_puzzle (example);
  g_autofree char *built = NULL;
  g_autofree char *statement = NULL;

  g_test_message ("%s", name);
  fm_app_test_activate (test->window, "win.new-blank");
  copy_puzzle (&(Copy){ test, model });
  built = fm_document_dup_text (test->document);
  if (fm_document_get_puzzle (test->document) == NULL)
    g_error ("%s:\n%s", fm_app_test_get_verdict (test), built);
  statement = fm_say_puzzle (fm_document_get_puzzle (test->document));
  g_assert_cmpstr (statement, ==, expected);
  fm_document_set_saved_text (test->document, built);
}

static void
test_format_2 (FmAppTest *test)
{
  static const char *const names[] = {
    "before-the-flood", "borrowed-barge", "cold-water",   "down-the-tower",  "everyone-paddles",
    "haunted-lake",     "hungry-wolves",  "marsh-fever",  "past-the-island", "rope-ferry",
    "round-the-rapids", "sentrys-round",  "sleepy-river", "small-tank",      "turning-tide",
  };

  fm_app_test_activate (test->window, "win.show-scene");
  fm_app_test_activate (test->window, "win.show-graph");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    build (test, names[i]);
}

static void
test_any_world (FmAppTest *test)
{
  const Copy self = { test, NULL };

  fm_app_test_load_example (test, "fox-goat-cabbage");
  choose (&self, "scenery", NULL, (const char *[]){ "space", NULL });
  fm_form_test_click (fm_form_test_find (test, "boat/picture", FM_TYPE_PART), "Picture");
  fm_app_test_find (test->window, "_Emoji…");
  fm_form_test_click (test->window, "shuttle");
  fm_form_test_open (test, "boat");
  fm_form_test_type (test, "boat/cycle", "day, night");
  fm_form_test_open (test, "rules/0");
  choose (&self, "rules/0/when", NULL, (const char *[]){ "night", NULL });
  fm_form_test_assert_has (test, "format: 2");
  fm_form_test_assert_has (test, "scenery: space");
  fm_form_test_assert_has (test, "picture: shuttle");
  fm_form_test_assert_has (test, "cycle: [day, night]");
  fm_form_test_assert_has (test, "when: night");
  g_assert_true (fm_app_test_shows (test->window, "Flies"));
}

int
main (int argc, char **argv)
{
  fm_app_test_init (&argc, &argv);
  fm_app_test_add ("/form/format-2", test_format_2);
  fm_app_test_add ("/form/any-world", test_any_world);
  return g_test_run ();
}
