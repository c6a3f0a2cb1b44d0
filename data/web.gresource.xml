<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ferryman/Ferryman">
    <file>web/body.html</file>
    <file>web/dom.js</file>
    <file>web/figure.js</file>
    <file>web/game.js</file>
    <file>web/main.js</file>
    <file>web/map.js</file>
    <file>web/page.css</file>
    <file>web/pictures.js</file>
    <file>web/play.js</file>
    <file>web/stage.js</file>
  </gresource>
</gresources>
