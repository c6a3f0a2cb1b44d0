app_sources += files('fm-automaton-dialog.c', 'fm-automaton-job.c', 'fm-transition-table.c')
