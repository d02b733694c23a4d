core_tests += {
  'distances': files('test-distances.c'),
  'rules': files('test-rules.c'),
}

subdir('lists')
subdir('map')
subdir('routes')
subdir('search')
subdir('store')
