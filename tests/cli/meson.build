test('cli', executable('test-cli', files('test-cli.c'), dependencies: [core_dep, support_dep]),
  args: reve_cli, suite: 'cli', env: test_env, protocol: 'tap', timeout: 300)

test('check-command', find_program('test-check-command.py'),
  args: [reve_cli, meson.project_build_root() / 'po'], depends: catalogues,
  suite: 'cli', env: test_env, timeout: 300)

test('graded-commands', find_program('test-graded-commands.py'),
  args: reve_cli, suite: 'cli', env: test_env, timeout: 300)

test('sample-lists', find_program('test-sample-lists.py'),
  args: reve_cli, suite: 'cli', env: test_env, timeout: 300)
