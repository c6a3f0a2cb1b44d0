#include "fm-automaton-text.h"

/* A run of more states than this is written with dots. */
#define MAX_LISTED_RUN 3
#define TEX_ITEMS_A_LINE 14

typedef enum
{
  PART_STATES,
  PART_LETTERS,
  PART_ACCEPTING,
} Part;

static guint
count_shown (const FmAutomatonText *self)
{
  return fm_automaton_count_shown (self->automaton, self->has_trap);
}

char *
fm_automaton_text_name_row (const FmAutomatonText *self, guint state)
{
  g_autofree char *name = fm_automaton_name_state (state, self->is_typeset);

  return g_strconcat (state == 0 ? "→ " : "",
                      fm_automaton_accepts (self->automaton, state) ? "* " : "", name, NULL);
}

char *
fm_automaton_text_name_next (const FmAutomatonText *self, guint state, guint letter)
{
  const guint next = fm_automaton_next (self->automaton, state, letter);

  return next < count_shown (self) ? fm_automaton_name_state (next, self->is_typeset)
                                   : g_strdup ("–");
}

static void
take_cell (FmTable *table, char *text)
{
  fm_table_add_cell (table, text);
  g_free (text);
}

FmTable *
fm_automaton_text_tabulate (const FmAutomatonText *self)
{
  const FmAlphabet *alphabet = self->automaton->alphabet;
  FmTable *table = fm_table_new (self->automaton->graph->query->puzzle->title);

  fm_table_add_column (table, "δ", FM_COLUMN_NUMBER);
  fm_table_add_column (table, "Stands for", FM_COLUMN_TEXT);
  for (guint i = 0; i < alphabet->n_letters; i++)
    fm_table_add_column (table, alphabet->letters[i].text, FM_COLUMN_TEXT);
  for (guint state = 0; state < count_shown (self); state++)
    {
      take_cell (table, fm_automaton_text_name_row (self, state));
      take_cell (table, fm_automaton_spell_state (self->automaton, state));
      for (guint i = 0; i < alphabet->n_letters; i++)
        take_cell (table, fm_automaton_text_name_next (self, state, i));
    }
  return table;
}

static char *
name_state (const FmAutomatonText *self, guint state, gboolean is_tex)
{
  return is_tex ? g_strdup_printf ("q_{%u}", state)
                : fm_automaton_name_state (state, self->is_typeset);
}

static GPtrArray *
list_members (const FmAutomatonText *self, Part part, gboolean is_tex)
{
  const FmAlphabet *alphabet = self->automaton->alphabet;
  const guint n_shown = count_shown (self);
  GPtrArray *members = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; part == PART_LETTERS && i < alphabet->n_letters; i++)
    g_ptr_array_add (members,
                     g_strdup_printf (is_tex ? "\\texttt{%s}" : "%s", alphabet->letters[i].text));
  for (guint i = 0; part != PART_LETTERS && i < n_shown; i++)
    if (part == PART_STATES ? i < 2 || i + 1 == n_shown || n_shown <= MAX_LISTED_RUN + 1
                            : fm_automaton_accepts (self->automaton, i))
      g_ptr_array_add (members, name_state (self, i, is_tex));
    else if (part == PART_STATES && i == 2)
      g_ptr_array_add (members, g_strdup (is_tex ? "\\dots" : "…"));
  return members;
}

static char *
write_set (const FmAutomatonText *self, Part part, gboolean is_tex)
{
  g_autoptr (GPtrArray) members = list_members (self, part, is_tex);

  if (members->len == 0)
    return g_strdup (is_tex ? "\\emptyset" : "∅");

  GString *set = g_string_new (is_tex ? "\\{" : "{");
  for (guint i = 0; i < members->len; i++)
    {
      const gboolean breaks = is_tex && i % TEX_ITEMS_A_LINE == 0;

      g_string_append (set, i == 0 ? "" : breaks ? ",\\\\\n  &\\qquad " : ", ");
      g_string_append (set, members->pdata[i]);
    }
  return g_string_free (g_string_append (set, is_tex ? "\\}" : "}"), FALSE);
}

static gboolean
is_partial (const FmAutomatonText *self)
{
  return count_shown (self) < self->automaton->n_states;
}

GStrv
fm_automaton_text_define (const FmAutomatonText *self)
{
  g_autofree char *start = name_state (self, 0, FALSE);
  g_autofree char *states = write_set (self, PART_STATES, FALSE);
  g_autofree char *letters = write_set (self, PART_LETTERS, FALSE);
  g_autofree char *accepting = write_set (self, PART_ACCEPTING, FALSE);
  g_autofree char *text =
      g_strdup_printf ("M = (Q, Σ, δ, %s, F)\nQ = %s\nΣ = %s\nδ: Q × Σ → Q%s\nF = %s", start,
                       states, letters, is_partial (self) ? ", partial" : "", accepting);

  return g_strsplit (text, "\n", -1);
}

void
fm_automaton_text_write_tex (const FmAutomatonText *self, FILE *stream)
{
  g_autofree char *states = write_set (self, PART_STATES, TRUE);
  g_autofree char *letters = write_set (self, PART_LETTERS, TRUE);
  g_autofree char *accepting = write_set (self, PART_ACCEPTING, TRUE);

  fprintf (stream,
           "M &= (Q, \\Sigma, \\delta, q_0, F)\\\\\nQ &= %s\\\\\n\\Sigma &= %s\\\\\n"
           "\\delta &\\colon Q \\times \\Sigma \\%s Q\\\\\nF &= %s\n",
           states, letters, is_partial (self) ? "rightharpoonup" : "to", accepting);
}

char *
fm_automaton_text_list_letters (const FmAutomatonText *self)
{
  const FmAlphabet *alphabet = self->automaton->alphabet;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < alphabet->n_letters; i++)
    g_string_append_printf (text, "%s%s = %s", i > 0 ? ",\t" : "", alphabet->letters[i].text,
                            alphabet->letters[i].move);
  /* So that a line breaks only between two of them. */
  g_string_replace (text, " ", "\u00a0", 0);
  g_string_replace (text, "\t", " ", 0);
  return g_string_free (text, FALSE);
}
