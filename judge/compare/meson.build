sources = files(
  'compare.cpp',
  'cursor.cpp',
  'summary.cpp',
)
uses = [modules['model']]
