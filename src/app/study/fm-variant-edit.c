#include "config.h"

#include <glib/gi18n.h>

#include "fm-shorten.h"
#include "fm-variant-edit.h"

#define MAX_MESSAGE 90

void
fm_apply_variant (FmWorkspace *workspace, FmEdit *edit, const char *name, const char *message)
{
  g_autofree char *short_message = fm_shorten (message, MAX_MESSAGE);
  guint n_changes;

  fm_edit_set_name (edit, "%s", name);
  fm_edit_get_replacements (edit, &n_changes);
  if (!fm_document_apply (fm_workspace_get_document (workspace), edit))
    fm_workspace_tell (workspace, _ ("The puzzle has changed meanwhile"), NULL, NULL);
  else if (n_changes > 0)
    fm_workspace_tell (workspace, short_message, _ ("_Undo"), "win.undo-edit");
}
