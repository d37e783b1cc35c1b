sources = files(
  'compare.cpp',
  'cursor.cpp',
  'summary.cpp',
)
tests = files()
uses = [modules['model']]
