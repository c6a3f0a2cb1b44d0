/* The first byte chooses where the rest stands: in a rule, a trip's time, a constant, a change
 * or the score. */

#include "fm-fuzz.h"

static const char cast[] =
    "parameters: {n: 1000000000}\n"
    "actors:\n"
    "- {name: old man, rows: true, count: 1000000, weight: n, values: {debt: -n}}\n"
    "- {party: couple, count: 3, members: [husband, {name: wife, tags: lady, time: 2.125}]}\n"
    "counters: [{name: fuel, max: 1000000}, {name: tired, each: wife, max: 9}]\n"
    "deadline: n\n";

static const char *const openings[] = {
  "boat: {cycle: [day, day, night]}\nrules:\n  where: aboard\n  never: '",
  "boat:\n  trip-time: '",
  "boat:\n  seats: '",
  "boat:\n  max-weight: '",
  "boats: [a, {name: b, rowed: no}]\nchanges:\n  change: tired\n  where: aboard, ashore\n  by: '",
  "most: '",
};

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  if (size == 0)
    return 0;

  g_autoptr (GString) text = g_string_new (cast);
  g_string_append (text, openings[data[0] % G_N_ELEMENTS (openings)]);
  g_string_append_len (text, (const char *) data + 1, (gssize) size - 1);
  g_string_append_c (text, '\'');
  fm_fuzz_read_puzzle (text->str, text->len);
  return 0;
}
