/* An invented rule, with the reason that a story would give for it. */

#pragma once

#include "fm-characters.h"

G_BEGIN_DECLS

typedef enum
{
  FM_PLOT_GUARDED,   /* the aggressor harms the victim, unless the guard is there */
  FM_PLOT_OUTNUMBER, /* aggressors harm the victims whom they outnumber */
  FM_PLOT_ABOARD,    /* the aggressor harms the victim if they cross together */
  FM_PLOT_ALONE,     /* the victim may not be left alone */
  FM_PLOT_SHY,       /* the victim will not cross alone */
  FM_PLOT_PROUD,     /* the victim will only cross alone */
  FM_N_PLOT_KINDS,
} FmPlotKind;

/* It names roles by their index in an array that the calls below are given. */
typedef struct
{
  FmPlotKind kind;
  guint aggressor;
  guint victim;
  guint guard;
  guint place; /* the only one where it holds, or FM_ANY_PLACE */
} FmPlot;

gboolean fm_plot_has_aggressor (const FmPlot *self);
/* Whether it is about crossings alone, and so has no place. */
gboolean fm_plot_is_aboard (const FmPlot *self);
gboolean fm_plot_involves (const FmPlot *self, guint role);
/* Cabbages are not shy, and a hen does not eat a wolf. */
gboolean fm_plot_makes_sense (const FmPlot *self, const FmRole *roles);

FmRuleKind fm_plot_get_rule_kind (const FmPlot *self);
/* The rule as a file has it, in a floating dictionary. @places are the puzzle's. */
GVariant *fm_plot_write (const FmPlot *self, const FmRole *roles, const char *const *places);
/* "the dog chases the goat unless the man is there", without its place. */
char *fm_plot_tell (const FmPlot *self, const FmRole *roles);

G_END_DECLS
