core_sources += files(
  'fm-edit-figures.c',
  'fm-edit-items.c',
  'fm-edit-lines.c',
  'fm-edit-names.c',
  'fm-edit-plan.c',
  'fm-edit-rules.c',
  'fm-edit.c',
  'fm-remove-references.c',
  'fm-rename-mentions.c',
  'fm-splice-children.c',
  'fm-splice-value.c',
  'fm-yaml-write.c',
)
