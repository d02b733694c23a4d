core_tests += {
  'list-reader': files('test-list-reader.c', 'test-lists.c'),
  'list-styles': files('test-list-styles.c', 'test-lists.c', 'test-printer.c'),
  'list-writer': files('test-list-writer.c', 'test-lists.c'),
}

test('check-command', find_program('test-check-command.py'),
  args: [reve_cli, meson.project_build_root() / 'po'], depends: catalogues,
  suite: 'cli', env: test_env, timeout: 300)
