<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/learn">
    <file preprocess="xml-stripblanks">reve-exercise-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-homework.ui</file>
    <file preprocess="xml-stripblanks">reve-learn-page.ui</file>
    <file preprocess="xml-stripblanks">reve-map-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-plan-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-race-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-race-lane.ui</file>
    <file preprocess="xml-stripblanks">reve-rows-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-split-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-split-player.ui</file>
    <file preprocess="xml-stripblanks">reve-stage-row.ui</file>
    <file preprocess="xml-stripblanks">reve-story.ui</file>
    <file preprocess="xml-stripblanks">reve-table-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-table-line.ui</file>
    <file preprocess="xml-stripblanks">reve-trace-figure.ui</file>
    <file preprocess="xml-stripblanks">reve-walkthrough.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
