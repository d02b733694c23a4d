ui_sources += files(
  'reve-call-row.c',
  'reve-code-view.c',
  'reve-language-menu.c',
  'reve-listing.c',
  'reve-peg-roles.c',
)

ui_sources += gnome.compile_resources('code-resources', 'code.gresource.xml',
  c_name: 'reve_code_resources',
)
