ui_tests += {
  'phases': files('test-phases.c', 'test-plans.c'),
  'phase-widgets': files('test-phase-widgets.c', 'test-plans.c') + test_widgets,
}
