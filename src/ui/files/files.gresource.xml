<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/files">
    <file preprocess="xml-stripblanks">reve-list-note.ui</file>
    <file preprocess="xml-stripblanks">reve-save-banner.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
