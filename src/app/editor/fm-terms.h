/* The words that an expression may use besides names, for completion and for Help. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  const char *word; /* as completion writes it */
  const char *example;
  const char *meaning; /* untranslated */
} FmFormulaTerm;

/* A NULL word ends them. */
extern const FmFormulaTerm fm_formula_terms[];

G_END_DECLS
