sources = files(
  'anatomy.cpp',
  'columns.cpp',
  'extents.cpp',
  'habits.cpp',
  'inference.cpp',
  'lowering.cpp',
  'removing.cpp',
  'shape.cpp',
  'sheet.cpp',
  'shrink.cpp',
  'specimen.cpp',
)
tests = files('shrink_test.cpp')
uses = [modules['base']]
