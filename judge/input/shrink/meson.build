sources = files(
  'contracting.cpp',
  'editable_parts.cpp',
  'edited_text.cpp',
  'edits.cpp',
  'lowering.cpp',
  'ranks.cpp',
  'removing.cpp',
  'shrink.cpp',
  'shrink_state.cpp',
)
tests = files('large_input_test.cpp', 'shrink_test.cpp')
