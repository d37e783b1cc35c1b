sources = files(
  'input_pool.cpp',
  'mutate.cpp',
  'mutation.cpp',
)
tests = files('mutation_test.cpp')
uses = [modules['stress']]
