benchmark('check', find_program('bench-check.py'), args: reve_cli,
  suite: 'core', workdir: meson.project_source_root(), timeout: 0, verbose: true)

ui_benchmarks += {'class': [files('bench-class.c'), test_widgets]}
