core_tests += {
  'rules': files('test-rules.c'),
}

subdir('lists')
subdir('map')
subdir('routes')
subdir('search')
subdir('store')
