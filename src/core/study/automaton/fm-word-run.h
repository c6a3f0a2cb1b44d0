/* A typed word as it runs through an automaton, and through the puzzle. */

#pragma once

#include "fm-automaton.h"

G_BEGIN_DECLS

typedef struct
{
  FmAutomaton *automaton;
  GArray *word;   /* of guint; empty if there is a problem */
  char *problem;  /* with what was typed, or NULL */
  GArray *states; /* of guint: the start, and the state after each letter */
  gboolean is_accepted;
  FmPath *path; /* as far as the word is lawful */
  FmMove *slip; /* what its next letter stands for; NULL if none, or that is no move there */
} FmWordRun;

FmWordRun *fm_word_run_new (FmAutomaton *automaton, const char *typed);
void fm_word_run_free (FmWordRun *self);

/* Each is of the moment after @step letters. */

/* Past the lawful ones, the state where a rule was broken, or else the last. */
FmState *fm_word_run_dup_state (const FmWordRun *self, guint step);
/* "δ(q₀, g) = q₁" */
char *fm_word_run_write_step (const FmWordRun *self, guint step);
/* The crossing in words, or why there is none; after the last letter, the verdict first. */
char *fm_word_run_remark (const FmWordRun *self, guint step);
/* Why the letter after the lawful ones is not. */
char *fm_word_run_explain_slip (const FmWordRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmWordRun, fm_word_run_free)

G_END_DECLS
