test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
})

leak_suppressions = meson.current_source_dir() / 'support' / 'leaks.supp'
race_suppressions = meson.current_source_dir() / 'support' / 'races.supp'

# The tests that visit every screen in every language take minutes, and run with `--suite screens`.
add_test_setup('usual', is_default: true, exclude_suites: ['screens', 'speech'])

add_test_setup('sanitize',
  exclude_suites: ['screens', 'speech'],
  timeout_multiplier: 3,
  env: {
    'ASAN_OPTIONS': 'allocator_may_return_null=1:detect_stack_use_after_return=1',
    # GIO leaks its record of each module that it finds, and the tests need none.
    'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + leak_suppressions,
    'TSAN_OPTIONS': 'allocator_may_return_null=1:halt_on_error=1:suppressions=' + race_suppressions,
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

subdir('support')

# Each folder adds its programs to these, as name: sources.
core_tests = {}
model_tests = {}
ui_tests = {}
core_benchmarks = {}
model_benchmarks = {}
ui_benchmarks = {}

subdir('core')
subdir('model')
subdir('ui')
subdir('bench')

foreach layer : [
  ['core', core_dep, [], core_tests, core_benchmarks],
  ['model', model_dep, [], model_tests, model_benchmarks],
  ['ui', ui_dep, [files('support/with-display')], ui_tests, ui_benchmarks],
]
  suite = layer[0]
  dependencies = [layer[1], support_dep]
  launcher = [find_program('env'), layer[2]]

  foreach name, sources : layer[3]
    program = executable('test-' + name, sources, dependencies: dependencies)
    test(name, launcher[0], args: [launcher[1], program], depends: compiled_schema,
      suite: suite, env: test_env, protocol: 'tap', timeout: 300)
  endforeach

  foreach name, sources : layer[4]
    program = executable('bench-' + name, sources, dependencies: dependencies)
    benchmark(name, launcher[0], args: [launcher[1], program], depends: compiled_schema,
      suite: suite, env: {'GSETTINGS_BACKEND': 'memory', 'GSETTINGS_SCHEMA_DIR': schema_dir},
      workdir: meson.project_source_root(), timeout: 0, verbose: true)
  endforeach
endforeach

subdir('cli')
subdir('desktop')
subdir('fuzz')
