core_sources += files(
  'reve-budget.c',
  'reve-machine.c',
)
