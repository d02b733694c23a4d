<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/timeline">
    <file preprocess="xml-stripblanks">reve-move-row.ui</file>
    <file preprocess="xml-stripblanks">reve-sidebar.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
