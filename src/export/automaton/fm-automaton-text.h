/* An automaton as the books write it down. With @is_typeset, states have subscripts. */

#pragma once

#include "fm-automaton.h"
#include "fm-table.h"

G_BEGIN_DECLS

typedef struct
{
  const FmAutomaton *automaton;
  gboolean has_trap; /* or else δ is partial */
  gboolean is_typeset;
} FmAutomatonText;

/* A row for each state: its name, marked → for the start and * if it accepts, what it stands for,
 * and where each letter leads. */
FmTable *fm_automaton_text_tabulate (const FmAutomatonText *self);
/* One of those cells. */
char *fm_automaton_text_name_row (const FmAutomatonText *self, guint state);
char *fm_automaton_text_name_next (const FmAutomatonText *self, guint state, guint letter);

/* "M = (Q, Σ, δ, q₀, F)", and then a line for each part. */
GStrv fm_automaton_text_define (const FmAutomatonText *self);
/* The same as the body of an “aligned” in LaTeX. */
void fm_automaton_text_write_tex (const FmAutomatonText *self, FILE *stream);
/* "m = M, f = MF": what the letters stand for. */
char *fm_automaton_text_list_letters (const FmAutomatonText *self);

G_END_DECLS
