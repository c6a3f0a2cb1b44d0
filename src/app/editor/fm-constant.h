/* A number of the puzzle as its outline has it: plain, or a formula of parameters. */

#pragma once

#include "fm-outline.h"

G_BEGIN_DECLS

#define FM_CONSTANT_ONE G_GINT64_CONSTANT (1000)

typedef struct
{
  gboolean has_value; /* FALSE if it is absent, or is no constant */
  gint64 value;       /* in which FM_CONSTANT_ONE is 1 */
  char *formula;      /* NULL if it names no parameter */
  char *parameter;    /* the path of the only one that the formula names, or NULL */
  gboolean is_just_parameter;
} FmConstant;

FmConstant fm_constant_read (const FmOutline *outline, const char *path);
void fm_constant_clear (FmConstant *self);

/* Whether @text is a plain whole number. */
gboolean fm_constant_parse (const char *text, gint64 *number);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmConstant, fm_constant_clear)

G_END_DECLS
