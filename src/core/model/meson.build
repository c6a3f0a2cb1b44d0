core_sources += files(
  'fm-asking.c',
  'fm-cast.c',
  'fm-census.c',
  'fm-expr.c',
  'fm-puzzle-files.c',
  'fm-puzzle.c',
  'fm-range.c',
  'fm-scenery-words.c',
  'fm-site.c',
  'fm-symbols.c',
  'fm-traits.c',
)
