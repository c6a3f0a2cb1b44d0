#include "fm-stall.h"

static FmTimes last_poll;
static FmTimes longest;

FmTimes
fm_times_now (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (FmTimes){ (double) g_get_monotonic_time () / 1e3,
                    (double) used.tv_sec * 1e3 + (double) used.tv_nsec / 1e6 };
}

FmTimes
fm_times_since (FmTimes start)
{
  const FmTimes end = fm_times_now ();

  return (FmTimes){ end.wall - start.wall, end.processor - start.processor };
}

static void
note_stall (void)
{
  const FmTimes stall = fm_times_since (last_poll);

  longest.wall = MAX (longest.wall, stall.wall);
  longest.processor = MAX (longest.processor, stall.processor);
}

static int
timing_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int n_ready;

  note_stall ();
  n_ready = g_poll (fds, n_fds, timeout);
  last_poll = fm_times_now ();
  return n_ready;
}

void
fm_stall_begin (void)
{
  longest = (FmTimes){ 0 };
  last_poll = fm_times_now ();
  g_main_context_set_poll_func (NULL, timing_poll);
}

FmTimes
fm_stall_end (void)
{
  g_main_context_set_poll_func (NULL, NULL);
  note_stall ();
  return longest;
}
