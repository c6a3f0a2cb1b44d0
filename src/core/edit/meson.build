core_sources += files(
  'fm-edit-lines.c',
  'fm-edit-names.c',
  'fm-edit-plan.c',
  'fm-edit.c',
  'fm-glossary.c',
  'fm-purge.c',
  'fm-references.c',
  'fm-spell.c',
  'fm-splice-children.c',
  'fm-splice-value.c',
)
