core_sources += files(
  'reve-explain.c',
  'reve-four-peg-beam.c',
  'reve-leg.c',
  'reve-lower-bound.c',
  'reve-many-pegs.c',
  'reve-midway.c',
  'reve-phase-plan.c',
  'reve-phase.c',
  'reve-scramble.c',
  'reve-short-route.c',
  'reve-three-pegs.c',
)
