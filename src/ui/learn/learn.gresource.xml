<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/learn">
    <file>reve-learn-page.ui</file>
    <file>reve-map-figure.ui</file>
    <file>reve-race-figure.ui</file>
    <file>reve-race-lane.ui</file>
    <file>reve-split-figure.ui</file>
    <file>reve-split-player.ui</file>
    <file>reve-stage-row.ui</file>
    <file>reve-story.ui</file>
    <file>reve-table-figure.ui</file>
    <file>reve-table-line.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
