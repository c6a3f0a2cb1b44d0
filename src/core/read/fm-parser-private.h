/* What the parser's grammar, its terms and its advice share. */

#pragma once

#include "fm-parser.h"
#include "fm-token.h"

G_BEGIN_DECLS

typedef struct
{
  FmReader *reader;
  const FmExcerpt *source;
  FmUse use;
  const FmToken *first;
  const FmToken *token; /* the next one */
  guint depth;          /* of brackets */
  gboolean in_count;
  gboolean may_own;
  gboolean in_previous;
  gboolean in_at; /* or in pilot() */
  gboolean failed;
} FmParser;

/* A parsed piece, whose expression is NULL once the parser has failed. Whatever is given one takes
 * its expression. */
typedef struct
{
  FmExpr *expr;
  FmRange range;
  const FmToken *first;
} FmPiece;

#define FM_NO_PIECE ((FmPiece){ 0 })
#define FM_NO_RANGE ((FmRange){ 0, 0 })

/* fm-parser.c */

gboolean fm_parser_accept (FmParser *self, FmTokenKind kind);
void fm_parser_open (FmParser *self);
void fm_parser_close (FmParser *self);
FmPiece fm_parser_read_expression (FmParser *self);
/* Finds the range of @expr, which was read from @first up to here. */
FmPiece fm_parser_finish (FmParser *self, FmExpr *expr, const FmToken *first, FmRange left,
                          FmRange right);

/* fm-parser-terms.c */

FmPiece fm_parser_read_term (FmParser *self);
/* A name, which must be of one of the @kinds. NULL means that the parser has failed. */
const FmEntity *fm_parser_read_entity (FmParser *self, FmKinds kinds, const char *wanted);
/* Both fail at the next token. */
FmPiece fm_parser_refuse (FmParser *self, const char *message);
FmPiece fm_parser_refuse_in_constant (FmParser *self);

/* fm-parser-crossing.c: the words that look beyond a site, which a name of the file's own hides. */

/* Whether the next token is one of them, and so was read into @piece. */
gboolean fm_parser_read_crossing_term (FmParser *self, FmPiece *piece);

/* fm-parser-advice.c. Only the first failure is reported. */

/* The text of the tokens from @first to @last. */
FmExcerpt fm_parser_get_word (FmParser *self, const FmToken *first, const FmToken *last);
FmPiece fm_parser_fail (FmParser *self, const FmToken *first, const FmToken *last,
                        const char *message);
/* The next token is not what is @wanted, such as "a number". */
FmPiece fm_parser_fail_for_want (FmParser *self, const char *wanted);
/* Fails, and returns TRUE, if @token is part of a name that should have had underscores. */
gboolean fm_parser_refuse_spaced_name (FmParser *self, const FmToken *token);

G_END_DECLS
