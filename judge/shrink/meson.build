sources = files(
  'editable_parts.cpp',
  'columns.cpp',
  'extents.cpp',
  'regularities.cpp',
  'inference.cpp',
  'lowering.cpp',
  'removing.cpp',
  'shape.cpp',
  'token_lines.cpp',
  'shrink.cpp',
  'shrink_state.cpp',
)
tests = files('shrink_test.cpp')
uses = [modules['base']]
