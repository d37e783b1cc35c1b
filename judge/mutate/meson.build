sources = files(
  'mutate.cpp',
  'mutation.cpp',
  'input_pool.cpp',
)
tests = files('mutation_test.cpp')
uses = [modules['stress']]
