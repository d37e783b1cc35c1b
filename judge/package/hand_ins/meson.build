sources = files(
  'by_products.cpp',
  'hand_in.cpp',
  'program_choice.cpp',
  'roster.cpp',
  'site_names.cpp',
  'unit_tests.cpp',
  'unpacking.cpp',
  'versions.cpp',
  'work_files.cpp',
)
tests = files('hand_in_test.cpp', 'program_choice_test.cpp', 'site_names_test.cpp')
