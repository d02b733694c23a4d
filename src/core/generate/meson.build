core_sources += level_resources
core_sources += files(
  'reve-daily-result.c',
  'reve-day.c',
  'reve-difficulty.c',
  'reve-fingerprint.c',
  'reve-grade.c',
  'reve-graded.c',
  'reve-levels.c',
  'reve-origin-words.c',
  'reve-origin.c',
  'reve-scramble.c',
  'reve-techniques.c',
)
