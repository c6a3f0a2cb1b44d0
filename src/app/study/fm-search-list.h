/* A titled list of what a search holds at one step. Only the rows near the view are worked out.
 *
 * Signal: "activated" (guint vertex, FmSearchNode), from the queue in Predict mode. */

#pragma once

#include <gtk/gtk.h>

#include "fm-narration.h"

G_BEGIN_DECLS

#define FM_TYPE_SEARCH_LIST (fm_search_list_get_type ())
G_DECLARE_FINAL_TYPE (FmSearchList, fm_search_list, FM, SEARCH_LIST, GtkBox)

typedef enum
{
  FM_SEARCH_LIST_SUCCESSORS,
  FM_SEARCH_LIST_QUEUE,
  FM_SEARCH_LIST_VISITED,
} FmSearchListKind;

/* The moment's lesson must last until the next call. */
void fm_search_list_show (FmSearchList *self, const FmMoment *moment, FmSearchListKind kind);
/* Until it is told how its successors break the rules, by position, it gives only their numbers. */
void fm_search_list_explain (FmSearchList *self, GPtrArray *breaches);

G_END_DECLS
