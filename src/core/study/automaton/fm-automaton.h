/* A puzzle as a complete deterministic finite automaton, which accepts the words that solve it.
 * Immutable and reference-counted. */

#pragma once

#include "fm-alphabet.h"

G_BEGIN_DECLS

#define FM_MAX_AUTOMATON_STATES 10000
#define FM_MAX_AUTOMATON_CELLS 1000000

/* The start is state 0, and the states are in breadth-first order, but for the trap. */
typedef struct
{
  FmGraph *graph; /* the reachable states */
  FmAlphabet *alphabet;
  guint n_states;
  guint trap; /* the last state; FM_NONE if every letter is lawful everywhere */
  guint *table;
  guint *state_of_vertex;
  guint *vertex_of_state; /* the first that it stands for; FM_NONE for a trap that has none */
  gboolean is_minimal;
} FmAutomaton;

/* If @is_minimal, states that accept the same words are one, so the trap has every dead end. Fails
 * with FM_ERROR_LIMIT or G_IO_ERROR_CANCELLED. */
FmAutomaton *fm_automaton_new (FmQuery *query, gboolean is_minimal, const FmLimits *limits,
                               GError **error);
FmAutomaton *fm_automaton_ref (FmAutomaton *self);
void fm_automaton_unref (FmAutomaton *self);

/* "q3", or "q₃" for print. */
char *fm_automaton_name_state (guint state, gboolean has_subscript);
/* The notation of the puzzle's states that it stands for, or "trap". */
char *fm_automaton_spell_state (const FmAutomaton *self, guint state);
/* The fewest letters that lead from @state to acceptance, or FM_NONE. */
guint fm_automaton_get_remaining (const FmAutomaton *self, guint state);

/* The crossings that @word spells, as far as they are lawful. */
FmPath *fm_automaton_follow (const FmAutomaton *self, const GArray *word);

static inline guint
fm_automaton_next (const FmAutomaton *self, guint state, guint letter)
{
  return self->table[(gsize) state * self->alphabet->n_letters + letter];
}

static inline gboolean
fm_automaton_accepts (const FmAutomaton *self, guint state)
{
  return fm_automaton_get_remaining (self, state) == 0;
}

/* A hidden trap is still shown where it is also the start. */
static inline guint
fm_automaton_count_shown (const FmAutomaton *self, gboolean has_trap)
{
  return has_trap || self->trap == FM_NONE ? self->n_states : MAX (self->trap, 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FmAutomaton, fm_automaton_unref)

G_END_DECLS
