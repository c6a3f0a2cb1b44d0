/* All that the automaton's window shows of a puzzle, worked out as a job. */

#pragma once

#include "fm-automaton-figure.h"

G_BEGIN_DECLS

typedef struct
{
  FmQuery *query;
  gboolean is_minimal;
  gboolean has_trap;

  /* The reply. */
  FmAutomaton *automaton;
  FmFigureLayout *layout;
  GArray *words; /* of FmWordClass */
  char *regex;   /* or NULL */
} FmAutomatonRequest;

FmAutomatonRequest *fm_automaton_request_new (FmQuery *query, gboolean is_minimal,
                                              gboolean has_trap);
/* For an FmJobKind. Its result is the request. */
gpointer fm_automaton_request_run (gpointer request, const FmLimits *limits, GError **error);
void fm_automaton_request_free (gpointer request);

G_END_DECLS
