core_sources = []

subdir('check')
subdir('game')
subdir('generate')
subdir('learn')
subdir('mark')
subdir('open')
subdir('puzzle')
subdir('solver')
subdir('store')
subdir('system')
subdir('text')

core_dep = declare_dependency(
  link_with: static_library('reve-core', core_sources,
    include_directories: src_include,
    dependencies: [gio_dep, math_dep],
  ),
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
