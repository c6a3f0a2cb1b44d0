<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The application finds these by their names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file>style.css</file>
    <file alias="gtk/menus.ui">fm-menus.ui</file>
  </gresource>
  <!-- A pane's styles, which style.css imports by their bare names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file>fm-export-dialog.css</file>
    <file>fm-graph-pane.css</file>
    <file>fm-scene-pane.css</file>
    <file>fm-search-dialog.css</file>
    <file>fm-form.css</file>
    <file>fm-study.css</file>
  </gresource>
  <gresource prefix="/app/ferryman/Ferryman/ui">
    <file>fm-example-card.ui</file>
    <file>fm-export-dialog.ui</file>
    <file>fm-export-form.ui</file>
    <file>fm-export-picture.ui</file>
    <file>fm-gallery.ui</file>
    <file>fm-graph-pane.ui</file>
    <file>fm-play-bar.ui</file>
    <file>fm-scene-pane.ui</file>
    <file>fm-search-dialog.ui</file>
    <file>fm-search-list.ui</file>
    <file>fm-shortcuts.ui</file>
    <file>fm-statement-view.ui</file>
    <file>fm-step-list.ui</file>
    <file>fm-axis-row.ui</file>
    <file>fm-explain-dialog.ui</file>
    <file>fm-heat-map-view.ui</file>
    <file>fm-progress-row.ui</file>
    <file>fm-surprise-dialog.ui</file>
    <file>fm-sweep-dialog.ui</file>
    <file>fm-sweep-export-button.ui</file>
    <file>fm-text-page.ui</file>
    <file>fm-transport.ui</file>
    <file>fm-verdict-bar.ui</file>
    <file>fm-verify-dialog.ui</file>
    <file>fm-window.ui</file>
  </gresource>
  <!-- The form's widgets, and the layouts that arrange them. -->
  <gresource prefix="/app/ferryman/Ferryman/ui">
    <file>fm-choice-field.ui</file>
    <file>fm-choice-list.ui</file>
    <file>fm-completion.ui</file>
    <file>fm-form-line.ui</file>
    <file>fm-form-list.ui</file>
    <file>fm-form-row.ui</file>
    <file>fm-form.ui</file>
    <file>fm-long-field.ui</file>
    <file>fm-number-field.ui</file>
    <file>fm-picture-field.ui</file>
    <file>fm-rule-sentence.ui</file>
    <file>fm-switch-field.ui</file>
    <file>fm-text-field.ui</file>
    <file>form/actor-chooser.ui</file>
    <file>form/actor-details.ui</file>
    <file>form/actor-row.ui</file>
    <file>form/boat-details.ui</file>
    <file>form/choice.ui</file>
    <file>form/item-buttons.ui</file>
    <file>form/member-chooser.ui</file>
    <file>form/offer.ui</file>
    <file>form/parameter-row.ui</file>
    <file>form/party-row.ui</file>
    <file>form/picture-chooser.ui</file>
    <file>form/place-row.ui</file>
    <file>form/puzzle-details.ui</file>
    <file>form/rule-details.ui</file>
    <file>form/rule-row.ui</file>
    <file>form/tag-row.ui</file>
    <file>form/value-row.ui</file>
    <file>form/vessel-chooser.ui</file>
  </gresource>
</gresources>
