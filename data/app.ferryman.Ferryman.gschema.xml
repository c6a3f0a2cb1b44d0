<?xml version="1.0" encoding="UTF-8"?>
<!-- Users' values outlive a release: add keys freely, but never change a key's type or meaning. -->
<schemalist gettext-domain="ferryman">
  <enum id="app.ferryman.Ferryman.States">
    <value nick="all" value="0"/>
    <value nick="safe" value="1"/>
    <value nick="reachable" value="2"/>
    <value nick="optimal" value="3"/>
  </enum>
  <enum id="app.ferryman.Ferryman.Labels">
    <value nick="auto" value="0"/>
    <value nick="counts" value="1"/>
    <value nick="vector" value="2"/>
    <value nick="pictures" value="3"/>
    <value nick="tuple" value="4"/>
    <value nick="short" value="5"/>
    <value nick="numbers" value="6"/>
  </enum>
  <enum id="app.ferryman.Ferryman.LabelForm">
    <value nick="auto" value="0"/>
    <value nick="line" value="1"/>
    <value nick="stacked" value="2"/>
  </enum>
  <enum id="app.ferryman.Ferryman.Arrangement">
    <value nick="auto" value="0"/>
    <value nick="columns" value="1"/>
    <value nick="rows" value="2"/>
    <value nick="folded" value="3"/>
    <value nick="lattice" value="4"/>
    <value nick="cube" value="5"/>
    <value nick="tree" value="6"/>
    <value nick="free" value="7"/>
  </enum>
  <enum id="app.ferryman.Ferryman.Edges">
    <value nick="merged" value="0"/>
    <value nick="directed" value="1"/>
  </enum>
  <enum id="app.ferryman.Ferryman.Difficulty">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
    <value nick="fiendish" value="3"/>
  </enum>
  <schema id="app.ferryman.Ferryman" path="/app/ferryman/Ferryman/">
    <key name="window-size" type="(ii)">
      <default>(1280, 800)</default>
      <summary>Width and height of the window</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="editor-width" type="i">
      <default>420</default>
      <summary>Width of the editor</summary>
    </key>
    <key name="scene-share" type="d">
      <range min="0" max="1"/>
      <default>0.59</default>
      <summary>How much of the height goes to the scene, and not to the graph</summary>
    </key>
    <key name="page" type="s">
      <choices>
        <choice value="form"/>
        <choice value="text"/>
      </choices>
      <default>'form'</default>
      <summary>Page of the editor</summary>
    </key>
    <key name="show-editor" type="b">
      <default>true</default>
      <summary>Whether the editor is shown</summary>
    </key>
    <key name="show-statement" type="b">
      <default>true</default>
      <summary>Whether the statement is shown</summary>
    </key>
    <key name="show-scene" type="b">
      <default>true</default>
      <summary>Whether the scene is shown</summary>
    </key>
    <key name="show-graph" type="b">
      <default>true</default>
      <summary>Whether the graph is shown</summary>
    </key>
    <key name="design" type="b">
      <default>false</default>
      <summary>Whether the form has most of the window</summary>
    </key>
    <key name="last-puzzle" type="s">
      <default>''</default>
      <summary>URI of the file, or name of the example, that was open last</summary>
    </key>
    <key name="hide-spoilers" type="b">
      <default>true</default>
      <summary>Whether Play hides the editor, the graph and the verdict</summary>
    </key>
    <key name="stars" type="a{su}">
      <default>{}</default>
      <summary>The most stars won for each puzzle of a collection</summary>
    </key>
    <key name="graph-states" enum="app.ferryman.Ferryman.States">
      <default>'reachable'</default>
      <summary>Which states the graph shows</summary>
    </key>
    <key name="graph-labels" enum="app.ferryman.Ferryman.Labels">
      <default>'auto'</default>
      <summary>How the graph labels its states</summary>
    </key>
    <key name="graph-label-form" enum="app.ferryman.Ferryman.LabelForm">
      <default>'auto'</default>
      <summary>Whether a state's label is on one line or stacked</summary>
    </key>
    <key name="graph-layout" enum="app.ferryman.Ferryman.Arrangement">
      <default>'auto'</default>
      <summary>How the graph is laid out</summary>
    </key>
    <key name="graph-edges" enum="app.ferryman.Ferryman.Edges">
      <default>'merged'</default>
      <summary>Whether opposite transitions share a line</summary>
    </key>
    <key name="graph-distances" type="b">
      <default>false</default>
      <summary>Whether states are coloured by their distance to the goal</summary>
    </key>
    <key name="graph-legend" type="b">
      <default>true</default>
      <summary>Whether the graph has a legend</summary>
    </key>
    <key name="graph-snap" type="b">
      <default>true</default>
      <summary>Whether a state that is dragged keeps to a grid</summary>
    </key>
    <key name="speed" type="d">
      <range min="0.5" max="8"/>
      <default>1</default>
      <summary>Speed of the animation</summary>
    </key>
    <key name="loop" type="b">
      <default>false</default>
      <summary>Whether the animation starts again when it ends</summary>
    </key>
    <key name="difficulty" enum="app.ferryman.Ferryman.Difficulty">
      <default>'medium'</default>
      <summary>Difficulty of invented puzzles</summary>
    </key>
    <key name="recent-collections" type="as">
      <default>[]</default>
      <summary>URIs of the folders that the gallery lists, the newest first</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the recent files, the newest first</summary>
    </key>
  </schema>
</schemalist>
