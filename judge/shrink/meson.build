sources = files(
  'contracting.cpp',
  'editable_parts.cpp',
  'edits.cpp',
  'lowering.cpp',
  'removing.cpp',
  'shrink.cpp',
  'shrink_state.cpp',
)
tests = files('shrink_test.cpp')
uses = [modules['input']]
