# Debian's own Python, where there is one: it has the bindings that apt installs.
python = find_program('/usr/bin/python3', 'python3')
with_display = find_program('../support/with-display')
desktop_env = {
  'PYTHONDONTWRITEBYTECODE': '1',
  'REVE_BUILD_DIR': meson.project_build_root(),
}

foreach name : [
  'access', 'class', 'files', 'installation', 'keyboard', 'launch', 'play', 'puzzles', 'safekeeping',
  'sizes', 'speech', 'teaching', 'translations',
]
  # Those that visit every screen are slow, and "access" makes the same visits for the sanitizers.
  suite = {'keyboard': 'screens', 'sizes': 'screens', 'speech': 'speech'}.get(name, 'desktop')
  test(name, with_display, args: [python.full_path(), files(f'test_@name@.py')],
    suite: suite, env: desktop_env, protocol: 'tap', timeout: 1800, is_parallel: name != 'speech')
endforeach

empty_window = executable('bench-empty-window', 'bench-empty-window.c', dependencies: adwaita_dep)
probe = shared_module('bench-probe', 'bench-probe.c', dependencies: gtk_dep)
executable('toolkit-faults', 'toolkit-faults.c', dependencies: gtk_dep)
executable('toolkit-speech', 'toolkit-speech.c', dependencies: adwaita_dep)

foreach name, arguments : {'desktop': [empty_window, probe], 'kept': [probe], 'monkey': []}
  benchmark(name, with_display, args: [python.full_path(), files(f'bench_@name@.py'), arguments],
    suite: name, env: desktop_env, timeout: 0, verbose: true)
endforeach
