/* Who is at one place, or aboard, and what an expression comes to there. */

#pragma once

#include "fm-census.h"

G_BEGIN_DECLS

/* Some copies of a party that all have the same members at the site. */
typedef struct
{
  guint party;
  guint n_copies;
  guint first_count; /* in the site's counts, where each actor of the party has one */
} FmShare;

typedef struct
{
  const FmPuzzle *puzzle;
  guint place; /* or FM_ABOARD, or FM_EVERYWHERE */
  guint boats; /* a bit for each that is here */
  guint turn;
  const gint64 *previous; /* NULL before the first crossing */
  gint64 elapsed;

  /* Of the crossing, during one. */
  guint from;
  guint to;
  gint64 duration; /* 0 unless the puzzle needs durations */

  /* Who is here is said either by a census, or by the heads and the shares. */
  gboolean has_census;
  FmCensus census;
  gint64 heads[FM_MAX_ACTORS];

  /* Only count() reads these. Copies that no share covers have nobody here. A party of one copy
   * needs no share, since the heads say it all. */
  GArray *shares;
  GArray *counts;
} FmSite;

void fm_site_init (FmSite *self, const FmPuzzle *puzzle);
void fm_site_clear (FmSite *self);
/* Sends everybody away. */
void fm_site_empty (FmSite *self);
/* Begins @n_copies alike of @group, whose members fm_site_add() then brings. */
void fm_site_begin_copies (FmSite *self, guint group, guint n_copies);
void fm_site_add (FmSite *self, guint member, guint n_copies, guint count);

gint64 fm_site_evaluate (const FmSite *self, const FmExpr *expr);
/* Whether the @test of a count() is true of one @copy of @group. The site must have a census. */
gboolean fm_site_test_copy (const FmSite *self, const FmExpr *test, guint group, guint copy);
/* Turns a site that has a census to another @place. */
void fm_site_visit (FmSite *self, guint place);
gboolean fm_site_is_among (const FmSite *self, FmWhere where);
/* Whether @rule holds here at all. */
gboolean fm_site_is_bound_by (const FmSite *self, const FmRule *rule);
gboolean fm_site_breaks (const FmSite *self, const FmRule *rule);
/* The first rule before @end that is broken here; @end if none is. */
guint fm_site_find_broken (const FmSite *self, guint end);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FmSite, fm_site_clear)

G_END_DECLS
