<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/phases">
    <file preprocess="xml-stripblanks">reve-phase-row.ui</file>
    <file preprocess="xml-stripblanks">reve-phase-trail.ui</file>
    <file preprocess="xml-stripblanks">reve-phase-tree.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
