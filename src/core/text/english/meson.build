core_sources += files(
  'fm-say-clause.c',
  'fm-say-fault.c',
  'fm-say-rule.c',
  'fm-say-value.c',
  'fm-sentences.c',
  'fm-statement-cast.c',
  'fm-statement-query.c',
  'fm-statement-travel.c',
  'fm-statement.c',
  'fm-wording-actors.c',
  'fm-wording-places.c',
)
