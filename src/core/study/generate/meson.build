core_sources += files(
  'fm-generate.c',
  'fm-recipe-model.c',
  'fm-recipe-text.c',
  'fm-recipe.c',
  'fm-surprise.c',
)
