<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/files">
    <file>reve-list-note.ui</file>
    <file>reve-message.ui</file>
    <file>reve-record-row.ui</file>
    <file>reve-records-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
