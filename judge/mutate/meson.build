sources = files(
  'mutate.cpp',
  'mutation.cpp',
  'question_pool.cpp',
)
tests = files('mutation_test.cpp')
uses = [modules['stress']]
