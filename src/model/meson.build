model_sources = []

subdir('class')
subdir('coach')
subdir('game')
subdir('keep')
subdir('new-game')
subdir('phases')
subdir('puzzles')
subdir('session')
subdir('store')

model_dep = declare_dependency(
  link_with: static_library('reve-model', model_sources, dependencies: core_dep),
  dependencies: core_dep,
)
