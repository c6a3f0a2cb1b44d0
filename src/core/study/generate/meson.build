core_sources += files(
  'fm-characters.c',
  'fm-generate.c',
  'fm-recipe-model.c',
  'fm-recipe-text.c',
  'fm-recipe.c',
)
