#include "fm-list-kinds.h"

#include "fm-edit-names.h"
#include "fm-routes.h"

#define MIN_PLACES 2

static guint
count_banks (const FmOutline *outline)
{
  return MIN_PLACES;
}

static guint
count_one (const FmOutline *outline)
{
  return 1;
}

static const FmListKind kinds[] = {
  { "places", MIN_PLACES, FM_MAX_PLACES, .count_implied = count_banks,
    .write_out = fm_edit_declare_places },
  { "routes", 1, G_MAXUINT, .count_implied = fm_routes_count_implied,
    .write_out = fm_routes_write_out },
  { "boats", 1, FM_MAX_BOATS, .count_implied = count_one },
  { "counters", 0, .most = FM_MAX_COUNTERS },
  { "changes", 0, G_MAXUINT, .is_numbered = TRUE },
  { "rules", 0, G_MAXUINT, .is_numbered = TRUE },
};

const FmListKind *
fm_list_kind_lookup (const char *path)
{
  static const FmListKind plain = { .most = G_MAXUINT };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (path, kinds[i].path))
      return &kinds[i];
  return &plain;
}
