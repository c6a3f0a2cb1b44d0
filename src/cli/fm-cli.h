/* What the commands share: their options, their puzzle, their output and their exit status.
 *
 * A command parses its options, loads its puzzle and prints. It fails by returning FALSE with an
 * error, which main() prints: FM_ERROR_LIMIT is exit status 3, and any other is 2. */

#pragma once

#include <json-glib/json-glib.h>

#include "fm-collection.h"
#include "fm-limits.h"
#include "fm-query.h"
#include "fm-reader.h"

G_BEGIN_DECLS

typedef struct FmCli FmCli;

typedef struct
{
  const char *job; /* its heading in --help */
  const char *name;
  const char *arguments; /* as the usage line shows them */
  const char *summary;
  gboolean takes_puzzle;
  gboolean takes_files; /* after the puzzle */
  gboolean (*run) (FmCli *cli, GError **error);
} FmCommand;

struct FmCli
{
  const FmCommand *command;
  GStrv argv;

  /* From fm_cli_parse(). Only a command that takes a puzzle has more than json and limits. */
  gboolean json;
  FmLimits limits; /* shows progress on a terminal */
  GStrv arguments; /* the puzzle, then the files */
  GStrv settings;
  char *from; /* as typed, or NULL */
  char *to;
  FmPuzzleOptions options; /* --set and --distinct; after fm_cli_load(), name and folder too */

  /* From fm_cli_load(). */
  char *file_name; /* for messages */
  GBytes *text;
  FmOutline *outline;
  FmPuzzle *puzzle;
  FmQuery *query;

  /* For the command to set. */
  const char *progress_unit;   /* "states" */
  gboolean answer_is_no;       /* exit status 1 */
  gboolean has_reported_error; /* exit status 2, for an error that it went on after */

  gint64 started;
  gboolean shows_progress;
};

/* An error whose message already says where it is, as FILE:LINE:COLUMN. */
#define FM_CLI_LOCATED_ERROR (fm_cli_located_error_quark ())
GQuark fm_cli_located_error_quark (void);

void fm_cli_init (FmCli *self, const FmCommand *command, char **argv);
void fm_cli_clear (FmCli *self);

/* Parses the shared options and the command's own @entries, which may be NULL. For --help, prints
 * the help and returns FALSE with no error: the command just returns that. */
gboolean fm_cli_parse (FmCli *self, const GOptionEntry *entries, GError **error);
/* The same, for a command whose help has several sections: it makes the context, and adds them. */
GOptionContext *fm_cli_new_context (const FmCli *self);
void fm_cli_add_section (GOptionContext *context, const char *heading, const GOptionEntry *entries);
gboolean fm_cli_parse_context (FmCli *self, GOptionContext *context, GError **error);
/* Reads an option's value. Both leave the result alone where @text is NULL. */
gboolean fm_cli_parse_number (const char *option, const char *text, gint64 least, gint64 most,
                              gint64 *number, GError **error);
gboolean fm_cli_parse_choice (const char *option, const char *text, const char *const *choices,
                              guint *choice, GError **error);

/* Reads the puzzle, and makes the query. */
gboolean fm_cli_load (FmCli *self, GError **error);
/* Whether the argument is a folder or the ladder, and no puzzle; and reading that instead. */
gboolean fm_cli_names_collection (const FmCli *self);
FmCollection *fm_cli_load_collection (FmCli *self, GError **error);
/* The path that it was read from; NULL for an example. */
const char *fm_cli_get_puzzle_file (const FmCli *self);
/* A file, or standard input for "-"; no more than one byte past @limit. */
GBytes *fm_cli_read_file (const char *path, gsize limit, GError **error);
char *fm_cli_name_file (const char *path);

/* Prints to standard output, wiping the progress line first. main() reports a failed write.
 * Neither this nor any below lets a control character through, but for line breaks and tabs. */
void fm_cli_print (FmCli *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Prints what @builder holds, on one line. */
void fm_cli_print_json (FmCli *self, JsonBuilder *builder);
/* Prints @text as a JSON string, for output too large to build first. */
void fm_cli_print_quoted (FmCli *self, const char *text);
/* These print a comma and one more member of a JSON object, which is null where it is unknown. */
void fm_cli_print_text_member (FmCli *self, const char *key, const char *text);
void fm_cli_print_number_member (FmCli *self, const char *key, gboolean is_known, gint64 number);
void fm_cli_print_decimal_member (FmCli *self, const char *key, gboolean is_known,
                                  FmDecimal number);
/* Prints @text in a table column of @width, and the gap after it. */
void fm_cli_print_cell (FmCli *self, const char *text, guint width);
/* Prints @text with its lines broken to fit a terminal, and ends the last. */
void fm_cli_print_wrapped (FmCli *self, const char *text);
/* Both print a line to standard error. */
void fm_cli_report (FmCli *self, const GError *error);
void fm_cli_complain (FmCli *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

void fm_cli_show_progress (guint64 done, guint64 total, gpointer cli);
void fm_cli_hide_progress (FmCli *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmCli, fm_cli_clear)

G_END_DECLS
