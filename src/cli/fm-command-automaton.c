#include "fm-automaton-text.h"
#include "fm-commands.h"
#include "fm-language.h"
#include "fm-word-run.h"

#define N_EXAMPLES 4

typedef struct
{
  FmAutomatonText text;
  GArray *words; /* of FmWordClass */
  char *regex;
  FmWordRun *run; /* or NULL */
} Report;

static void
add_state (JsonBuilder *json, const Report *report, guint state)
{
  g_autofree char *name = fm_automaton_name_state (state, FALSE);

  if (state < fm_automaton_count_shown (report->text.automaton, report->text.has_trap))
    json_builder_add_string_value (json, name);
  else
    json_builder_add_null_value (json);
}

static void
add_letters (JsonBuilder *json, const FmAlphabet *alphabet)
{
  json_builder_begin_array (json_builder_set_member_name (json, "alphabet"));
  for (guint i = 0; i < alphabet->n_letters; i++)
    json_builder_add_string_value (json, alphabet->letters[i].text);
  json_builder_end_array (json);
  json_builder_begin_object (json_builder_set_member_name (json, "moves"));
  for (guint i = 0; i < alphabet->n_letters; i++)
    json_builder_add_string_value (json_builder_set_member_name (json, alphabet->letters[i].text),
                                   alphabet->letters[i].move);
  json_builder_end_object (json);
}

static void
add_states (JsonBuilder *json, const Report *report, const char *key, gboolean must_accept)
{
  const FmAutomaton *automaton = report->text.automaton;

  json_builder_begin_array (json_builder_set_member_name (json, key));
  for (guint i = 0; i < fm_automaton_count_shown (automaton, report->text.has_trap); i++)
    if (!must_accept || fm_automaton_accepts (automaton, i))
      add_state (json, report, i);
  json_builder_end_array (json);
}

static void
add_table (JsonBuilder *json, const Report *report)
{
  const FmAutomaton *automaton = report->text.automaton;
  const guint n_shown = fm_automaton_count_shown (automaton, report->text.has_trap);

  json_builder_begin_object (json_builder_set_member_name (json, "table"));
  for (guint state = 0; state < n_shown; state++)
    {
      g_autofree char *name = fm_automaton_name_state (state, FALSE);

      json_builder_begin_object (json_builder_set_member_name (json, name));
      for (guint i = 0; i < automaton->alphabet->n_letters; i++)
        if (fm_automaton_next (automaton, state, i) < n_shown)
          add_state (json_builder_set_member_name (json, automaton->alphabet->letters[i].text),
                     report, fm_automaton_next (automaton, state, i));
      json_builder_end_object (json);
    }
  json_builder_end_object (json);
  json_builder_begin_object (json_builder_set_member_name (json, "labels"));
  for (guint state = 0; state < n_shown; state++)
    {
      g_autofree char *name = fm_automaton_name_state (state, FALSE);
      g_autofree char *label = fm_automaton_spell_state (automaton, state);

      json_builder_add_string_value (json_builder_set_member_name (json, name), label);
    }
  json_builder_end_object (json);
}

static void
add_words (JsonBuilder *json, const GArray *words)
{
  json_builder_begin_array (json_builder_set_member_name (json, "words"));
  for (guint i = 0; i < words->len; i++)
    {
      const FmWordClass *class = &g_array_index (words, FmWordClass, i);

      json_builder_begin_object (json);
      json_builder_add_int_value (json_builder_set_member_name (json, "length"), class->length);
      json_builder_add_string_value (json_builder_set_member_name (json, "count"), class->count);
      json_builder_begin_array (json_builder_set_member_name (json, "first"));
      for (char **word = class->examples; *word != NULL; word++)
        json_builder_add_string_value (json, *word);
      json_builder_end_object (json_builder_end_array (json));
    }
  json_builder_end_array (json);
}

static void
print_json (FmCli *cli, const Report *report)
{
  const FmAutomaton *automaton = report->text.automaton;
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  add_letters (json, automaton->alphabet);
  add_states (json, report, "states", FALSE);
  add_state (json_builder_set_member_name (json, "start"), report, 0);
  add_states (json, report, "accepting", TRUE);
  add_state (json_builder_set_member_name (json, "trap"), report, automaton->trap);
  add_table (json, report);
  json_builder_add_string_value (json_builder_set_member_name (json, "regex"), report->regex);
  add_words (json, report->words);
  if (report->run != NULL)
    {
      const GArray *states = report->run->states;

      json_builder_begin_array (json_builder_set_member_name (json, "run"));
      for (guint i = 0; i < states->len; i++)
        add_state (json, report, g_array_index (states, guint, i));
      json_builder_end_array (json);
      json_builder_add_boolean_value (json_builder_set_member_name (json, "accepted"),
                                      report->run->is_accepted);
    }
  fm_cli_print_json (cli, json_builder_end_object (json));
}

static void
print_words (FmCli *cli, const GArray *words)
{
  g_autoptr (FmTable) table = fm_table_new (NULL);

  fm_table_add_column (table, "Length", FM_COLUMN_NUMBER);
  fm_table_add_column (table, "Words", FM_COLUMN_NUMBER);
  fm_table_add_column (table, "The first", FM_COLUMN_TEXT);
  for (guint i = 0; i < words->len; i++)
    {
      const FmWordClass *class = &g_array_index (words, FmWordClass, i);
      g_autofree char *length = g_strdup_printf ("%u", class->length);
      g_autofree char *examples = fm_word_class_list (class);

      fm_table_add_cell (table, length);
      fm_table_add_cell (table, class->count);
      fm_table_add_cell (table, examples);
    }
  fm_cli_print (cli, "\n");
  fm_table_write (table, FM_TABLE_TEXT, stdout, NULL);
}

static void
print_text (FmCli *cli, const Report *report)
{
  g_auto (GStrv) lines = fm_automaton_text_define (&report->text);
  const FmAlphabet *alphabet = report->text.automaton->alphabet;
  g_autoptr (FmTable) table = fm_automaton_text_tabulate (&report->text);

  for (char **line = lines; *line != NULL; line++)
    fm_cli_print_wrapped (cli, *line);
  fm_cli_print (cli, "\n");
  for (guint i = 0; i < alphabet->n_letters; i++)
    fm_cli_print (cli, "%s = %s\n", alphabet->letters[i].text, alphabet->letters[i].move);
  fm_cli_print (cli, "\n");
  fm_table_write (table, FM_TABLE_TEXT, stdout, NULL);
  if (report->words->len > 0)
    print_words (cli, report->words);
  if (report->regex != NULL)
    fm_cli_print (cli, "\n%s\n", report->regex);
  else if (fm_automaton_get_remaining (report->text.automaton, 0) == FM_NONE)
    fm_cli_print (cli, "\nNo word is accepted.\n");
  else
    fm_cli_print (cli, "\nA regular expression would have more than %d characters.\n",
                  FM_MAX_REGEX_LENGTH);
}

static void
print_run (FmCli *cli, const Report *report)
{
  const FmAutomaton *automaton = report->text.automaton;
  const GArray *states = report->run->states;

  for (guint i = 0; i < states->len; i++)
    {
      g_autofree char *name = fm_automaton_name_state (g_array_index (states, guint, i), FALSE);
      g_autofree char *label =
          fm_automaton_spell_state (automaton, g_array_index (states, guint, i));

      fm_cli_print (
          cli, "%s  %-6s%s\n",
          i > 0 ? automaton->alphabet->letters[g_array_index (report->run->word, guint, i - 1)].text
                : " ",
          name, label);
    }

  const gboolean has_slip = fm_path_get_length (report->run->path) < report->run->word->len;
  g_autofree char *slip = has_slip ? fm_word_run_explain_slip (report->run) : NULL;
  fm_cli_print (cli, "\n%s\n", report->run->is_accepted ? "Accepted." : "Not accepted.");
  if (has_slip)
    fm_cli_print_wrapped (cli, slip);
}

static gboolean
print_report (FmCli *cli, FmAutomatonText text, FmWordRun *run, gint64 length, GError **error)
{
  if (run != NULL && run->problem != NULL)
    {
      g_set_error_literal (error, FM_ERROR, FM_ERROR_INPUT, run->problem);
      return FALSE;
    }

  g_autoptr (GArray) words = fm_automaton_list_words (
      text.automaton, length >= 0 ? length : fm_automaton_suggest_length (text.automaton),
      N_EXAMPLES, &cli->limits, error);
  g_autofree char *regex = fm_automaton_write_regex (text.automaton);
  const Report report = { text, words, regex, run };

  if (words == NULL)
    return FALSE;
  cli->answer_is_no = run != NULL && !run->is_accepted;
  if (cli->json)
    print_json (cli, &report);
  else
    (run != NULL ? print_run : print_text) (cli, &report);
  return TRUE;
}

gboolean
fm_command_automaton (FmCli *cli, GError **error)
{
  gboolean is_minimal = FALSE;
  gboolean has_trap = TRUE;
  g_autofree char *word = NULL;
  g_autofree char *length_text = NULL;
  gint64 length = -1;
  const GOptionEntry entries[] = {
    { "minimize", 0, 0, G_OPTION_ARG_NONE, &is_minimal,
      "Merge the states that accept the same words", NULL },
    { "no-trap", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &has_trap, "Leave out the trap state",
      NULL },
    { "run", 0, 0, G_OPTION_ARG_STRING, &word, "Run a word, and say whether it is accepted",
      "WORD" },
    { "words", 0, 0, G_OPTION_ARG_STRING, &length_text,
      "Count the accepted words of up to N letters", "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!fm_cli_parse (cli, entries, error)
      || !fm_cli_parse_number ("--words", length_text, 0, FM_MAX_WORD_LENGTH, &length, error)
      || !fm_cli_load (cli, error))
    return FALSE;

  g_autoptr (FmAutomaton) automaton =
      fm_automaton_new (cli->query, is_minimal, &cli->limits, error);
  g_autoptr (FmWordRun) run =
      automaton != NULL && word != NULL ? fm_word_run_new (automaton, word) : NULL;
  return automaton != NULL
         && print_report (cli, (FmAutomatonText){ automaton, has_trap, FALSE }, run, length, error);
}
