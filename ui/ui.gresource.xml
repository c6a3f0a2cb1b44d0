<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- The application finds these by their names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file>style.css</file>
    <file alias="gtk/menus.ui">window/fm-menus.ui</file>
  </gresource>
  <gresource prefix="/app/ferryman/Ferryman">
    <file alias="fm-compat.css">compat/fm-compat.css</file>
  </gresource>
  <!-- A pane's styles, which style.css imports by their bare names. -->
  <gresource prefix="/app/ferryman/Ferryman">
    <file alias="fm-export-dialog.css">export/fm-export-dialog.css</file>
    <file alias="fm-graph-pane.css">graph/fm-graph-pane.css</file>
    <file alias="fm-game.css">scene/fm-game.css</file>
    <file alias="fm-scene-pane.css">scene/fm-scene-pane.css</file>
    <file alias="fm-automaton-dialog.css">automaton/fm-automaton-dialog.css</file>
    <file alias="fm-search-dialog.css">study/fm-search-dialog.css</file>
    <file alias="fm-form.css">editor/fm-form.css</file>
    <file alias="fm-marking.css">marking/fm-marking.css</file>
    <file alias="fm-pins.css">pins/fm-pins.css</file>
    <file alias="fm-study.css">study/fm-study.css</file>
  </gresource>
  <gresource prefix="/app/ferryman/Ferryman/ui">
    <file alias="fm-answer-pane.ui">marking/fm-answer-pane.ui</file>
    <file alias="fm-class-dialog.ui">marking/fm-class-dialog.ui</file>
    <file alias="fm-class-list.ui">marking/fm-class-list.ui</file>
    <file alias="fm-columns-page.ui">marking/fm-columns-page.ui</file>
    <file alias="fm-collection-page.ui">gallery/fm-collection-page.ui</file>
    <file alias="fm-example-card.ui">gallery/fm-example-card.ui</file>
    <file alias="fm-example-list.ui">gallery/fm-example-list.ui</file>
    <file alias="fm-example-shelf.ui">gallery/fm-example-shelf.ui</file>
    <file alias="fm-export-dialog.ui">export/fm-export-dialog.ui</file>
    <file alias="fm-export-form.ui">export/fm-export-form.ui</file>
    <file alias="fm-export-picture.ui">export/fm-export-picture.ui</file>
    <file alias="fm-gallery.ui">gallery/fm-gallery.ui</file>
    <file alias="fm-graph-pane.ui">graph/fm-graph-pane.ui</file>
    <file alias="fm-mistakes-view.ui">marking/fm-mistakes-view.ui</file>
    <file alias="fm-briefing.ui">scene/fm-briefing.ui</file>
    <file alias="fm-victory.ui">scene/fm-victory.ui</file>
    <file alias="fm-play-bar.ui">scene/fm-play-bar.ui</file>
    <file alias="fm-scene-pane.ui">scene/fm-scene-pane.ui</file>
    <file alias="fm-automaton-dialog.ui">automaton/fm-automaton-dialog.ui</file>
    <file alias="fm-transition-table.ui">automaton/fm-transition-table.ui</file>
    <file alias="fm-search-dialog.ui">study/fm-search-dialog.ui</file>
    <file alias="fm-heuristic-field.ui">study/fm-heuristic-field.ui</file>
    <file alias="fm-search-diagrams.ui">study/fm-search-diagrams.ui</file>
    <file alias="fm-search-list.ui">study/fm-search-list.ui</file>
    <file alias="fm-help.ui">window/fm-help.ui</file>
    <file alias="fm-search-quiz.ui">study/fm-search-quiz.ui</file>
    <file alias="fm-shortcuts.ui">window/fm-shortcuts.ui</file>
    <file alias="fm-change-sentence.ui">editor/fm-change-sentence.ui</file>
    <file alias="fm-statement-view.ui">editor/fm-statement-view.ui</file>
    <file alias="fm-step-list.ui">scene/fm-step-list.ui</file>
    <file alias="fm-axis-row.ui">study/fm-axis-row.ui</file>
    <file alias="fm-explain-dialog.ui">study/fm-explain-dialog.ui</file>
    <file alias="fm-heat-map-view.ui">study/fm-heat-map-view.ui</file>
    <file alias="fm-compare-dialog.ui">pins/fm-compare-dialog.ui</file>
    <file alias="fm-compare-side.ui">pins/fm-compare-side.ui</file>
    <file alias="fm-pin-card.ui">pins/fm-pin-card.ui</file>
    <file alias="fm-pin-strip.ui">pins/fm-pin-strip.ui</file>
    <file alias="fm-improve-dialog.ui">study/fm-improve-dialog.ui</file>
    <file alias="fm-suggestion-row.ui">study/fm-suggestion-row.ui</file>
    <file alias="fm-progress-row.ui">widgets/fm-progress-row.ui</file>
    <file alias="fm-surprise-dialog.ui">study/fm-surprise-dialog.ui</file>
    <file alias="fm-sweep-dialog.ui">study/fm-sweep-dialog.ui</file>
    <file alias="fm-text-page.ui">editor/fm-text-page.ui</file>
    <file alias="fm-transport.ui">widgets/fm-transport.ui</file>
    <file alias="fm-verdict-bar.ui">window/fm-verdict-bar.ui</file>
    <file alias="fm-verify-dialog.ui">marking/fm-verify-dialog.ui</file>
    <file alias="fm-window.ui">window/fm-window.ui</file>
  </gresource>
  <!-- The form's widgets, and the layouts that arrange them. -->
  <gresource prefix="/app/ferryman/Ferryman/ui">
    <file alias="fm-choice-field.ui">editor/fm-choice-field.ui</file>
    <file alias="fm-choice-list.ui">editor/fm-choice-list.ui</file>
    <file alias="fm-completion.ui">editor/fm-completion.ui</file>
    <file alias="fm-form-line.ui">editor/fm-form-line.ui</file>
    <file alias="fm-form-list.ui">editor/fm-form-list.ui</file>
    <file alias="fm-form-row.ui">editor/fm-form-row.ui</file>
    <file alias="fm-form.ui">editor/fm-form.ui</file>
    <file alias="fm-long-field.ui">editor/fm-long-field.ui</file>
    <file alias="fm-number-field.ui">editor/fm-number-field.ui</file>
    <file alias="fm-picture-field.ui">editor/fm-picture-field.ui</file>
    <file alias="fm-rule-sentence.ui">editor/fm-rule-sentence.ui</file>
    <file alias="fm-switch-field.ui">editor/fm-switch-field.ui</file>
    <file alias="fm-text-field.ui">editor/fm-text-field.ui</file>
    <file alias="form/actor-chooser.ui">editor/form/actor-chooser.ui</file>
    <file alias="form/actor-details.ui">editor/form/actor-details.ui</file>
    <file alias="form/actor-row.ui">editor/form/actor-row.ui</file>
    <file alias="form/boat-details.ui">editor/form/boat-details.ui</file>
    <file alias="form/boat-row.ui">editor/form/boat-row.ui</file>
    <file alias="form/change-details.ui">editor/form/change-details.ui</file>
    <file alias="form/change-row.ui">editor/form/change-row.ui</file>
    <file alias="form/choice.ui">editor/form/choice.ui</file>
    <file alias="form/counter-details.ui">editor/form/counter-details.ui</file>
    <file alias="form/counter-row.ui">editor/form/counter-row.ui</file>
    <file alias="form/goal-details.ui">editor/form/goal-details.ui</file>
    <file alias="form/item-buttons.ui">editor/form/item-buttons.ui</file>
    <file alias="form/member-chooser.ui">editor/form/member-chooser.ui</file>
    <file alias="form/offer.ui">editor/form/offer.ui</file>
    <file alias="form/parameter-row.ui">editor/form/parameter-row.ui</file>
    <file alias="form/party-row.ui">editor/form/party-row.ui</file>
    <file alias="form/picture-chooser.ui">editor/form/picture-chooser.ui</file>
    <file alias="form/place-row.ui">editor/form/place-row.ui</file>
    <file alias="form/route-row.ui">editor/form/route-row.ui</file>
    <file alias="form/rule-details.ui">editor/form/rule-details.ui</file>
    <file alias="form/rule-row.ui">editor/form/rule-row.ui</file>
    <file alias="form/tag-row.ui">editor/form/tag-row.ui</file>
    <file alias="form/value-row.ui">editor/form/value-row.ui</file>
  </gresource>
</gresources>
