/* One line of an answer on its way from text to claims, and the stages that it goes through.
 * Private to this folder. */

#pragma once

#include "fm-answer.h"

G_BEGIN_DECLS

#define FM_MAX_COLUMNS 32
#define FM_SEVERAL_CROSSINGS "this looks like several crossings; give each a line of its own"

/* A paragraph that has been wrapped is one line. */
typedef struct
{
  const char *text;     /* without its numbering */
  FmClaim source;       /* where that stands in the answer, with its step */
  gboolean is_verbatim; /* the text is a copy of the source, and not made from JSON */
  gboolean is_numbered;
  gboolean is_row;     /* of a Markdown table, whose bars part cells and not banks */
  gboolean is_heading; /* or a comment: it tells of no crossing */
  guint column;        /* in which the text begins */
  GArray *tokens;
} FmAnswerLine;

/* What one line leaves for the next. */
typedef struct
{
  FmAnswer *answer;
  guint8 columns[FM_MAX_COLUMNS]; /* of a table: 1 more than the place that each lists, or 0 */
  GArray *subject;                /* of FmWho: that of the last clause that had one */
  GArray *mentioned;              /* all that the last clause with any names or things has */
  gboolean subject_has_crossed;
  guint boat; /* from 1: one that has been named since the last crossing, but not for one */
  guint last_crossing; /* 1 more than its index among the claims, or 0 */
} FmContext;

typedef struct
{
  const FmAnswerToken *first;
  const FmAnswerToken *end;
  FmAnswerTokenKind joint; /* the word or sign that it follows; TOKEN_ERASED if none */
  gboolean begins_sentence;
  gboolean is_set_off; /* by a colon, a dash or the edge of a cell */
} FmClause;

/* What a stretch of tokens has. */
typedef struct
{
  guint n_people;
  guint n_unknown;
  gboolean has_verb;
  gboolean has_travel; /* that verb is one of travel */
  gboolean has_way;
  gboolean has_arrow;
  gboolean has_location; /* "on the left" */
  gboolean has_remark;
  int sense; /* 1 for outward, -1 for homeward, or 0 */
} FmShape;

/* What one clause tells, before it is decided what kind of claim that is. */
typedef struct
{
  FmClaim claim;
  FmShape shape;
  const FmAnswerToken *verb; /* the first, or NULL */
  GArray *crew;              /* of FmWho, like the next three: subject, object and company */
  GArray *errand;            /* "for the goat" */
  GArray *located;           /* "the goat on the left" */
  GArray *mentioned;         /* all of them */
  guint n_subjects;          /* the first of the crew */
  gboolean has_names;        /* and not only pronouns */
  gboolean has_later_travel;
  gboolean has_vessel;
  gboolean is_vessel_subject; /* "the ferry returns" */
  gboolean is_empty;          /* "empty", "nobody" */
  gboolean has_nobody;
  gboolean has_everyone;
  gboolean is_denied;
  gboolean is_modal;
  gboolean is_repeat;
} FmTelling;

void fm_shape_add (FmShape *self, const FmAnswerToken *token);

FmContext fm_context_begin (FmAnswer *answer);
void fm_context_clear (FmContext *self);
/* Takes @line through all of the stages below. Returns whether the work may go on. */
gboolean fm_line_read (FmAnswerLine *line, FmContext *context);

/* Makes the tokens, without the marks of Markdown and LaTeX. Returns what it has taken from the
 * budget for them. */
gsize fm_line_scan (FmAnswerLine *line, FmAnswer *answer);
/* Decides on the words that have several meanings, such as "a" and "left". */
void fm_line_settle_words (FmAnswerLine *line, const FmLexicon *lexicon);
/* Turns each noun phrase into a TOKEN_WHO, and drops the words that change nothing. */
void fm_line_find_people (FmAnswerLine *line, const FmLexicon *lexicon);
/* Marks who is said to be the pilot, and drops the words that say so. */
void fm_line_find_pilots (FmAnswerLine *line, const FmLexicon *lexicon);
/* Turns numbers into durations, or into those who take that long. */
void fm_line_find_times (FmAnswerLine *line, const FmLexicon *lexicon);
/* Turns those who are listed at a place into TOKEN_BANK. */
void fm_line_find_banks (FmAnswerLine *line, FmContext *context);
/* Takes out the brackets, and marks the items of a list of crews. */
void fm_line_open_brackets (FmAnswerLine *line, const FmLexicon *lexicon);
/* An array of FmClause. */
GArray *fm_line_cut (FmAnswerLine *line);
/* Its claim has a cause or a word where the clause could not be read as a crossing. */
FmTelling fm_clause_tell (const FmClause *clause, const FmAnswerLine *line,
                          const FmContext *context);
void fm_telling_clear (FmTelling *self);
/* Whether the boat of a crossing may need no rower, or surely needs none. */
gboolean fm_telling_may_be_unrowed (const FmTelling *self, const FmLexicon *lexicon);
gboolean fm_telling_is_unrowed (const FmTelling *self, const FmLexicon *lexicon);
/* Whether nobody is aboard by what a crossing says, whoever the subject before it was. */
gboolean fm_telling_is_crewless (const FmTelling *self, const FmLexicon *lexicon);
/* Settles the part of a crossing's subject: the pilot, or perhaps ashore and only hauling. */
void fm_telling_settle_subject (FmTelling *self, const FmLexicon *lexicon);
/* Adds what the @clauses say to the answer. */
void fm_line_interpret (const FmAnswerLine *line, const GArray *clauses, FmContext *context);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmContext, fm_context_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmTelling, fm_telling_clear)

G_END_DECLS
