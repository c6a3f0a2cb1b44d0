core_sources += files(
  'fm-answer-json.c',
  'fm-answer-text.c',
  'fm-answer.c',
  'fm-verify.c',
)
