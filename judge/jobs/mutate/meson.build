configure_file(
  input: 'runtime_text.h.in',
  output: 'runtime_text.h',
  configuration: {'TEXT': import('fs').read('runtime.inc')},
)

sources = files(
  'c_statements.cpp',
  'input_pool.cpp',
  'instrumenting.cpp',
  'mutant_builder.cpp',
  'mutant_tester.cpp',
  'mutate.cpp',
  'mutation.cpp',
  'reach.cpp',
  'screening.cpp',
  'statements.cpp',
)
tests = files('mutation_test.cpp', 'statements_test.cpp')
