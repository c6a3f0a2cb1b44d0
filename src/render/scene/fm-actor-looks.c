#include "fm-actor-looks.h"

#include "fm-cast.h"

#define ALARM_COLOR 0xe5322d
#define FRIGHT_COLOR 0x468ad8

static gboolean
has_facts (const FmPuzzle *puzzle, const FmActor *actor)
{
  for (guint i = 0; i < puzzle->n_properties; i++)
    if (actor->values[i] != 0)
      return TRUE;
  return fm_actor_has_memory (actor);
}

static gboolean
has_word (const char *name, const char *word)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  return g_strv_contains ((const char *const *) words, word);
}

static gboolean
is_shared_by_lookalikes (const FmActorLooks *self, guint actor, const char *word)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    if (self->by_actor[i].sprite == self->by_actor[actor].sprite
        && !has_word (self->puzzle->actors[i].name, word))
      return FALSE;
  return TRUE;
}

/* The proud soldier and the timid soldier wear "proud" and "timid". A token wears its name, unless
 * that would push a badge over its letters. */
static char *
make_tag (const FmActorLooks *self, guint actor)
{
  const char *name = self->puzzle->actors[actor].name;
  g_auto (GStrv) words = g_strsplit (name, " ", -1);
  g_autoptr (GString) tag = g_string_new (NULL);
  guint n_alike = 0;

  for (guint i = 0; i < self->puzzle->n_actors; i++)
    n_alike += self->by_actor[i].sprite == self->by_actor[actor].sprite
               && fm_cast_count (self->puzzle, i) > 0;
  if (n_alike < 2
      && (!fm_sprite_is_token (self->by_actor[actor].sprite)
          || has_facts (self->puzzle, &self->puzzle->actors[actor])))
    return NULL;

  for (guint i = 0; words[i] != NULL; i++)
    if (!is_shared_by_lookalikes (self, actor, words[i]))
      g_string_append_printf (tag, "%s%s", tag->len > 0 ? " " : "", words[i]);
  return g_strdup (tag->len > 0 ? tag->str : name);
}

static void
number_parties (FmActorLooks *self)
{
  guint color = 0;
  guint n_single = 0;

  for (guint i = 0; i < self->puzzle->n_parties; i++)
    {
      const FmParty *party = &self->puzzle->parties[i];

      n_single += party->count == 1;
      for (guint actor = party->first_actor; actor < party->first_actor + party->n_actors; actor++)
        {
          self->by_actor[actor].party_color = color;
          self->by_actor[actor].party_number = party->count == 1 ? n_single : 0;
        }
      color += party->count;
    }
}

static gboolean
needs_rowers_marked (const FmPuzzle *puzzle)
{
  gboolean is_rowed = FALSE;
  gboolean has_passengers = FALSE;

  for (guint i = 0; i < puzzle->n_boats; i++)
    is_rowed |= puzzle->boats[i].rowed;
  for (guint i = 0; i < puzzle->n_members; i++)
    has_passengers |= !fm_cast_get_actor (puzzle, i)->rows;
  return is_rowed && has_passengers;
}

static FmSprite *
dup_counter_sprite (const FmPuzzle *puzzle, const FmCounter *counter, FmSpriteCache *sprites)
{
  FmSprite *sprite = !counter->is_shared && counter->picture != NULL
                         ? fm_sprite_cache_lookup (sprites, counter->picture, puzzle->folder, NULL)
                         : NULL;

  return sprite != NULL ? fm_sprite_ref (sprite) : NULL;
}

FmActorLooks *
fm_actor_looks_new (FmPuzzle *puzzle, FmSpriteCache *sprites)
{
  FmActorLooks *self = g_new0 (FmActorLooks, 1);

  self->puzzle = fm_puzzle_ref (puzzle);
  self->by_actor = g_new0 (FmActorLook, puzzle->n_actors);
  self->typesetter = fm_typesetter_new ();
  for (guint i = 0; i < puzzle->n_actors; i++)
    self->by_actor[i].sprite = fm_sprite_ref (fm_sprite_cache_lookup_in_cast (sprites, puzzle, i));
  for (guint i = 0; i < puzzle->n_actors; i++)
    {
      self->by_actor[i].tag = fm_cast_count (puzzle, i) > 0 ? make_tag (self, i) : NULL;
      self->has_labels |= self->by_actor[i].tag != NULL || has_facts (puzzle, &puzzle->actors[i]);
    }
  for (guint i = 0; i < puzzle->n_counters; i++)
    self->counters[i] = dup_counter_sprite (puzzle, &puzzle->counters[i], sprites);
  self->signs = fm_sprite_ref (fm_sprite_cache_lookup_signs (sprites));
  self->marks_rowers = needs_rowers_marked (puzzle);
  number_parties (self);
  return self;
}

void
fm_actor_looks_free (FmActorLooks *self)
{
  for (guint i = 0; i < self->puzzle->n_actors; i++)
    {
      fm_sprite_unref (self->by_actor[i].sprite);
      g_free (self->by_actor[i].tag);
    }
  for (guint i = 0; i < self->puzzle->n_counters; i++)
    g_clear_pointer (&self->counters[i], fm_sprite_unref);
  fm_sprite_unref (self->signs);
  g_free (self->by_actor);
  fm_typesetter_free (self->typesetter);
  fm_puzzle_unref (self->puzzle);
  g_free (self);
}

gboolean
fm_actor_looks_get_party (const FmActorLooks *self, const FmPose *pose, FmColor *color,
                          guint *number)
{
  const guint actor = self->puzzle->members[pose->member].actor;
  const FmActorLook *look = &self->by_actor[actor];
  const guint copy = look->party_number > 0 ? 0 : pose->copy;

  if (self->puzzle->actors[actor].party == FM_NO_PARTY || copy == FM_EVERY
      || pose->last_actor != actor)
    return FALSE;
  *color = fm_sprite_cache_get_color (look->party_color + copy);
  *number = look->party_number > 0 ? look->party_number : copy + 1;
  return TRUE;
}

static void
paint_burst (cairo_t *cr, FmPoint center, double radius, gboolean is_victim)
{
  for (int i = 0; i < 24; i++)
    {
      const double reach = radius * (i % 2 == 0 ? 1 : 0.78);

      cairo_line_to (cr, center.x + reach * cos (i * G_PI / 12),
                     center.y + reach * sin (i * G_PI / 12));
    }
  cairo_close_path (cr);
  fm_set_color (cr, is_victim ? 0xe3f3fb : 0xffe9c9, 0.95);
  cairo_fill_preserve (cr);
  fm_stroke (cr, is_victim ? FRIGHT_COLOR : ALARM_COLOR, 1, radius / 14);
}

void
fm_actor_looks_paint_shadow (const FmActorLooks *self, cairo_t *cr, const FmPose *pose,
                             const FmPalette *palette)
{
  const double size = pose->size;
  const double radius = (pose->count > 1 ? 0.48 : 0.35) * size / (1 + pose->lift / size);
  const FmPoint center = { pose->feet.x, pose->feet.y - 0.02 * size };
  FmColor color;
  guint number;

  if (pose->is_at_fault)
    paint_burst (cr, (FmPoint){ center.x, center.y - 0.44 * size }, 0.57 * size, pose->lunge < 0);
  if (pose->is_seated)
    return;

  fm_trace_ellipse (cr, center, radius, 0.24 * radius);
  if (!fm_actor_looks_get_party (self, pose, &color, &number))
    {
      fm_fill (cr, palette->shadow, palette->is_night ? 0.36 : 0.24);
      return;
    }
  fm_set_color (cr, color, 0.9);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_PAPER, 0.85, size / 45);
}

/* With its feet on the origin, which is where the sprite has them and not its lower edge. */
static void
paint_sprite (cairo_t *cr, FmSprite *sprite, double x, double y, double size, int facing)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  if (fm_sprite_get_facing (sprite) == -facing)
    cairo_scale (cr, -1, 1);
  fm_sprite_paint (sprite, cr, -size / 2, -size * 124 / 128, size, size);
  cairo_restore (cr);
}

static void
paint_actor (const FmActorLooks *self, cairo_t *cr, const FmPose *pose, guint actor, FmPoint feet,
             double size)
{
  FmSprite *calm = self->by_actor[actor].sprite;
  FmSprite *sprite = fm_sprite_get_in_mood (calm, pose->mood);

  paint_sprite (cr, sprite, feet.x, feet.y, size, pose->facing);
  if (sprite == calm && pose->mood != FM_MOOD_CALM)
    paint_sprite (cr, fm_sprite_get_in_mood (self->signs, pose->mood), feet.x, feet.y, size,
                  pose->facing);
}

/* A few stand for all: more where there is room, and of two kinds in a mixed crowd. */
static void
paint_crowd (const FmActorLooks *self, cairo_t *cr, const FmPose *pose)
{
  static const FmPoint few[] = { { -0.13, 0 }, { 0.14, -0.12 }, { -0.1, -0.27 } };
  static const FmPoint many[] = {
    { 0, 0 },         { -0.27, -0.02 }, { 0.27, -0.02 }, { -0.14, -0.18 }, { 0.15, -0.18 },
    { -0.27, -0.34 }, { 0, -0.36 },     { 0.27, -0.34 }, { -0.13, -0.53 }, { 0.13, -0.53 },
  };
  const gboolean is_roomy = pose->size >= 72 && pose->count > G_N_ELEMENTS (few);
  const FmPoint *spots = is_roomy ? many : few;
  const guint first = self->puzzle->members[pose->member].actor;

  for (guint i = MIN (pose->count, is_roomy ? G_N_ELEMENTS (many) : G_N_ELEMENTS (few)); i-- > 0;)
    paint_actor (self, cr, pose, i % 2 == 0 ? first : pose->last_actor,
                 (FmPoint){ pose->facing * spots[i].x * pose->size, spots[i].y * pose->size },
                 (is_roomy ? 0.46 : 0.72) * pose->size);
}

void
fm_actor_looks_paint_body (const FmActorLooks *self, cairo_t *cr, const FmPose *pose)
{
  const double forward = pose->facing * pose->lunge;
  const double start = 0.1 * pose->size * MAX (0, -pose->lunge);

  cairo_save (cr);
  cairo_translate (cr, pose->feet.x + 0.04 * pose->size * forward,
                   pose->feet.y - pose->lift - start);
  cairo_rotate (cr, pose->tilt + 0.16 * forward);
  if (pose->count > 1)
    paint_crowd (self, cr, pose);
  else
    paint_actor (self, cr, pose, self->puzzle->members[pose->member].actor, (FmPoint){ 0, 0 },
                 pose->size);
  cairo_restore (cr);
}

void
fm_actor_looks_paint_alarm (const FmActorLooks *self, cairo_t *cr, FmPoint center, double size)
{
  fm_trace_ellipse (cr, center, size / 2, size / 2);
  fm_set_color (cr, ALARM_COLOR, 1);
  cairo_fill_preserve (cr);
  fm_stroke (cr, FM_PAPER, 1, size / 11);
  cairo_move_to (cr, center.x, center.y - 0.23 * size);
  cairo_rel_line_to (cr, 0, 0.25 * size);
  cairo_rel_move_to (cr, 0, 0.22 * size);
  cairo_rel_line_to (cr, 0, 0);
  fm_stroke (cr, FM_PAPER, 1, size / 7);
}
