/* A set of a puzzle's actors, by their index. The same type holds a set of parties. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FM_MAX_ACTORS 128

typedef struct
{
  guint64 words[FM_MAX_ACTORS / 64];
} FmActorSet;

#define FM_EVERYONE ((FmActorSet){ { G_MAXUINT64, G_MAXUINT64 } })

static inline void
fm_actor_set_add (FmActorSet *self, guint actor)
{
  self->words[actor / 64] |= G_GUINT64_CONSTANT (1) << (actor % 64);
}

static inline FmActorSet
fm_actor_set_of (guint actor)
{
  FmActorSet self = { 0 };

  fm_actor_set_add (&self, actor);
  return self;
}

static inline gboolean
fm_actor_set_has (FmActorSet self, guint actor)
{
  return (self.words[actor / 64] >> (actor % 64) & 1) != 0;
}

static inline gboolean
fm_actor_set_is_empty (FmActorSet self)
{
  return (self.words[0] | self.words[1]) == 0;
}

static inline guint
fm_actor_set_count (FmActorSet self)
{
  return (guint) (__builtin_popcountll (self.words[0]) + __builtin_popcountll (self.words[1]));
}

static inline FmActorSet
fm_actor_set_union (FmActorSet a, FmActorSet b)
{
  return (FmActorSet){ { a.words[0] | b.words[0], a.words[1] | b.words[1] } };
}

static inline FmActorSet
fm_actor_set_intersect (FmActorSet a, FmActorSet b)
{
  return (FmActorSet){ { a.words[0] & b.words[0], a.words[1] & b.words[1] } };
}

static inline FmActorSet
fm_actor_set_subtract (FmActorSet a, FmActorSet b)
{
  return (FmActorSet){ { a.words[0] & ~b.words[0], a.words[1] & ~b.words[1] } };
}

/* Takes the lowest actor out of the set; FALSE once it is empty. */
static inline gboolean
fm_actor_set_pop (FmActorSet *self, guint *actor)
{
  if (self->words[0] != 0)
    {
      *actor = (guint) __builtin_ctzll (self->words[0]);
      self->words[0] &= self->words[0] - 1;
      return TRUE;
    }
  if (self->words[1] != 0)
    {
      *actor = 64 + (guint) __builtin_ctzll (self->words[1]);
      self->words[1] &= self->words[1] - 1;
      return TRUE;
    }
  return FALSE;
}

G_END_DECLS
