#include "fm-commands.h"

#include "fm-sentences.h"

static void
print_json (FmCli *cli, const char *statement)
{
  g_autoptr (JsonBuilder) json = json_builder_begin_object (json_builder_new ());

  json_builder_add_string_value (json_builder_set_member_name (json, "title"), cli->puzzle->title);
  json_builder_add_string_value (json_builder_set_member_name (json, "statement"), statement);
  json_builder_begin_array (json_builder_set_member_name (json, "rules"));
  for (guint i = 0; i < cli->puzzle->n_rules; i++)
    {
      g_autofree char *rule = fm_say_rule (cli->puzzle, i);

      json_builder_add_string_value (json, rule);
    }
  fm_cli_print_json (cli, json_builder_end_object (json_builder_end_array (json)));
}

gboolean
fm_command_statement (FmCli *cli, GError **error)
{
  if (!fm_cli_parse (cli, NULL, error) || !fm_cli_load (cli, error))
    return FALSE;

  g_autofree char *statement = fm_say_query (cli->query);
  if (cli->json)
    print_json (cli, statement);
  else
    {
      fm_cli_print (cli, "%s\n\n", cli->puzzle->title);
      fm_cli_print_wrapped (cli, statement);
    }
  return TRUE;
}
