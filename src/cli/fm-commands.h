/* The commands, each in a file of its own. main.c has their table. */

#pragma once

#include "fm-cli.h"

G_BEGIN_DECLS

gboolean fm_command_search (FmCli *cli, GError **error);
gboolean fm_command_solve (FmCli *cli, GError **error);
gboolean fm_command_analyze (FmCli *cli, GError **error);
gboolean fm_command_verify (FmCli *cli, GError **error);
gboolean fm_command_explain (FmCli *cli, GError **error);
gboolean fm_command_suggest (FmCli *cli, GError **error);
gboolean fm_command_sweep (FmCli *cli, GError **error);
gboolean fm_command_generate (FmCli *cli, GError **error);
gboolean fm_command_automaton (FmCli *cli, GError **error);
gboolean fm_command_statement (FmCli *cli, GError **error);
gboolean fm_command_export (FmCli *cli, GError **error);
gboolean fm_command_examples (FmCli *cli, GError **error);

G_END_DECLS
