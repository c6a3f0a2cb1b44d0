#include "fm-line.h"

FmContext
fm_context_begin (FmAnswer *answer)
{
  return (FmContext){ answer, .subject = g_array_new (FALSE, FALSE, sizeof (FmWho)),
                      .mentioned = g_array_new (FALSE, FALSE, sizeof (FmWho)) };
}

void
fm_context_clear (FmContext *self)
{
  g_array_unref (self->subject);
  g_array_unref (self->mentioned);
}

gboolean
fm_line_read (FmAnswerLine *line, FmContext *context)
{
  FmAnswer *answer = context->answer;
  const gsize paid = fm_line_scan (line, answer);

  answer->has_content |= !line->is_heading && fm_tokens_first (line->tokens)->kind != TOKEN_END;
  if (fm_budget_poll (answer->budget))
    {
      fm_line_settle_words (line, answer->lexicon);
      fm_line_find_people (line, answer->lexicon);
      fm_line_find_pilots (line, answer->lexicon);
      fm_line_find_times (line, answer->lexicon);
      fm_line_find_banks (line, context);
      fm_line_open_brackets (line, answer->lexicon);

      g_autoptr (GArray) clauses = fm_line_cut (line);
      fm_line_interpret (line, clauses, context);
    }
  g_clear_pointer (&line->tokens, g_array_unref);
  fm_budget_give_back (answer->budget, paid);
  return fm_budget_poll (answer->budget);
}
