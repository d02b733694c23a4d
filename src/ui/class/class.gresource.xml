<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/class">
    <file preprocess="xml-stripblanks">reve-assignment-dialog.ui</file>
    <file preprocess="xml-stripblanks">reve-class-table.ui</file>
    <file preprocess="xml-stripblanks">reve-class-window.ui</file>
    <file preprocess="xml-stripblanks">reve-submission-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
