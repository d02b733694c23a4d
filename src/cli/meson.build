reve_cli = executable('reve-cli',
  files(
    'main.c',
    'reve-console.c',
    'reve-distance-command.c',
    'reve-options.c',
    'reve-scramble-command.c',
    'reve-solve-command.c',
    'reve-table-command.c',
    'reve-watch.c',
  ),
  dependencies: [core_dep, dependency('gio-unix-2.0', include_type: 'system')],
  install: true,
)
