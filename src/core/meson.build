core_sources = files(
  'reve-distances.c',
  'reve-frame-stewart.c',
  'reve-game-state.c',
  'reve-guide.c',
  'reve-notation.c',
  'reve-position.c',
  'reve-review.c',
  'reve-route.c',
  'reve-timeline.c',
  'reve-words.c',
)

subdir('lists')
subdir('map')
subdir('routes')
subdir('search')
subdir('store')

core_dep = declare_dependency(
  link_with: static_library('reve-core', core_sources,
    include_directories: src_include,
    dependencies: [gio_dep, math_dep],
  ),
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
