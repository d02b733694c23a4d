ui_tests += {
  'learn-figures': files('test-learn-figures.c', 'test-learn-fixture.c') + test_widgets,
  'learn-page': files('test-learn-page.c', 'test-learn-fixture.c') + test_widgets,
  'slides': [files('test-slides.c', '../window/test-bed.c'), test_widgets],
}
