#include "fm-answer.h"

#include "fm-source.h"

void
fm_answer_free (FmAnswer *self)
{
  fm_lexicon_free (self->lexicon);
  g_free (self->text);
  g_array_unref (self->claims);
  g_array_unref (self->people);
  g_ptr_array_unref (self->states);
  g_string_chunk_free (self->words);
  g_free (self);
}

void
fm_answer_drop_states (FmAnswer *self)
{
  for (guint i = 0; i < self->states->len && self->budget->stop == FM_STOP_NONE; i++)
    fm_budget_give_back (self->budget, fm_state_get_size (self->states->pdata[i]));
  g_ptr_array_set_size (self->states, 0);
}

FmClaim
fm_claim_new (guint line, const char *start, const char *end)
{
  return (FmClaim){
    .line = line,
    .start = start,
    .end = end,
    .course = { .from = FM_ANY_PLACE, .to = FM_ANY_PLACE },
    .duration = FM_NO_DURATION,

  };
}

void
fm_claim_silence (FmClaim *self, FmDoubt doubt)
{
  self->says = FM_SAYS_NOTHING;
  self->doubt = doubt;
  self->is_terse = FALSE;
}

FmClaim *
fm_answer_add (FmAnswer *self, const FmClaim *claim, const GArray *people)
{
  FmClaim added = *claim;

  added.first_who = self->people->len;
  added.n_who = people != NULL ? people->len : 0;
  if (added.n_who > 0)
    g_array_append_vals (self->people, people->data, people->len);
  g_array_append_val (self->claims, added);
  fm_budget_take (self->budget, sizeof added + added.n_who * sizeof (FmWho));
  return fm_answer_get (self, self->claims->len - 1);
}

void
fm_answer_add_to_last (FmAnswer *self, const FmWho *who)
{
  g_array_append_vals (self->people, who, 1);
  fm_answer_get (self, self->claims->len - 1)->n_who++;
  fm_budget_take (self->budget, sizeof *who);
}

gboolean
fm_answer_refuse (FmAnswer *self, FmClaim claim, const char *cause)
{
  claim.says = FM_SAYS_UNCLEAR;
  claim.cause = cause;
  fm_answer_add (self, &claim, NULL);
  return FALSE;
}

FmActorSet
fm_answer_get_actors (const FmAnswer *self, const FmClaim *claim)
{
  FmActorSet actors = { 0 };

  for (guint i = 0; i < claim->n_who; i++)
    {
      const FmWho *who = fm_answer_get_who (self, claim, i);

      if (who->kind == FM_WHO_NAMED && who->mention.count > 0)
        fm_actor_set_add (&actors, who->mention.actor);
    }
  return actors;
}

gboolean
fm_answer_names_crew (const FmAnswer *self, const FmClaim *claim)
{
  for (guint i = 0; i < claim->n_who; i++)
    if (!fm_answer_get_who (self, claim, i)->is_unsaid)
      return TRUE;
  return FALSE;
}

/* Decoding hides a NUL, which only UTF-16 may have among its bytes. */
static gboolean
is_binary (const char *bytes, gsize length, const char *text)
{
  return strpbrk (text, "\1\2\3\4\5\6") != NULL
         || (!g_str_has_prefix (text, FM_BOM) && memchr (bytes, '\0', length) != NULL);
}

/* The text without the space or the fence around it. */
static FmClaim
find_content (const char *text)
{
  const char *start = text + (g_str_has_prefix (text, FM_BOM) ? strlen (FM_BOM) : 0);
  const char *end = strchr (text, '\0');
  guint line = 1;

  start += strspn (start, " \t\r\n");
  if (g_str_has_prefix (start, "```"))
    start += strcspn (start, " \t\r\n[{");
  start += strspn (start, " \t\r\n");
  while (end > start && strchr (" \t\r\n`", end[-1]) != NULL)
    end--;
  for (const char *at = text; at < start; at++)
    line += *at == '\n' || (*at == '\r' && at[1] != '\n');
  return fm_claim_new (line, start, end);
}

/* A list of lists is read as a program's output, since it is seldom strict JSON. */
static gboolean
is_json (const char *text)
{
  const char *second = *text != '\0' ? text + 1 + strspn (text + 1, " \t\r\n") : text;

  if (*text == '{')
    return *second == '"'
           || (*second == '}' && second[1 + strspn (second + 1, " \t\r\n`")] == '\0');
  return *text == '['
         && (*second == '"' || *second == '{'
             || (*second == ']' && second[1 + strspn (second + 1, " \t\r\n`")] == '\0'));
}

static gboolean
says_something (const FmAnswer *self)
{
  for (guint i = 0; i < self->claims->len; i++)
    {
      const FmClaim *claim = fm_answer_get (self, i);

      if (claim->says == FM_SAYS_CROSSING || claim->says == FM_SAYS_UNCLEAR
          || (claim->says == FM_SAYS_BANKS && self->lists_states))
        return TRUE;
    }
  return FALSE;
}

static void
read_text (FmAnswer *self, FmClaim content)
{
  const gboolean has_json = is_json (content.start);

  if (has_json)
    fm_answer_read_json (self, content);
  else
    fm_answer_read_lines (self);
  if (!fm_budget_poll (self->budget))
    return;

  fm_answer_read_tuples (self);
  fm_answer_outline (self);
  fm_answer_learn_habits (self);
  if (!has_json && self->has_content && !says_something (self))
    {
      content.end = content.start + strcspn (content.start, "\r\n");
      fm_answer_refuse (self, content, "no crossing could be found in this answer");
    }
}

FmAnswer *
fm_answer_read (const FmQuery *query, const char *bytes, gsize length, const FmHints *hints,
                FmBudget *budget)
{
  FmAnswer *self = g_new (FmAnswer, 1);
  /* Both the bytes and their decoding are held. */
  const gboolean fits = length <= FM_MAX_ANSWER_SIZE && fm_budget_take (budget, 2 * length);
  char *text = fm_source_decode (bytes, fits ? length : 0);

  *self = (FmAnswer){
    query->puzzle,
    query,
    budget,
    fm_lexicon_new (query->puzzle, text, hints),
    text,
    fits && length > 0 && is_binary (bytes, length, text),
    g_array_new (FALSE, FALSE, sizeof (FmClaim)),
    g_array_new (FALSE, FALSE, sizeof (FmWho)),
    g_ptr_array_new_with_free_func ((GDestroyNotify) fm_state_unref),
    .words = g_string_chunk_new (256),
  };
  if (length > FM_MAX_ANSWER_SIZE)
    fm_answer_refuse (self, find_content (text), "an answer may take at most 64 MiB");
  else if (!self->is_binary)
    read_text (self, find_content (text));
  return self;
}
