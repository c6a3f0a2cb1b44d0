/* Cuts an answer into lines, takes off their bullets and numbers, and joins those that are one
 * paragraph. */

#include "fm-line.h"

#include "fm-name.h"

/* Fewer lines that begin 1, 2 and so on may begin with counts. */
#define MIN_BARE_NUMBERS 3
/* A shorter line was not wrapped. */
#define MIN_WRAPPED 56
/* All that a pattern needs to see of a line. */
#define MAX_PREFIX 200

#define DECORATION "(?:[#*_\\s|\"]|[-•–+>](?=\\s)|\\\\item\\b)*"
#define OPEN_ENDS \
  "the a an and or with to from of his her take takes bring brings then he she other"

typedef enum
{
  HEADING,
  RULE,
  BULLET,
  NUMBERING,
  BARE_NUMBER,
  N_PATTERNS,
} Pattern;

static const char *const patterns[] = {
  [HEADING] = "^(#(?!\\d)|```|//|;|%|\\?-|(name|student|class|date):)"
              "|: solved in [^:]*\\d (crossing|flight|trip)s?\\b[^:]*\\.$",
  [RULE] = "^\\s*\\|?[ :]*-+[ :]*[|+][-|+: ]*$",
  [BULLET] = "^(?:[-•–+](?=\\s+[^\\s|])|(?:answer|solution|moves):)?\\s*",
  [NUMBERING] = "^(?:(?:answer|solution|moves):)?" DECORATION
                "(?|(?:step|trip|crossing|state|round)\\s*#?(\\d+)\\b[*_]*\\s*[-–—.):]?(?!>)"
                "|move\\s*#?(\\d+)[*_]*(?:\\s*[-–—.):](?!>)|$)"
                "|[#(\\[]?(\\d+)(?:st|nd|rd|th)?\\s*[.):\\]]+(?!\\d\\b)|(\\d+)\\s+-\\s|#(\\d+)\\s"
                "|\\(?([a-z])\\)|(?-i)([a-z])\\.(?=\\s))[*_]*\\s*",
  [BARE_NUMBER] = "^[|\\s\"]*(\\d+)\"?(?:[,;](?!\\d\\b)|(?=\\s|\\|)) *",
};

typedef struct
{
  const char *start;
  const char *end;
  guint number;
} Stretch;

typedef struct
{
  FmContext *context;
  const char *next;
  guint n_lines;
  gboolean has_bare_numbers; /* "1 man goat", "2 man" */
  gboolean has_rule;         /* the lines with bars are a Markdown table */
  guint step;
  guint number;
} Reader;

static gpointer
compile_patterns (gpointer regexes)
{
  for (guint i = 0; i < N_PATTERNS; i++)
    ((GRegex **) regexes)[i] = g_regex_new (patterns[i], G_REGEX_CASELESS, 0, NULL);
  return regexes;
}

/* The length of the match, or -1. @number, which may be NULL, gets its first group. */
static int
match (Pattern pattern, Stretch line, guint *number)
{
  static GRegex *regexes[N_PATTERNS];
  static GOnce once = G_ONCE_INIT;
  const char *end =
      line.end - line.start > MAX_PREFIX ? g_utf8_prev_char (line.start + MAX_PREFIX) : line.end;
  g_autoptr (GMatchInfo) info = NULL;
  int start;
  int length;

  g_once (&once, compile_patterns, regexes);
  if (!g_regex_match_full (regexes[pattern], line.start, end - line.start, 0, 0, &info, NULL))
    return -1;
  if (number != NULL && g_match_info_fetch_pos (info, 1, &start, NULL))
    *number = g_ascii_isdigit (line.start[start])
                  ? (guint) g_ascii_strtoull (line.start + start, NULL, 10)
                  : g_ascii_tolower (line.start[start]) - 'a' + 1U;
  g_match_info_fetch_pos (info, 0, NULL, &length);
  return length;
}

static gboolean
is_padding (const char *text)
{
  const gunichar sign = g_utf8_get_char (text);

  return (g_unichar_isspace (sign) && sign != '\t') || g_unichar_type (sign) == G_UNICODE_FORMAT;
}

static Stretch
take_line (Reader *self)
{
  Stretch line = { self->next, self->next + strcspn (self->next, "\r\n"), ++self->n_lines };

  self->next = line.end + (*line.end == '\r' && line.end[1] == '\n') + (*line.end != '\0');
  while (line.start < line.end && is_padding (line.start))
    line.start = g_utf8_next_char (line.start);
  while (line.start < line.end
         && (is_padding (g_utf8_prev_char (line.end)) || line.end[-1] == '\t'))
    line.end = g_utf8_prev_char (line.end);
  return line;
}

static Stretch
peek_line (Reader self)
{
  return take_line (&self);
}

/* Three lines or more that count up from 0 or 1; or two, with commas, where nobody has a time. */
static gboolean
has_bare_numbers (Reader self)
{
  const FmAnswer *answer = self.context->answer;
  guint n_counted = 0;
  guint last = 0;

  while (*self.next != '\0' && n_counted < MIN_BARE_NUMBERS && fm_budget_poll (answer->budget))
    {
      const Stretch line = take_line (&self);
      guint number = 0;
      const int length = match (BARE_NUMBER, line, &number);

      if (length < 0 || match (NUMBERING, line, NULL) >= 0)
        continue;
      if (n_counted > 0 ? number != last + 1 : number > 1)
        return FALSE;
      last = number;
      n_counted +=
          1 + (!answer->lexicon->is_timed && strcspn (line.start, ",;|\t") <= (gsize) length);
    }
  return n_counted >= MIN_BARE_NUMBERS;
}

static int
measure_numbering (const Reader *self, Stretch line, guint *number)
{
  const int length = match (NUMBERING, line, number);

  if (length >= 0 || !self->has_bare_numbers)
    return length;

  const int bare_length = match (BARE_NUMBER, line, number);
  return bare_length >= 0 && (*number == self->number + 1 || *number <= 1) ? bare_length : -1;
}

static gboolean
runs_on (Stretch line, Stretch next)
{
  FmAnswerToken last = { .start = line.end, .end = line.end };

  if (line.start == line.end || next.start == next.end || strchr (".!?:;", line.end[-1]) != NULL
      || !g_unichar_isalpha (g_utf8_get_char (next.start)) || match (NUMBERING, next, NULL) >= 0)
    return FALSE;
  while (last.start > line.start && g_ascii_islower (last.start[-1]))
    last.start--;
  if (last.end - last.start > 1 && (last.start == line.start || last.start[-1] == ' ')
      && fm_token_spells (&last, OPEN_ENDS))
    return TRUE;
  return (line.end - line.start >= MIN_WRAPPED
          || g_strstr_len (line.start, line.end - line.start, ". ") != NULL)
         && g_ascii_islower (*next.start)
         && memchr (next.start, '.', next.end - next.start) != NULL;
}

/* "Fox, goat and cabbage" would read as a crew. */
static gboolean
is_title (const Reader *self, Stretch line)
{
  const FmAnswer *answer = self->context->answer;

  if (self->context->last_crossing > 0 || line.end - line.start > MAX_PREFIX || *self->next == '\0')
    return FALSE;

  g_autofree char *text = g_strndup (line.start, line.end - line.start);
  return fm_name_equal (text, answer->puzzle->title);
}

static guint
count_columns (Stretch prefix)
{
  guint n_columns = 0;

  for (const char *at = prefix.start; at < prefix.end; at++)
    n_columns += *at == '|' || *at == '\t';
  return n_columns;
}

static gboolean
read_line (Reader *self, Stretch stretch)
{
  const gboolean has_bar = memchr (stretch.start, '|', stretch.end - stretch.start) != NULL;
  const gboolean is_header = has_bar && match (RULE, peek_line (*self), NULL) >= 0;
  guint number = 0;
  const int numbering = measure_numbering (self, stretch, &number);
  FmAnswerLine line = { .is_verbatim = TRUE, .is_numbered = numbering >= 0 };
  const char *start = stretch.start + (numbering >= 0 ? numbering : match (BULLET, stretch, NULL));

  self->has_rule = has_bar && (self->has_rule || is_header);
  line.is_row = self->has_rule || (*stretch.start == '|' && stretch.end[-1] == '|');
  line.is_heading =
      is_header || is_title (self, stretch) || match (RULE, stretch, NULL) >= 0
      || (match (HEADING, stretch, NULL) >= 0 && !(line.is_numbered && *stretch.start == '#'));
  line.column = count_columns ((Stretch){ .start = stretch.start, .end = start });
  for (Stretch last = stretch; !line.is_heading && runs_on (last, peek_line (*self));)
    {
      last = take_line (self);
      stretch.end = last.end;
    }
  if (line.is_numbered)
    {
      self->step++;
      self->number = number;
    }

  g_autofree char *text = g_strndup (start, stretch.end - start);
  line.text = text;
  line.source = fm_claim_new (stretch.number, start, stretch.end);
  line.source.step = self->step;
  line.source.number = self->number;
  return fm_line_read (&line, self->context);
}

void
fm_answer_read_lines (FmAnswer *self)
{
  g_auto (FmContext) context = fm_context_begin (self);
  Reader reader = { &context, .next = self->text };

  reader.has_bare_numbers = has_bare_numbers (reader);
  while (*reader.next != '\0')
    {
      const Stretch line = take_line (&reader);

      if (line.start < line.end && !read_line (&reader, line))
        return;
    }
}
