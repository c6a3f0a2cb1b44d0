study_sources = files(
  'fm-answer-json.c',
  'fm-answer-text.c',
  'fm-answer.c',
  'fm-axis.c',
  'fm-blame.c',
  'fm-characters.c',
  'fm-explain.c',
  'fm-fixes.c',
  'fm-game.c',
  'fm-generate.c',
  'fm-idle.c',
  'fm-lesson.c',
  'fm-narration.c',
  'fm-original.c',
  'fm-recipe-model.c',
  'fm-recipe-text.c',
  'fm-recipe.c',
  'fm-sweep.c',
  'fm-trace.c',
  'fm-verify.c',
  'fm-weight.c',
)

study_deps = [text_dep, json_dep]
study_dep = declare_dependency(
  link_with: static_library('fm-study', study_sources, dependencies: study_deps),
  include_directories: '.',
  dependencies: study_deps,
)
