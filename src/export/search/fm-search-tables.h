/* A search as tables: its steps, and how it compares with the others. */

#pragma once

#include "fm-narration.h"
#include "fm-table.h"

G_BEGIN_DECLS

/* The most states that all the queues of a trace may list between them. */
#define FM_MAX_LISTED_STATES 5000000

/* A row for each step from 0. Only for CSV is a long queue whole, and that fails as below. */
FmTable *fm_search_table_of_steps (const FmMoment *moment, FmTableFormat format, GError **error);
FmTable *fm_search_table_of_scores (const FmMoment *moment, FmTableFormat format);
/* FM_ERROR_LIMIT if the queues are too long to be listed in full. */
gboolean fm_trace_check_listing (const FmTrace *trace, GError **error);

G_END_DECLS
