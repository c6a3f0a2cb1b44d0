/* A class's CSV file, as far as its responses. */

#include "fm-fuzz.h"

#include "fm-responses.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static FmResult *best;
  FmClassColumns columns = FM_CLASS_COLUMNS_UNKNOWN;
  g_autoptr (GError) error = NULL;
  g_autoptr (FmSheet) sheet = fm_sheet_read ((const char *) data, size, &error);

  if (best == NULL)
    {
      g_autoptr (FmQuery) query = fm_fuzz_query_example ("fox-goat-cabbage");

      best = fm_solve (query, NULL);
    }
  g_assert ((sheet == NULL) == (error != NULL));
  if (sheet == NULL || !fm_class_columns_find (&columns, sheet, best, NULL))
    return 0;

  g_autoptr (GPtrArray) responses = fm_responses_from_sheet (sheet, &columns, best, NULL);
  g_assert_cmpuint (responses->len, <=, fm_sheet_get_n_rows (sheet));
  for (guint i = 0; i < responses->len; i++)
    g_assert (g_utf8_validate (((const FmResponse *) responses->pdata[i])->name, -1, NULL));
  return 0;
}
