sources = files(
  'counterexample.cpp',
  'counterexample_setup.cpp',
  'input_tester.cpp',
  'inputs/choice.cpp',
  'inputs/correction.cpp',
  'inputs/inferred_format.cpp',
  'inputs/input_generator.cpp',
  'inputs/layout_choice.cpp',
  'inputs/reference_probe.cpp',
  'inputs/sample_inputs.cpp',
  'inputs/variation.cpp',
  'same_failure.cpp',
  'search.cpp',
  'stress.cpp',
)
tests = files('inputs/layout_choice_test.cpp', 'inputs/sample_inputs_test.cpp', 'search_test.cpp')
