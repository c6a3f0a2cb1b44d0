/* A form's header is the teacher's own question, so the answers are found by what the cells hold:
 * crossings of this puzzle. Names are found by their header, among the columns that are filled in.
 * The patterns match folded headers, such as "what-is-your-name?". */

#include "fm-class-columns.h"

#include "fm-name.h"

#define SAMPLE_SIZE 20
#define MAX_SAMPLE_LENGTH 16384
/* How many times as many answers a column needs as any other. */
#define CLEAR_LEAD 3

#define FIRST_NAME "\\b((first|given)-?name|forename)"
#define SURNAME "\\b((last|family)-?name|surname)"
#define FULL_NAME "^(full-|your-|(student|pupil)('?s)?-?)?name\\W*\\d*$|^(student|pupil)$"
#define ANY_NAME "^(?!.*\\b(teacher|tutor|school|class|course|file|user)).*\\bname\\b"
#define ACCOUNT "\\be-?mail|^user-?name"
#define ANSWER "\\b(answer|response|solution|moves|crossings|steps)"
/* Moodle may put the question and the right answer beside each of these. */
#define MOODLE_ANSWER "^response-\\d+$"
#define BOOKKEEPING                                                                         \
  "^(id|timestamp|(start|completion|last-modified)-time)$|^(points|feedback|right-answer)-" \
  "|\\[(score|feedback)\\]$"

static gboolean
is_headed (const FmSheet *sheet, guint column, const char *pattern)
{
  g_autofree char *header = fm_name_fold (fm_sheet_get_cell (sheet, 0, column));

  return g_regex_match_simple (pattern, header, 0, 0);
}

/* One crossing proves nothing, since "goat" answers many a question. */
static gboolean
holds_crossings (const char *cell, const FmResult *best, const FmLimits *limits)
{
  const gssize length = (gssize) strnlen (cell, MAX_SAMPLE_LENGTH);
  g_autoptr (FmMark) mark = fm_verify (best, cell, length, NULL, limits, NULL);
  guint n_read = 0;

  if (mark == NULL)
    return FALSE;
  for (guint i = 0; i < mark->lines->len; i++)
    n_read += g_array_index (mark->lines, FmMarkedLine, i).readings->len > 0;
  return mark->grade <= FM_GRADE_VALID || mark->crossings > 1 || n_read > 1;
}

static guint
count_answers (const FmSheet *sheet, guint column, const FmResult *best, const FmLimits *limits)
{
  guint n_tried = 0;
  guint count = 0;

  for (guint row = 1; row < fm_sheet_get_n_rows (sheet) && n_tried < SAMPLE_SIZE; row++)
    {
      const char *cell = fm_sheet_get_cell (sheet, row, column);

      if (*cell == '\0')
        continue;
      n_tried++;
      count += holds_crossings (cell, best, limits);
    }
  return count;
}

static guint
find_answers (const FmSheet *sheet, const FmResult *best, const FmLimits *limits)
{
  const guint n_columns = fm_sheet_get_n_columns (sheet);
  gboolean is_moodle = FALSE;
  guint leader = FM_NONE;
  guint most = 0;
  guint second = 0;

  for (guint i = 0; i < n_columns; i++)
    is_moodle |= is_headed (sheet, i, MOODLE_ANSWER);
  for (guint i = 0; i < n_columns; i++)
    {
      if (is_moodle ? !is_headed (sheet, i, MOODLE_ANSWER) : is_headed (sheet, i, BOOKKEEPING))
        continue;

      /* A header counts for less than one answer, and decides where none can be read. */
      const guint score =
          (CLEAR_LEAD + 1) * count_answers (sheet, i, best, limits) + is_headed (sheet, i, ANSWER);
      second = MAX (second, MIN (score, most));
      leader = score > most ? i : leader;
      most = MAX (most, score);
    }
  return most > CLEAR_LEAD * second ? leader : FM_NONE;
}

/* Microsoft Forms has a column of names even where it collects none. */
static gboolean
is_filled_in (const FmSheet *sheet, guint column)
{
  const guint n_rows = fm_sheet_get_n_rows (sheet);
  guint n_filled = 0;

  for (guint row = 1; row < n_rows; row++)
    {
      const char *cell = fm_sheet_get_cell (sheet, row, column);

      n_filled += *cell != '\0' && g_ascii_strcasecmp (cell, "anonymous") != 0;
    }
  return 2 * n_filled >= n_rows - 1;
}

static guint
find_header (const FmClassColumns *self, const FmSheet *sheet, const char *pattern)
{
  for (guint i = 0; i < fm_sheet_get_n_columns (sheet); i++)
    if (i != self->answer && is_headed (sheet, i, pattern) && !is_headed (sheet, i, BOOKKEEPING)
        && is_filled_in (sheet, i))
      return i;
  return FM_NONE;
}

static void
find_names (FmClassColumns *self, const FmSheet *sheet)
{
  static const char *const patterns[] = { FIRST_NAME, FULL_NAME, ANY_NAME, SURNAME, ACCOUNT };
  const guint surname = find_header (self, sheet, SURNAME);

  for (gsize i = surname == FM_NONE; i < G_N_ELEMENTS (patterns) && self->name == FM_NONE; i++)
    self->name = find_header (self, sheet, patterns[i]);
  if (surname != self->name)
    self->surname = surname;
}

gboolean
fm_class_columns_find (FmClassColumns *self, const FmSheet *sheet, const FmResult *best,
                       const FmLimits *limits)
{
  if (self->answer == FM_NONE)
    self->answer = find_answers (sheet, best, limits);
  if (self->name == FM_NONE)
    find_names (self, sheet);
  return self->name != FM_NONE && self->answer != FM_NONE;
}

gboolean
fm_class_columns_lack_header (const FmClassColumns *self, const FmSheet *sheet,
                              const FmResult *best, const FmLimits *limits)
{
  return !is_headed (sheet, self->name, "name|" FULL_NAME "|" ACCOUNT "|" BOOKKEEPING)
         && holds_crossings (fm_sheet_get_cell (sheet, 0, self->answer), best, limits);
}
