<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/reve/window">
    <file preprocess="xml-stripblanks">reve-challenge.ui</file>
    <file preprocess="xml-stripblanks">reve-new-game-dialog.ui</file>
    <file preprocess="xml-stripblanks">reve-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">reve-window.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
