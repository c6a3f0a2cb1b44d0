#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "fm-application.h"
#include "fm-jobs.h"

int
main (int argc, char **argv)
{
  g_autoptr (FmApplication) application = NULL;
  int status;

  /* For a prefix in which GLib does not look. */
  g_setenv ("GSETTINGS_SCHEMA_DIR", FM_SCHEMADIR, FALSE);
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, FM_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = fm_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  fm_jobs_wait_for_workers ();
  return status;
}
