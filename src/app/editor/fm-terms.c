#include "config.h"

#include <glib/gi18n.h>

#include "fm-terms.h"

const FmFormulaTerm fm_formula_terms[] = {
  { "everyone", "everyone", N_ ("how many are there") },
  { "boat", "boat", N_ ("the boat is there") },
  { "sum(", "sum(weight)", N_ ("the total of those there") },
  { "max(", "max(time)", N_ ("the greatest of those there") },
  { "min(", "min(time)", N_ ("the least of those there") },
  { "count(", "count(couple, own wife and not own husband)", N_ ("how many groups match") },
  { "previous(", "previous(everyone)", N_ ("on the crossing before") },
  { "turn", "turn", N_ ("which turn it is, from 0") },
  { "at(", "at(east, sheep)", N_ ("at that place") },
  { "from(", "from(west)", N_ ("this crossing leaves that place") },
  { "to(", "to(east)", N_ ("this crossing goes to that place") },
  { "pilot", "pilot(max(time))", N_ ("counting only whoever rows") },
  { "duration", "duration", N_ ("how long this crossing takes") },
  { "elapsed", "elapsed", N_ ("the time so far, with a deadline") },
  { 0 },
};
