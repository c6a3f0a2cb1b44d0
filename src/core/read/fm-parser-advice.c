#include "fm-parser-private.h"

/* How far either way from a fault to look for the rest of a name. */
#define MAX_NAME_TOKENS 8

/* What people bring from other languages and from word processors. */
static const struct
{
  const char *foreign;
  const char *native;
} translations[] = {
  { "&&", "and" }, { "&", "and" }, { "||", "or" }, { "|", "or" }, { "!", "not" }, { "%", "mod" },
  { "<>", "!=" },  { "=<", "<=" }, { "=>", ">=" }, { "≠", "!=" }, { "≤", "<=" },  { "≥", ">=" },
  { "−", "-" },    { "–", "-" },   { "×", "*" },   { "÷", "/" },  { "[", "(" },   { "{", "(" },
};

FmExcerpt
fm_parser_get_word (FmParser *self, const FmToken *first, const FmToken *last)
{
  const FmExcerpt *source = self->source;
  const gsize start = first->slice.start;
  const gsize end = last->slice.end;

  return (FmExcerpt){
    g_string_chunk_insert_len (self->reader->strings, source->text + start, (gssize) (end - start)),
    source->field,
    { source->slice.start + start, source->slice.start + end },
    FALSE,
  };
}

static gboolean
refuse_if_name (FmParser *self, const FmToken *first, const FmToken *last)
{
  const FmExcerpt word = fm_parser_get_word (self, first, last);

  if (fm_scope_lookup (&self->reader->names, word.text) == NULL
      && fm_scope_lookup (&self->reader->properties, word.text) == NULL
      && (!first->is_place || fm_scope_lookup (&self->reader->places, word.text) == NULL))
    return FALSE;

  g_autofree char *spelling = fm_name_to_word (word.text);
  if (spelling != NULL)
    fm_reader_report_word (self->reader, &word, "In an expression, “%s” is written “%s”.",
                           word.text, spelling);
  else
    fm_reader_report_word (self->reader, &word, "An expression cannot spell “%s”. %s", word.text,
                           first->is_place ? "Rename it."
                                           : "Reach it through a tag, or rename it.");
  self->failed = TRUE;
  return TRUE;
}

gboolean
fm_parser_refuse_spaced_name (FmParser *self, const FmToken *token)
{
  if (fm_reader_is_full (self->reader))
    return FALSE;
  for (const FmToken *first = token - MIN (token - self->first, MAX_NAME_TOKENS); first <= token;
       first++)
    for (const FmToken *last = token; last->kind != FM_TOKEN_END && last - token < MAX_NAME_TOKENS;
         last++)
      if (first < last && refuse_if_name (self, first, last))
        return TRUE;
  return FALSE;
}

FmPiece
fm_parser_fail (FmParser *self, const FmToken *first, const FmToken *last, const char *message)
{
  if (!self->failed && !fm_parser_refuse_spaced_name (self, first))
    {
      const FmExcerpt word = fm_parser_get_word (self, first, last);

      fm_reader_report_word (self->reader, &word, "%s", message);
    }
  self->failed = TRUE;
  return FM_NO_PIECE;
}

static const char *
explain_want (FmParser *self, const char *wanted)
{
  const FmToken *token = self->token;
  const char *found = fm_parser_get_word (self, token, token).text;

  for (guint i = 0; i < G_N_ELEMENTS (translations); i++)
    if (g_str_equal (found, translations[i].foreign))
      return fm_reader_print (self->reader, "Write “%s” in place of “%s”.", translations[i].native,
                              found);
  if (token->kind == FM_TOKEN_NOT && token[1].kind == FM_TOKEN_IN)
    return "Write “not x in (…)” in place of “x not in (…)”.";
  if (token->kind == FM_TOKEN_CLOSE && self->depth == 0)
    return "This “)” closes no bracket.";
  if (self->use == FM_USE_CONSTANT && token->kind == FM_TOKEN_NAME && token > self->first
      && token[-1].kind == FM_TOKEN_NUMBER)
    return fm_reader_print (self->reader,
                            "“%s” cannot follow a number. Leave out a unit, or multiply with “*”.",
                            found);
  if (token->kind == FM_TOKEN_END)
    return fm_reader_print (self->reader, "The expression ends where it needs %s.", wanted);
  return fm_reader_print (self->reader, "The expression needs %s here, not “%s”.", wanted, found);
}

FmPiece
fm_parser_fail_for_want (FmParser *self, const char *wanted)
{
  if (self->failed)
    return FM_NO_PIECE;
  return fm_parser_fail (self, self->token, self->token, explain_want (self, wanted));
}
