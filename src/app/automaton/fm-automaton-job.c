#include "fm-automaton-job.h"

#include "fm-language.h"

#define FRAME ((FmPoint){ 760, 400 })
#define N_EXAMPLES 6

FmAutomatonRequest *
fm_automaton_request_new (FmQuery *query, gboolean is_minimal, gboolean has_trap)
{
  FmAutomatonRequest *self = g_new (FmAutomatonRequest, 1);

  *self = (FmAutomatonRequest){ fm_query_ref (query), is_minimal, .has_trap = has_trap };
  return self;
}

gpointer
fm_automaton_request_run (gpointer request, const FmLimits *limits, GError **error)
{
  FmAutomatonRequest *self = request;

  self->automaton = fm_automaton_new (self->query, self->is_minimal, limits, error);
  if (self->automaton == NULL)
    return NULL;
  self->words = fm_automaton_list_words (
      self->automaton, fm_automaton_suggest_length (self->automaton), N_EXAMPLES, limits, error);
  if (self->words == NULL)
    return NULL;
  self->regex = fm_automaton_write_regex (self->automaton);
  self->layout = fm_automaton_fit (self->automaton, self->has_trap, &(FmFitting){ .frame = FRAME },
                                   limits->cancellable, error);
  return self->layout != NULL ? self : NULL;
}

void
fm_automaton_request_free (gpointer request)
{
  FmAutomatonRequest *self = request;

  fm_query_unref (self->query);
  g_clear_pointer (&self->automaton, fm_automaton_unref);
  g_clear_pointer (&self->layout, fm_figure_layout_unref);
  g_clear_pointer (&self->words, g_array_unref);
  g_free (self->regex);
  g_free (self);
}
