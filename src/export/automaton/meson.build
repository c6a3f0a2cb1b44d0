export_sources += files('fm-automaton-formats.c', 'fm-automaton-text.c')
