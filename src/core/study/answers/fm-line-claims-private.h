#pragma once

#include "fm-line.h"

G_BEGIN_DECLS

typedef struct
{
  const FmAnswerLine *line;
  const GArray *clauses;
  FmContext *context;
  FmAnswer *answer;
  const FmClause *clause;
  FmTelling *telling;
  FmClaim *claim; /* that of the telling */

  guint first_claim;      /* of the line */
  guint crossing;         /* 1 more than the index of the sentence's last crossing, or 0 */
  gboolean has_crossed;   /* on this line */
  gboolean is_supposed;   /* the sentence has had an "if" */
  gboolean is_describing; /* its last clause told how things stand */
  gboolean has_subject;   /* it has had one, which is the context's */
  gboolean is_set_off;    /* since the last crossing */
  gboolean is_item;       /* of a list within the line */
  gboolean is_labelled;   /* the clause before was only the name of a boat */
  gboolean is_prose;
} FmInterpreter;

/* fm-line-claims.c */
FmClaim *fm_interpreter_get_last (const FmInterpreter *self);
FmClaim *fm_interpreter_get_last_crossing (const FmInterpreter *self);
FmClaim *fm_interpreter_say (FmInterpreter *self, FmSays says, const GArray *people);
void fm_interpreter_refuse (FmInterpreter *self, const char *cause);
gboolean fm_interpreter_is_reason (const FmInterpreter *self);
/* It tells what might be done, or why, and perhaps not what is. */
gboolean fm_interpreter_is_aside (const FmInterpreter *self);
gboolean fm_interpreter_has_sole_rower (const FmInterpreter *self);

/* fm-line-crossings.c */
gboolean fm_interpreter_has_rower (const FmInterpreter *self);
FmRower fm_interpreter_find_rower (const FmInterpreter *self);
/* "and comes back", "Cy, who crosses" */
gboolean fm_interpreter_inherit_subject (FmInterpreter *self);
void fm_interpreter_say_errand (FmInterpreter *self, const GArray *crew);
void fm_interpreter_say_crossing (FmInterpreter *self);

G_END_DECLS
