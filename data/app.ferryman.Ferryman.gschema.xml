<?xml version="1.0" encoding="UTF-8"?>
<!-- Users' values outlive a release: add keys freely, but never change a key's type or meaning. -->
<schemalist gettext-domain="ferryman">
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
      <default>350</default>
      <summary>Width of the editor</summary>
    </key>
    <key name="scene-height" type="i">
      <default>390</default>
      <summary>Height of the scene</summary>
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
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>URIs of the recent files, the newest first</summary>
    </key>
  </schema>
</schemalist>
