#include "fm-party-choice.h"

#include "fm-edit-items.h"
#include "fm-field.h"

static void
list_parties (const FmChoiceContext *context, GStrvBuilder *choices)
{
  g_auto (GStrv) parties = fm_name_index_list (context->names, FM_KIND_PARTY);

  g_strv_builder_addv (choices, (const char **) parties);
}

/* Of the item of `actors` that the actor is, or is in. */
static guint
get_top_index (const FmChoiceContext *context)
{
  return (guint) g_ascii_strtoull (strchr (context->path, '/') + 1, NULL, 10);
}

static GStrv
read_party (const FmChoiceContext *context)
{
  g_autofree char *path = g_strdup_printf ("actors/%u/party", get_top_index (context));

  return fm_choices_new_one (fm_field_get_text (context->outline, path));
}

static void
write_party (const FmChoiceContext *context, FmEdit *edit, const char *const *chosen)
{
  const FmDeclaration *party =
      chosen[0] != NULL ? fm_name_index_find (context->names, FM_KIND_PARTY, chosen[0]) : NULL;
  g_autofree char *members = party != NULL ? fm_declaration_build_path (party, "members") : NULL;

  if (members != NULL)
    fm_edit_transfer (edit, context->path, members, fm_field_count (context->outline, members));
  else
    fm_edit_transfer (edit, context->path, "actors", get_top_index (context) + 1);
}

const FmChoices fm_party_choices = { "party", list_parties, read_party, write_party,
                                     .moves_row = TRUE };
