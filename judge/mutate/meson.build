sources = files(
  'mutate.cpp',
  'mutation.cpp',
  'question_pool.cpp',
)
tests = files()
uses = [modules['stress']]
