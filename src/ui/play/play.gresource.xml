<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/play">
    <file preprocess="xml-stripblanks">reve-chapter-card.ui</file>
    <file preprocess="xml-stripblanks">reve-play-page.ui</file>
    <file preprocess="xml-stripblanks">reve-position-card.ui</file>
    <file preprocess="xml-stripblanks">reve-scoreboard.ui</file>
    <file preprocess="xml-stripblanks">reve-status-line.ui</file>
    <file preprocess="xml-stripblanks">reve-toolbar.ui</file>
    <file preprocess="xml-stripblanks">reve-win-panel.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
