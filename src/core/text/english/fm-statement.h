/* A puzzle's statement while it is being written. Private to fm-statement*.c. */

#pragma once

#include "fm-sentences.h"
#include "fm-wording.h"

G_BEGIN_DECLS

typedef struct
{
  const FmWording *wording;
  FmPhrases *phrases;
  const FmPuzzle *puzzle;
  FmActorSet cast;        /* the actors with a count above 0 */
  gboolean has_own_start; /* no query replaces the puzzle's */
  gboolean has_own_goal;
  GString *text;
} FmStatement;

#define JOIN(self, list) fm_phrases_join ((self)->phrases, (list), "and")
/* Adds a sentence. */
#define STATE(self, ...) fm_english_append_sentence ((self)->text, SAY (self, __VA_ARGS__))

/* Something that actors may have in common, and be spoken of together for. */
typedef gint64 (*FmAttributeFunc) (const FmActor *actor, guint property);

gint64 fm_statement_get_start (const FmActor *actor, guint property);
gint64 fm_statement_get_value (const FmActor *actor, guint property);
/* Whether any expression of the puzzle has @op. */
gboolean fm_statement_uses (const FmStatement *self, FmOp op);
FmActorSet fm_statement_select (const FmStatement *self, FmAttributeFunc attribute, guint property,
                                gint64 value);
/* Moves the first of @rest, and all who share its @value, into @alike. FALSE once none are left. */
gboolean fm_statement_pop_alike (const FmStatement *self, FmActorSet *rest,
                                 FmAttributeFunc attribute, guint property, FmActorSet *alike,
                                 gint64 *value);
gboolean fm_statement_is_everyone (const FmStatement *self, FmActorSet actors);
/* "the man and the lions"; with a @verb, "the man and the lions start". */
const char *fm_statement_name (const FmStatement *self, FmActorSet actors);
const char *fm_statement_conjugate (const FmStatement *self, FmActorSet actors, const char *verb);
/* "all of them" or "any of you", by the @quantifier; the name, where the cast is one individual. */
const char *fm_statement_name_cast (const FmStatement *self, const char *quantifier);

void fm_statement_begin_paragraph (const FmStatement *self);
void fm_statement_add_property (const FmStatement *self, guint property);
void fm_statement_add_task (const FmStatement *self);
void fm_statement_add_kinds (const FmStatement *self);
void fm_statement_add_travel_topic (const FmStatement *self, FmTopic topic, guint boat);
void fm_statement_add_counter (const FmStatement *self, guint counter);
void fm_statement_add_travel (const FmStatement *self);
/* What boats there are, if there are several. */
void fm_statement_add_fleet (const FmStatement *self);
void fm_statement_add_counters (const FmStatement *self);
/* What @state holds of the counters in @memory, and of the trips and the time if they are in it. */
void fm_statement_add_memory (const FmStatement *self, const FmState *state, FmMemory memory);
void fm_statement_add_query (const FmStatement *self, const FmQuery *query);

G_END_DECLS
