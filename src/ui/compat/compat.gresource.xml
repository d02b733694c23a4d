<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/compat">
    <file preprocess="xml-stripblanks">reve-alert.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
