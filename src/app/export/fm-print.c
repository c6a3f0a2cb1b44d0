#include "fm-print.h"

#include <math.h>

#define LETTER_WIDTH 612

static void
draw_page_cb (GtkPrintOperation *operation, GtkPrintContext *context, int page, GPtrArray *sheets)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  const double width = gtk_print_context_get_width (context);
  const double height = gtk_print_context_get_height (context);
  cairo_rectangle_t sheet;

  cairo_recording_surface_get_extents (sheets->pdata[page], &sheet);

  const double zoom = fmin (1, fmin (width / sheet.width, height / sheet.height));
  cairo_translate (cr, (width - zoom * sheet.width) / 2, (height - zoom * sheet.height) / 2);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, sheets->pdata[page], 0, 0);
  cairo_paint (cr);
}

static void
release_sheets (gpointer sheets, GClosure *closure)
{
  g_ptr_array_unref (sheets);
}

/* Slides go on the paper that is usual here. */
static GtkPageSetup *
choose_setup (cairo_surface_t *first)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  cairo_rectangle_t sheet;

  cairo_recording_surface_get_extents (first, &sheet);
  if (sheet.width > sheet.height)
    {
      gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
      return setup;
    }

  GtkPaperSize *paper =
      gtk_paper_size_new (sheet.width == LETTER_WIDTH ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size (setup, paper);
  gtk_paper_size_free (paper);
  return setup;
}

GtkPrintOperation *
fm_print_operation_new (GPtrArray *sheets, const char *title)
{
  g_autoptr (GtkPageSetup) setup = choose_setup (sheets->pdata[0]);
  GtkPrintOperation *operation =
      g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", title, "n-pages", (int) sheets->len,
                    "default-page-setup", setup, "embed-page-setup", TRUE, "use-full-page", TRUE,
                    "unit", GTK_UNIT_POINTS, NULL);

  g_signal_connect_data (operation, "draw-page", G_CALLBACK (draw_page_cb),
                         g_ptr_array_ref (sheets), release_sheets, 0);
  return operation;
}
