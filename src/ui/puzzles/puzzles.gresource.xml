<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/puzzles">
    <file preprocess="xml-stripblanks">reve-calendar.ui</file>
    <file preprocess="xml-stripblanks">reve-chapter.ui</file>
    <file preprocess="xml-stripblanks">reve-daily-card.ui</file>
    <file preprocess="xml-stripblanks">reve-level-tile.ui</file>
    <file preprocess="xml-stripblanks">reve-puzzles-page.ui</file>
    <file preprocess="xml-stripblanks">reve-unfinished-list.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
