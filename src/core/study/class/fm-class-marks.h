/* The marks of a class: a GPtrArray that owns an FmMark for each response. */

#pragma once

#include "fm-responses.h"

G_BEGIN_DECLS

/* @words are as in fm-teaching.h. Progress counts the responses. Fails as fm_verify() does. */
GPtrArray *fm_class_mark (const GPtrArray *responses, const FmResult *best, const GArray *words,
                          const FmLimits *limits, GError **error);

/* Whether @mark has a time, which is where the objective is time and every move is legal. */
gboolean fm_mark_get_time (const FmMark *mark, FmDecimal *time);

/* Writes the CSV file. It will not replace any of @inputs, which end with a NULL. */
gboolean fm_class_save_marks (const GPtrArray *responses, const GPtrArray *marks, const char *path,
                              const char *const *inputs, GError **error);

G_END_DECLS
