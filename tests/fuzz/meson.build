foreach name : ['puzzle', 'move-list', 'saved-game', 'progress']
  target = files('fuzz-' + name + '.c')

  test('corpus-' + name,
    executable('test-corpus-' + name, target, 'test-corpus.c',
      c_args: '-DCORPUS="@0@"'.format(name),
      dependencies: [core_dep, support_dep],
    ),
    suite: 'core', env: test_env, protocol: 'tap',
  )

  if get_option('fuzz')
    executable('fuzz-' + name, target, dependencies: core_dep, link_args: '-fsanitize=fuzzer')
  endif
endforeach
