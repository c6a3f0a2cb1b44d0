/* The start as a picture; a board; tracks to keep count on; and squares to cut out:
 * one for each of the cast and for each track's marker, and a larger one for each boat. */

#include "fm-actor-looks.h"
#include "fm-card-picture.h"
#include "fm-cast.h"
#include "fm-land.h"
#include "fm-puzzle-page.h"

#define SCENE_SHARE 0.25 /* of the room that it has with the board */
#define GAP_SHARE 0.6    /* what lies between two places, against either */
#define TINT 0.65
#define GAP 14.0
#define NAME_HEIGHT 11.0
#define MOST_TRACK_CELLS 21
#define TRACK_HEIGHT 24.0
#define TRACK_TITLE_HEIGHT 16.0
#define MOST_TRACKS 3

typedef struct
{
  FmPuzzle *puzzle;
  FmSpriteCache *sprites;
  double board_height;
  gboolean is_upright;
  gboolean rises; /* the first place is the lowest */
  guint columns;  /* of squares */
  guint n_tracks;
  guint tracks[MOST_TRACKS]; /* a shared counter, or FM_NO_COUNTER for the turn */
} Sheet;

/* The squares as they are being painted. */
typedef struct
{
  const Sheet *sheet;
  cairo_t *cr;
  FmActorLooks *looks;
  double side;
  guint next;
} Cutting;

static const FmTextStyle name_style = { 7, PANGO_WEIGHT_NORMAL, FM_TEXT_COLOR, 1,
                                        PANGO_ALIGN_CENTER };

static guint64
count_cast (const FmPuzzle *puzzle)
{
  return fm_cast_count_all (puzzle, fm_cast_get_present (puzzle));
}

gboolean
fm_check_counters (const FmPuzzle *puzzle, GError **error)
{
  if (count_cast (puzzle) <= FM_MAX_CUT_OUTS)
    return TRUE;
  g_set_error (error, FM_ERROR, FM_ERROR_LIMIT,
               "“%s” has a cast of %" G_GUINT64_FORMAT ", and a sheet takes at most %d counters",
               puzzle->title, count_cast (puzzle), FM_MAX_CUT_OUTS);
  return FALSE;
}

/* Between two places there is only one way to go. */
static char *
say_routes (const FmPuzzle *puzzle, guint from)
{
  GString *text = g_string_new (NULL);

  for (guint to = 0; to < puzzle->n_places && puzzle->n_places > 2; to++)
    if (fm_puzzle_has_route (puzzle, from, to))
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "→ ", puzzle->places[to]);
  return g_string_free (text, FALSE);
}

/* Two banks face each other; floors, and any more places, lie in bands. */
static FmBox
get_place_box (const Sheet *self, guint place)
{
  const guint n = self->puzzle->n_places;
  const double part = 1 / (n + GAP_SHARE * (n - 1));
  const double start = (self->rises ? n - 1 - place : place) * part * (1 + GAP_SHARE);

  if (n == 2 && !self->is_upright)
    return (FmBox){ start * FM_HANDOUT_WIDTH, 0, (start + part) * FM_HANDOUT_WIDTH,
                    self->board_height };
  return (FmBox){ 0, start * self->board_height, FM_HANDOUT_WIDTH,
                  (start + part) * self->board_height };
}

static void
paint_board_cb (cairo_t *cr, gpointer data)
{
  static const FmTextStyle place_style = { 14, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 1 };
  static const FmTextStyle route_style = { 9, PANGO_WEIGHT_NORMAL, FM_TEXT_COLOR, 1,
                                           PANGO_ALIGN_RIGHT };
  const Sheet *self = data;
  const FmPalette palette = fm_land_get_palette (self->puzzle->scenery, FALSE);

  fm_trace_rounded (cr, (FmBox){ 0, 0, FM_HANDOUT_WIDTH, self->board_height }, GAP);
  fm_fill (cr, fm_color_mix (palette.gap[0], 0xffffff, TINT), 1);
  for (guint place = 0; place < self->puzzle->n_places; place++)
    {
      const FmBox box = get_place_box (self, place);
      const double width = box.right - box.left - 2 * GAP;
      g_autofree char *routes = say_routes (self->puzzle, place);

      fm_trace_rounded (cr, box, GAP);
      fm_set_color (
          cr, self->is_upright ? FM_PAPER : fm_color_mix (palette.ground[0], 0xffffff, TINT), 1);
      cairo_fill_preserve (cr);
      fm_stroke (cr, FM_INK, 1, 1);
      fm_paragraph_paint (cr, self->puzzle->places[place], &place_style, box.left + GAP,
                          box.top + GAP / 2, routes[0] != '\0' ? width / 2 : width);
      fm_paragraph_paint (cr, routes, &route_style, box.left + GAP + width / 2, box.top + 0.8 * GAP,
                          width / 2);
    }
}

static const char *
name_track (const Sheet *self, guint track)
{
  return self->tracks[track] == FM_NO_COUNTER ? "turn"
                                              : self->puzzle->counters[self->tracks[track]].name;
}

static void
paint_track (const Sheet *self, cairo_t *cr, guint track)
{
  static const FmTextStyle title_style = { 9.5, PANGO_WEIGHT_BOLD, FM_TEXT_COLOR, .max_lines = 1 };
  static const FmTextStyle cell_style = { 10, PANGO_WEIGHT_NORMAL, FM_TEXT_COLOR, 1,
                                          PANGO_ALIGN_CENTER };
  const FmPuzzle *puzzle = self->puzzle;
  const gboolean is_turn = self->tracks[track] == FM_NO_COUNTER;
  const guint n_cells = is_turn ? puzzle->cycle : puzzle->counters[self->tracks[track]].max + 1;
  const guint start = is_turn ? 0 : puzzle->counters[self->tracks[track]].start;
  const double width = FM_HANDOUT_WIDTH / n_cells;

  fm_paragraph_paint (cr, name_track (self, track), &title_style, 0, 0, FM_HANDOUT_WIDTH);
  for (guint i = 0; i < n_cells; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + is_turn);

      cairo_rectangle (cr, i * width, TRACK_TITLE_HEIGHT, width, TRACK_HEIGHT);
      fm_stroke (cr, FM_TEXT_COLOR, 1, i == start ? 2 : 0.6);
      fm_paragraph_paint (cr,
                          is_turn && puzzle->turn_names != NULL ? puzzle->turn_names[i] : number,
                          &cell_style, i * width, TRACK_TITLE_HEIGHT + 6, width);
    }
}

static void
paint_tracks_cb (cairo_t *cr, gpointer data)
{
  const Sheet *self = data;

  for (guint i = 0; i < self->n_tracks; i++)
    {
      paint_track (self, cr, i);
      cairo_translate (cr, 0, TRACK_TITLE_HEIGHT + TRACK_HEIGHT + GAP / 2);
    }
}

/* Outlines and names the next @n_squares, and gives the room for their picture. */
static FmBox
cut (Cutting *self, guint n_squares, const char *name)
{
  const guint row = self->next / self->sheet->columns;
  const FmPoint corner = { self->next % self->sheet->columns * self->side, row * self->side };
  const double width = n_squares * self->side;

  self->next += n_squares;
  cairo_save (self->cr);
  cairo_set_dash (self->cr, (double[]){ self->side / 20 }, 1, 0);
  /* Each side runs down or to the right, so that neighbours' dashes coincide. */
  for (guint i = 0; i < 2; i++)
    {
      cairo_move_to (self->cr, corner.x + i * width, corner.y);
      cairo_rel_line_to (self->cr, 0, self->side);
      cairo_move_to (self->cr, corner.x, corner.y + i * self->side);
      cairo_rel_line_to (self->cr, width, 0);
    }
  fm_stroke (self->cr, FM_FAINT_COLOR, 1, 0.6);
  cairo_restore (self->cr);
  fm_paragraph_paint (self->cr, name, &name_style, corner.x + 1,
                      corner.y + self->side - NAME_HEIGHT, width - 2);
  return (FmBox){ corner.x + 4, corner.y + 4, corner.x + width - 4,
                  corner.y + self->side - NAME_HEIGHT };
}

/* It wears the badges that it has in the scene. */
static void
cut_actor (Cutting *self, guint member, guint copy)
{
  const FmPuzzle *puzzle = self->sheet->puzzle;
  const FmActor *actor = fm_cast_get_actor (puzzle, member);
  const gboolean is_numbered = puzzle->groups[puzzle->members[member].group].n_copies > 1;
  g_autofree char *numbered = g_strdup_printf ("%s #%u", actor->name, copy + 1);
  const FmBox box = cut (self, 1, is_numbered ? numbered : actor->name);
  const double height = box.bottom - box.top;
  const double label_height =
      self->looks->has_labels ? fm_scene_layout_get_badge_height (0.7 * height) : 0;
  const FmSceneLayout layout = { self->sheet->puzzle, .size = height - label_height,
                                 .label_height = label_height };
  FmPose pose = { .member = member,
                  .copy = copy,
                  .last_actor = puzzle->members[member].actor,
                  .count = 1,
                  .trips_left = actor->max_trips,
                  .feet = { fm_box_get_center (box).x, box.bottom - label_height },
                  .size = layout.size,
                  .facing = 1 };

  for (guint i = 0; i < puzzle->n_counters; i++)
    if (actor->counters >> i & 1)
      pose.counters[i] = (guint32) actor->values[puzzle->counters[i].property];
  fm_actor_looks_paint_body (self->looks, self->cr, &pose);
  fm_actor_looks_paint_badges (self->looks, self->cr, &pose, &layout);
}

/* With the picture of its limits that the rules have. */
static void
cut_boat (Cutting *self, guint boat)
{
  const FmBox box = cut (self, 2, self->sheet->puzzle->boats[boat].name);
  const double zoom = (box.bottom - box.top) / FM_CARD_PICTURE_HEIGHT;

  cairo_save (self->cr);
  cairo_translate (self->cr, fm_box_get_center (box).x - zoom * FM_CARD_PICTURE_WIDTH / 2, box.top);
  cairo_scale (self->cr, zoom, zoom);
  fm_card_picture_paint (&(FmCard){ FM_TOPIC_BOAT, boat, NULL }, self->cr, self->sheet->puzzle,
                         self->sheet->sprites);
  cairo_restore (self->cr);
}

static void
paint_squares_cb (cairo_t *cr, gpointer data)
{
  const Sheet *sheet = data;
  const FmPuzzle *puzzle = sheet->puzzle;
  Cutting self = { sheet, cr, fm_actor_looks_new (sheet->puzzle, sheet->sprites),
                   FM_HANDOUT_WIDTH / sheet->columns, 0 };

  for (guint i = 0; i < puzzle->n_boats; i++)
    cut_boat (&self, i);
  for (guint i = 0; i < puzzle->n_members; i++)
    for (guint n = 0;
         n < puzzle->groups[puzzle->members[i].group].n_copies * puzzle->members[i].size; n++)
      cut_actor (&self, i, n / puzzle->members[i].size);
  for (guint i = 0; i < sheet->n_tracks; i++)
    {
      fm_trace_ellipse (cr, fm_box_get_center (cut (&self, 1, name_track (sheet, i))),
                        TRACK_HEIGHT / 2, TRACK_HEIGHT / 2);
      fm_stroke (cr, FM_TEXT_COLOR, 1, 2);
    }
  fm_actor_looks_free (self.looks);
}

static void
find_tracks (Sheet *self)
{
  const FmPuzzle *puzzle = self->puzzle;

  if (puzzle->cycle > 1 && puzzle->cycle <= MOST_TRACK_CELLS)
    self->tracks[self->n_tracks++] = FM_NO_COUNTER;
  for (guint i = 0; i < puzzle->n_counters && self->n_tracks < MOST_TRACKS; i++)
    if (puzzle->counters[i].is_shared && puzzle->counters[i].max < MOST_TRACK_CELLS)
      self->tracks[self->n_tracks++] = i;
}

void
fm_handout_add_counters (FmHandout *self, FmQuery *query, const char *title)
{
  FmPuzzle *puzzle = query->puzzle;
  g_autoptr (FmSceneLayout) layout =
      fm_scene_layout_new (puzzle, FM_HANDOUT_WIDTH, FM_HANDOUT_WIDTH, FALSE);
  Sheet *sheet = g_new (Sheet, 1);

  *sheet = (Sheet){ puzzle, self->sprites, .is_upright = layout->is_upright,
                    .rises = layout->is_upright
                             && layout->places[0].room.top > layout->places[1].room.top };
  find_tracks (sheet);

  /* Smaller squares for a larger cast, so that all of them can stand on one bank. */
  const guint n_squares = (guint) count_cast (puzzle) + 2 * puzzle->n_boats + sheet->n_tracks;
  sheet->columns = CLAMP (n_squares <= 11 ? n_squares : 6 + n_squares / 4, 8, 13);

  const double squares =
      ceil ((double) n_squares / sheet->columns) * FM_HANDOUT_WIDTH / sheet->columns;
  const double tracks = sheet->n_tracks * (TRACK_TITLE_HEIGHT + TRACK_HEIGHT + GAP / 2);

  fm_handout_turn_page (self);
  fm_handout_add_text (self, title, FM_TEXT_TITLE, 0, FM_HANDOUT_WIDTH);
  fm_handout_add_paragraph (
      self, "Cut out the counters, set them on the board as in the picture, and play.",
      FM_TEXT_NOTE);

  const double room = fm_handout_get_room (self) - squares - tracks - 3 * GAP;
  fm_handout_add_scene (self, &(FmSceneMoment){ .state = query->from }, 0,
                        (FmPoint){ FM_HANDOUT_WIDTH, SCENE_SHARE * room });
  self->y += SCENE_SHARE * room + GAP;
  sheet->board_height = (1 - SCENE_SHARE) * room;
  fm_handout_add_drawing (self, sheet->board_height + GAP, paint_board_cb, sheet, g_free);
  fm_handout_add_drawing (self, tracks + GAP / 2, paint_tracks_cb, sheet, NULL);
  fm_handout_add_drawing (self, squares, paint_squares_cb, sheet, NULL);
}
