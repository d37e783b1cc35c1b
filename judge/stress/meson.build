sources = files(
  'examiner.cpp',
  'inputs.cpp',
  'reduction.cpp',
  'regression.cpp',
  'search.cpp',
)
tests = files()
uses = [modules['corpus'], modules['shrink']]
