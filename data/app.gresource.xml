<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/ferryman/Ferryman">
    <file>new.river</file>
  </gresource>
  <gresource prefix="/app/ferryman/Ferryman/icons/scalable/apps">
    <file alias="app.ferryman.Ferryman.svg">icons/hicolor/scalable/apps/app.ferryman.Ferryman.svg</file>
    <file alias="app.ferryman.Ferryman-symbolic.svg">icons/hicolor/symbolic/apps/app.ferryman.Ferryman-symbolic.svg</file>
  </gresource>
</gresources>
