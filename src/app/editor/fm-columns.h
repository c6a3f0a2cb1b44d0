/* The columns of the form's tables: those that every puzzle has, and then as many of those that
 * this one uses as there is room for. */

#pragma once

#include "fm-form-words.h"

G_BEGIN_DECLS

typedef enum
{
  FM_COLUMN_STEPPER,
  FM_COLUMN_NUMBER,
  FM_COLUMN_SWITCH,
  FM_COLUMN_CHOICE,
} FmColumnKind;

typedef struct
{
  char *key;
  char *title;
  FmColumnKind kind;
  int width; /* with the gap before it */
} FmColumn;

/* An array of FmColumn, for the @table "actors" or "boats" in a form of that @width. */
GArray *fm_columns_list (const FmOutline *outline, const FmNameIndex *names, const char *table,
                         int width);

G_END_DECLS
