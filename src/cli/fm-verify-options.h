/* The options of verify, and the class that they name. */

#pragma once

#include "fm-cli.h"
#include "fm-responses.h"

G_BEGIN_DECLS

/* As typed, or NULL. */
typedef struct
{
  char *class_path;
  GStrv name_columns;
  char *answer_column;
  char *output;
  GStrv lessons;
  GArray *words; /* what those teach, from fm_verify_options_read_words() */
} FmVerifyOptions;

/* In place of fm_cli_parse(). */
gboolean fm_verify_options_parse (FmVerifyOptions *self, FmCli *cli, GError **error);
gboolean fm_verify_options_read_words (FmVerifyOptions *self, const FmPuzzle *puzzle,
                                       GError **error);
/* Gives the responses, and adds the files that hold them to @inputs. */
GPtrArray *fm_verify_options_read_class (const FmVerifyOptions *self, FmCli *cli,
                                         const FmResult *best, GPtrArray *inputs, GError **error);
void fm_verify_options_clear (FmVerifyOptions *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmVerifyOptions, fm_verify_options_clear)

G_END_DECLS
