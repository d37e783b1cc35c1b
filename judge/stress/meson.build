sources = files(
  'input_generator.cpp',
  'input_tester.cpp',
  'reduction.cpp',
  'same_failure.cpp',
  'search.cpp',
)
tests = files('search_test.cpp')
uses = [modules['prepare'], modules['shrink']]
