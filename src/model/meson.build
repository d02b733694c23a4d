model_sources = files(
  'reve-coach.c',
  'reve-draft.c',
  'reve-game.c',
  'reve-hint.c',
  'reve-planner.c',
  'reve-playback.c',
  'reve-session.c',
  'reve-status.c',
  'reve-surveyor.c',
  'reve-worker.c',
)

subdir('store')

model_dep = declare_dependency(
  link_with: static_library('reve-model', model_sources, dependencies: core_dep),
  dependencies: core_dep,
)
