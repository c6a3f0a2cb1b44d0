#include "fm-compat.h"

void
fm_compat_add_styles (void)
{
  g_autoptr (GtkCssProvider) styles = gtk_css_provider_new ();

  if (!fm_adw_is_before (FM_ADW_MENDS_STYLES))
    return;
  gtk_css_provider_load_from_resource (styles, "/app/ferryman/Ferryman/fm-compat.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (styles),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION - 1);
}
