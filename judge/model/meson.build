sources = files(
  'case.cpp',
  'diff_result.cpp',
  'mutation_result.cpp',
  'report.cpp',
  'result.cpp',
)
tests = files('model_test.cpp')
uses = [modules['base']]
