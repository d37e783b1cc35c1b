sources = files(
  'columns.cpp',
  'editable_parts.cpp',
  'extents.cpp',
  'inference.cpp',
  'lowering.cpp',
  'regularities.cpp',
  'removing.cpp',
  'shape.cpp',
  'shrink.cpp',
  'shrink_state.cpp',
  'token_lines.cpp',
)
tests = files('shrink_test.cpp')
uses = [modules['base']]
