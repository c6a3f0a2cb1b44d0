/* What a class has handed in: a folder of answers, or the CSV file of a form. A list of responses
 * is a GPtrArray that owns them. Calls that fail give FM_ERROR_INPUT or an error of GIO. */

#pragma once

#include "fm-class-columns.h"

G_BEGIN_DECLS

#define FM_MAX_CLASS_SIZE (32 * FM_MIB)
#define FM_MAX_RESPONSE_SIZE FM_MIB

/* Immutable and reference-counted. */
typedef struct
{
  char *name;      /* on one line; it may be empty */
  GBytes *text;    /* as fm_verify() takes it */
  char *refusal;   /* a sentence on why there is no text; or NULL */
  GArray *choices; /* see fm-teaching.h; or NULL */
} FmResponse;

/* The same person's response, as the one who marks has corrected it. @choices may be NULL. */
FmResponse *fm_response_revise (const FmResponse *self, const char *text, GArray *choices);
FmResponse *fm_response_ref (FmResponse *self);
void fm_response_unref (FmResponse *self);

/* A response for each file in @folder and in the folders directly within it, by name. It leaves out
 * hidden files, puzzles and saved marks, and adds the paths of the rest to @inputs. */
GPtrArray *fm_responses_read_folder (const char *folder, GPtrArray *inputs, GError **error);
FmSheet *fm_responses_read_sheet (const char *path, GError **error);
/* A response for each row, in order. @columns must be known. */
GPtrArray *fm_responses_from_sheet (const FmSheet *sheet, const FmClassColumns *columns,
                                    const FmResult *best, const FmLimits *limits);

/* How a file of marks begins. The byte-order mark tells Excel that it is UTF-8. */
#define FM_MARKS_HEADER "\uFEFFname,status,crossings,time,step,reason\r\n"

G_END_DECLS
