test('cli', executable('test-cli', files('test-cli.c'), dependencies: [core_dep, support_dep]),
  args: reve_cli, suite: 'cli', env: test_env, protocol: 'tap', timeout: 300)
