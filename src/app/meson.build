app_sources = files(
  'fm-application.c',
  'fm-autosave.c',
  'fm-disk.c',
  'fm-document.c',
  'fm-draft-file.c',
  'fm-example-card.c',
  'fm-gallery.c',
  'fm-jobs.c',
  'fm-reading.c',
  'fm-recent.c',
  'fm-recovery.c',
  'fm-settings.c',
  'fm-shorten.c',
  'fm-statement-view.c',
  'fm-storage.c',
  'fm-text-page.c',
  'fm-verdict-bar.c',
  'fm-verdict.c',
  'fm-window-actions.c',
  'fm-window-dialogs.c',
  'fm-window-open.c',
  'fm-window-panes.c',
  'fm-window-save.c',
  'fm-window.c',
  'fm-workspace-search.c',
  'fm-workspace.c',
  'graph/fm-export-dialog.c',
  'graph/fm-export-form.c',
  'graph/fm-export-task.c',
  'study/fm-verify-dialog.c',
  'graph/fm-graph-canvas-input.c',
  'graph/fm-graph-canvas-view.c',
  'graph/fm-graph-canvas.c',
  'graph/fm-graph-pane-actions.c',
  'graph/fm-graph-pane.c',
  'graph/fm-graph-request.c',
  'graph/fm-state-tip.c',
)

app_folders = include_directories(
  '.',
  'study',
  'graph',
)

toolkit_dep = declare_dependency(
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
  include_directories: app_folders,
  dependencies: [gtk_dep, adwaita_dep, sourceview_dep],
)

app_deps = [export_dep, toolkit_dep]
app_dep = declare_dependency(
  link_whole: static_library('fm-app', app_sources, ui_resources, app_resources, dependencies: app_deps),
  dependencies: app_deps,
)
app_main = files('main.c')
