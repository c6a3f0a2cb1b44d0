/* A variant that was put by: its whole text, and what it comes to. */

#pragma once

#include "fm-variants.h"
#include "fm-workspace.h"

G_BEGIN_DECLS

#define FM_TYPE_PIN (fm_pin_get_type ())
G_DECLARE_FINAL_TYPE (FmPin, fm_pin, FM, PIN, GObject)

/* NULL if @text is no puzzle. It is read as the document's is, but as written. Emits "solved". */
FmPin *fm_pin_new (FmWorkspace *workspace, const char *text);

const char *fm_pin_get_text (FmPin *self);
const FmVariants *fm_pin_get_variant (FmPin *self);
/* "9 crossings · 1 solution" */
char *fm_pin_describe_figures (FmPin *self);
/* How it differs from @base, with @separator between the sentences. */
char *fm_pin_describe_difference (FmPin *self, FmPin *base, const char *separator);

G_END_DECLS
