/* A puzzle's statement while it is being written. Private to fm-statement*.c. */

#pragma once

#include "fm-wording.h"

G_BEGIN_DECLS

typedef struct
{
  FmProse *prose;
  const FmPuzzle *puzzle;
  FmActorSet cast; /* the actors with a count above 0 */
  GString *text;
} FmStatement;

#define SAY(self, ...) fm_prose_printf ((self)->prose, __VA_ARGS__)
#define JOIN(self, list) fm_phrases_join ((self)->prose->phrases, (list), "and")
/* Adds a sentence. */
#define STATE(self, ...) fm_english_append_sentence ((self)->text, SAY (self, __VA_ARGS__))

/* Something that actors may have in common, and be spoken of together for. */
typedef gint64 (*FmTraitFunc) (const FmActor *actor, guint property);

FmActorSet fm_statement_select (const FmStatement *self, FmTraitFunc trait, guint property,
                                gint64 value);
/* Moves the first of @rest, and all who share its @value, into @alike. FALSE once none are left. */
gboolean fm_statement_pop_alike (const FmStatement *self, FmActorSet *rest, FmTraitFunc trait,
                                 guint property, FmActorSet *alike, gint64 *value);
gboolean fm_statement_is_everyone (const FmStatement *self, FmActorSet actors);
guint64 fm_statement_count (const FmStatement *self, FmActorSet actors);

void fm_statement_add_property (const FmStatement *self, guint property);
void fm_statement_add_cast (const FmStatement *self);
void fm_statement_add_travel (const FmStatement *self);

G_END_DECLS
