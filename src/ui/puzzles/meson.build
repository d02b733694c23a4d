ui_sources += files(
  'reve-calendar.c',
  'reve-chapter.c',
  'reve-daily-card.c',
  'reve-level-tile.c',
  'reve-progress-transfer.c',
  'reve-puzzles-page.c',
  'reve-tile-grid.c',
  'reve-unfinished-list.c',
)

ui_sources += gnome.compile_resources('puzzles-resources', 'puzzles.gresource.xml',
  c_name: 'reve_puzzles_resources',
)
