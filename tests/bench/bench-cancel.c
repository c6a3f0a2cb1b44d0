/* How long a search takes to return once it is cancelled, early and late, in each strategy. */

#include "fm-analysis.h"
#include "fm-test-queries.h"

#define TARGET_MS 100

typedef struct
{
  GCancellable *cancellable;
  gulong delay_ms;
  gint64 cancelled_at;
} Alarm;

static gpointer
cancel_later_cb (gpointer data)
{
  Alarm *alarm = data;

  g_usleep (alarm->delay_ms * 1000);
  alarm->cancelled_at = g_get_monotonic_time ();
  g_cancellable_cancel (alarm->cancellable);
  return NULL;
}

/* No more than 0 if the search had ended by itself. */
static double
measure_ms (FmQuery *query, gboolean analyse, gulong delay_ms)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const FmLimits limits = { .cancellable = cancellable };
  Alarm alarm = { cancellable, delay_ms, 0 };
  GThread *thread = g_thread_new ("alarm", cancel_later_cb, &alarm);
  g_autoptr (FmResult) result = analyse ? NULL : fm_solve (query, &limits);
  g_autoptr (FmAnalysis) analysis =
      analyse ? fm_analyse (query, FM_ANALYSE_EVERYTHING, &limits, NULL) : NULL;
  const gint64 returned_at = g_get_monotonic_time ();

  g_thread_join (thread);
  if (analysis != NULL || (result != NULL && result->outcome != FM_OUTCOME_CANCELLED))
    return 0;
  return (double) (returned_at - alarm.cancelled_at) / 1000;
}

int
main (void)
{
  static const gulong delays_ms[] = { 5, 200, 1500 };
  g_autoptr (GPtrArray) queries = fm_test_large_queries ();
  double worst = 0;

  for (guint i = 0; i < queries->len; i++)
    for (gsize j = 0; j < G_N_ELEMENTS (delays_ms); j++)
      {
        const double solving = measure_ms (queries->pdata[i], FALSE, delays_ms[j]);
        const double analysing = measure_ms (queries->pdata[i], TRUE, delays_ms[j]);

        worst = MAX (worst, MAX (solving, analysing));
      }
  g_print ("the longest from Cancel to the return: %.1f ms (target %d)\n", worst, TARGET_MS);
  return worst > TARGET_MS;
}
