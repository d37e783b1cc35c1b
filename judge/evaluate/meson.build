sources = files(
  'run_lock.cpp',
  'diagnosis.cpp',
  'evaluation.cpp',
  'jury.cpp',
  'named_files.cpp',
  'evaluator.cpp',
  'verdict_rules.cpp',
  'workers.cpp',
)
tests = files('named_files_test.cpp', 'verdict_rules_test.cpp')
uses = [modules['compare'], modules['toolchain']]
