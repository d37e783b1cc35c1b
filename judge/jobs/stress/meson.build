sources = files(
  'correction.cpp',
  'input_generator.cpp',
  'input_tester.cpp',
  'layout_choice.cpp',
  'reduction.cpp',
  'reference_probe.cpp',
  'same_failure.cpp',
  'sample_inputs.cpp',
  'samples.cpp',
  'search.cpp',
  'variation.cpp',
)
tests = files('layout_choice_test.cpp', 'sample_inputs_test.cpp', 'search_test.cpp')
