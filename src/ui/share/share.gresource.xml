<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/share">
    <file>reve-editor.ui</file>
    <file>reve-export-dialog.ui</file>
  </gresource>
</gresources>
