/* A sentence is cut once between each two verbs, at the strongest kind of joint that stands there,
 * so long as there is only one of that kind. */

#include "fm-clause-splitter.h"

#include "fm-sentence-lexer.h"

/* What a clause may end in, and no list of names goes on after. */
#define ENDING "^|\\b(across|over|back|alone|again|river|side|bank)"

/* From the strongest. Each match ends where the next clause begins. */
static const char *const joint_patterns[] = {
  "(" ENDING "|,|\\band)\\s*(?=\\bthen\\b)",
  ",\\s*and\\b",
  "(" ENDING ")\\s*(,|and\\b)",
  ",|\\band\\b",
  "\\s(?=then\\b)",
};

struct FmClauseSplitter
{
  GRegex *verb;
  GRegex *stop;
  GRegex *joints[G_N_ELEMENTS (joint_patterns)];
};

FmClauseSplitter *
fm_clause_splitter_new (void)
{
  FmClauseSplitter *self = g_new (FmClauseSplitter, 1);
  g_autofree char *verb = g_strdelimit (g_strdup ("\\b(" FM_VERBS ")\\b"), " ", '|');

  self->verb = g_regex_new (verb, G_REGEX_CASELESS, 0, NULL);
  self->stop = g_regex_new ("[.;!]\\s+(?=\\S)", 0, 0, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (self->joints); i++)
    self->joints[i] = g_regex_new (joint_patterns[i], G_REGEX_CASELESS, 0, NULL);
  return self;
}

void
fm_clause_splitter_free (FmClauseSplitter *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->joints); i++)
    g_regex_unref (self->joints[i]);
  g_regex_unref (self->stop);
  g_regex_unref (self->verb);
  g_free (self);
}

/* An array of FmSlice: every match @within a stretch of @text. */
static GArray *
find_all (const GRegex *regex, const char *text, FmSlice within)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (FmSlice));
  g_autoptr (GMatchInfo) match = NULL;
  int start;
  int end;

  g_regex_match_full (regex, text + within.start, (gssize) (within.end - within.start), 0, 0,
                      &match, NULL);
  for (; g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end);
       g_match_info_next (match, NULL))
    g_array_append_vals (found, &(FmSlice){ within.start + start, within.start + end }, 1);
  return found;
}

/* Where the clause after the @gap between two verbs begins; 0 if that is unclear. */
static gsize
find_joint (const FmClauseSplitter *self, const char *text, FmSlice gap)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->joints); i++)
    {
      g_autoptr (GArray) joints = find_all (self->joints[i], text, gap);

      if (joints->len > 0)
        return joints->len == 1 ? g_array_index (joints, FmSlice, 0).end : 0;
    }
  return 0;
}

static void
cut_sentence (const FmClauseSplitter *self, const char *text, FmSlice sentence, GArray *cuts)
{
  g_autoptr (GArray) verbs = find_all (self->verb, text, sentence);
  FmClauseSpan cut = { sentence, FALSE };

  for (guint i = 1; i < verbs->len; i++)
    {
      const FmSlice gap = { g_array_index (verbs, FmSlice, i - 1).end,
                            g_array_index (verbs, FmSlice, i).start };
      const gsize joint = find_joint (self, text, gap);

      if (joint == 0)
        continue;
      cut.slice.end = joint;
      g_array_append_val (cuts, cut);
      cut = (FmClauseSpan){ { joint, sentence.end }, TRUE };
    }
  g_array_append_val (cuts, cut);
}

GArray *
fm_clause_splitter_split (const FmClauseSplitter *self, const char *text)
{
  FmSlice rest = { 0, strlen (text) };
  g_autoptr (GArray) stops = find_all (self->stop, text, rest);
  GArray *cuts = g_array_new (FALSE, FALSE, sizeof (FmClauseSpan));

  for (guint i = 0; i < stops->len; i++)
    {
      const gsize end = g_array_index (stops, FmSlice, i).end;

      cut_sentence (self, text, (FmSlice){ rest.start, end }, cuts);
      rest.start = end;
    }
  cut_sentence (self, text, rest, cuts);
  return cuts;
}

gboolean
fm_clause_splitter_is_paragraph (const FmClauseSplitter *self, const char *text)
{
  g_autoptr (GArray) verbs = find_all (self->verb, text, (FmSlice){ 0, strlen (text) });

  return verbs->len > 1
         && g_regex_match (self->stop, text + g_array_index (verbs, FmSlice, 0).end, 0, NULL);
}
