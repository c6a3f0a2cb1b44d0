core_sources += files(
  'fm-propose-cast.c',
  'fm-propose-rules.c',
  'fm-proposals.c',
  'fm-suggest.c',
  'fm-suggestion.c',
)
