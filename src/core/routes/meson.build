core_sources += files(
  'reve-leg.c',
  'reve-lower-bound.c',
  'reve-many-pegs.c',
  'reve-midway.c',
  'reve-short-route.c',
  'reve-three-pegs.c',
)
