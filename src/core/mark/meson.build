core_sources += files(
  'reve-feedback.c',
  'reve-mark-table.c',
  'reve-mark.c',
  'reve-marker.c',
)
