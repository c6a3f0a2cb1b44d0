#include "fm-icons.h"

void
fm_icon_draw (cairo_t *cr, FmIcon icon)
{
  static const FmPoint weight[] = { { -3, -1.8 }, { 3, -1.8 }, { 4.6, 4.4 }, { -4.6, 4.4 } };
  static const FmPoint gem[] = {
    { -2.6, -3.6 }, { 2.6, -3.6 }, { 4.8, -0.8 }, { 0, 4.6 }, { -4.8, -0.8 }
  };

  switch (icon)
    {
    case FM_ICON_WEIGHT:
      for (guint i = 0; i < G_N_ELEMENTS (weight); i++)
        cairo_line_to (cr, weight[i].x, weight[i].y);
      fm_fill (cr, 0x4a4d60, 1);
      cairo_arc (cr, 0, -3.1, 1.5, 0, 2 * G_PI);
      fm_stroke (cr, 0x4a4d60, 1, 1.2);
      break;
    case FM_ICON_CLOCK:
      cairo_arc (cr, 0, 0, 4.2, 0, 2 * G_PI);
      cairo_move_to (cr, 0, -2.3);
      cairo_line_to (cr, 0, 0.2);
      cairo_line_to (cr, 1.8, 1.2);
      fm_stroke (cr, 0x385ca8, 1, 1.4);
      break;
    case FM_ICON_GEM:
      for (guint i = 0; i < G_N_ELEMENTS (gem); i++)
        cairo_line_to (cr, gem[i].x, gem[i].y);
      fm_fill (cr, 0xd98a0f, 1);
      break;
    case FM_ICON_WHEEL:
      cairo_arc (cr, 0, 0, 4.2, 0, 2 * G_PI);
      cairo_move_to (cr, -4, -0.8);
      cairo_line_to (cr, 0, 0.2);
      cairo_line_to (cr, 4, -0.8);
      cairo_move_to (cr, 0, 0.2);
      cairo_line_to (cr, 0, 4);
      fm_stroke (cr, 0x4a4d60, 1, 1.7);
      break;
    case FM_ICON_FLAME:
      cairo_move_to (cr, 0.6, -5.2);
      cairo_arc (cr, 0, 1.6, 3.2, -0.15 * G_PI, 1.15 * G_PI);
      fm_fill (cr, 0xf0822f, 1);
      break;
    case FM_ICON_OAR:
      cairo_rotate (cr, G_PI / 4);
      cairo_move_to (cr, 0, -6.4);
      cairo_line_to (cr, 0, 1);
      fm_stroke (cr, 0x8a5a33, 1, 1.1);
      fm_trace_ellipse (cr, (FmPoint){ 0, 3.2 }, 1.8, 3.8);
      fm_fill (cr, 0x8a5a33, 1);
      break;
    default:
      break;
    }
}

FmIcon
fm_icon_for_rowers (const FmPuzzle *puzzle)
{
  const FmBoat *boat = puzzle->boats;

  while (!boat->rowed && boat + 1 < puzzle->boats + puzzle->n_boats)
    boat++;
  if (boat->vessel == FM_VESSEL_BRIDGE)
    return FM_ICON_FLAME;
  return g_str_equal (fm_vessel_get_words (puzzle->scenery, boat->name, FALSE)->drive, "row")
             ? FM_ICON_OAR
             : FM_ICON_WHEEL;
}
