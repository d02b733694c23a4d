core_sources += files(
  'reve-duration.c',
  'reve-four-pegs.c',
  'reve-map.c',
  'reve-split-plan.c',
  'reve-table.c',
)
