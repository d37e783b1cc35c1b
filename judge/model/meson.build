sources = files(
  'report.cpp',
  'result.cpp',
  'verdict.cpp',
)
tests = files()
uses = [modules['base']]
