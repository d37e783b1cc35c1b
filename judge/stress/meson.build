sources = files(
  'input_tester.cpp',
  'input_generator.cpp',
  'reduction.cpp',
  'regression.cpp',
  'search.cpp',
)
tests = files()
uses = [modules['corpus'], modules['shrink']]
