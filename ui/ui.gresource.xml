<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The application finds these by their names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">fm-shortcuts.ui</file>
    <file alias="gtk/menus.ui">fm-menus.ui</file>
  </gresource>
  <!-- A pane's styles, which style.css imports by their bare names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file>fm-export-dialog.css</file>
    <file>fm-graph-pane.css</file>
    <file>fm-scene-pane.css</file>
  </gresource>
  <gresource prefix="/app/ferryman/Ferryman/ui">
    <file>fm-example-card.ui</file>
    <file>fm-export-dialog.ui</file>
    <file>fm-export-form.ui</file>
    <file>fm-gallery.ui</file>
    <file>fm-graph-pane.ui</file>
    <file>fm-play-bar.ui</file>
    <file>fm-scene-pane.ui</file>
    <file>fm-statement-view.ui</file>
    <file>fm-step-list.ui</file>
    <file>fm-text-page.ui</file>
    <file>fm-transport.ui</file>
    <file>fm-verdict-bar.ui</file>
    <file>fm-verify-dialog.ui</file>
    <file>fm-window.ui</file>
  </gresource>
</gresources>
