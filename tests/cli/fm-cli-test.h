/* Runs the real ferryman-cli, with no locale variables set. */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

typedef struct
{
  int status;
  char *out;
  char *err;
  JsonNode *json; /* of the first line of out, once something has asked for it */
} FmCliRun;

/* Call it in place of g_test_init(). Each test then runs in an empty folder of its own. */
void fm_cli_test_init (int *argc, char ***argv);

/* @arguments are split as a shell would, and may end in a redirection. @input may be NULL. */
FmCliRun *fm_cli_run (const char *arguments, const char *input);
void fm_cli_run_free (FmCliRun *self);
/* The same, but fails the test unless it exits with @status. */
FmCliRun *fm_cli_expect (int status, const char *arguments, const char *input);
/* Expects exit status 2, nothing on standard output, and @message within standard error. */
void fm_cli_expect_refusal (const char *arguments, const char *input, const char *message);

/* The JSON at a path such as "moves/0/crew", or at the root for ""; it must exist. */
JsonNode *fm_cli_run_lookup (FmCliRun *self, const char *path);
/* Compares it with the JSON in @expected, where ' may stand for ". */
void fm_cli_assert_json (FmCliRun *self, const char *path, const char *expected);

const char *fm_cli_test_get_program (void);
/* The folder that the program runs in, and a file written there. */
const char *fm_cli_test_get_folder (void);
void fm_cli_test_write (const char *name, const char *text, gssize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmCliRun, fm_cli_run_free)

G_END_DECLS
