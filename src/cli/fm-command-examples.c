#include "fm-commands.h"
#include "fm-escape.h"

#include "fm-examples.h"

static FmPuzzle *
load_example (const char *name)
{
  g_autoptr (GBytes) text = fm_examples_lookup (name);

  return fm_puzzle_new_from_text (g_bytes_get_data (text, NULL), -1, NULL, NULL);
}

static void
print_json (FmCli *cli, GStrv names)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_array (json_builder_new ());

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = load_example (*name);

      json_builder_begin_object (json);
      json_builder_add_string_value (json_builder_set_member_name (json, "name"), *name);
      json_builder_add_string_value (json_builder_set_member_name (json, "title"), puzzle->title);
      json_builder_add_string_value (json_builder_set_member_name (json, "story"), puzzle->story);
      json_builder_end_object (json);
    }
  fm_cli_print_json (cli, json_builder_end_array (json));
}

static void
print_text (FmCli *cli, GStrv names)
{
  guint width = 0;

  for (char **name = names; *name != NULL; name++)
    width = MAX (width, fm_count_columns (*name));
  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (FmPuzzle) puzzle = load_example (*name);

      fm_cli_print_cell (cli, *name, width);
      fm_cli_print (cli, "%s\n", puzzle->title);
    }
}

gboolean
fm_command_examples (FmCli *cli, GError **error)
{
  if (!fm_cli_parse (cli, NULL, error))
    return FALSE;

  g_auto (GStrv) names = fm_examples_list ();
  (cli->json ? print_json : print_text) (cli, names);
  return TRUE;
}
