<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-river-puzzle">
    <comment>River-crossing puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.ferryman.Ferryman"/>
    <glob pattern="*.river"/>
  </mime-type>
</mime-info>
