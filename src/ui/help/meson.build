ui_sources += files('reve-help.c')
ui_sources += gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'reve_help')
