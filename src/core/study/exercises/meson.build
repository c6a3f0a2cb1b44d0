core_sources += files('fm-class-set.c', 'fm-wrong-answer.c')
