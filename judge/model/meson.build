sources = files(
  'result.cpp',
  'verdict.cpp',
)
uses = [modules['base']]
