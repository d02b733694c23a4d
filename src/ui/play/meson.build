ui_sources += files(
  'reve-chapter-card.c',
  'reve-clock-label.c',
  'reve-focus-box.c',
  'reve-help-question.c',
  'reve-narrator.c',
  'reve-pictures.c',
  'reve-play-actions.c',
  'reve-play-page.c',
  'reve-position-card.c',
  'reve-scoreboard.c',
  'reve-stacks-popover.c',
  'reve-status-line.c',
  'reve-toolbar.c',
  'reve-win-panel.c',
)

ui_sources += gnome.compile_resources('play-resources', 'play.gresource.xml',
  c_name: 'reve_play_resources',
)
