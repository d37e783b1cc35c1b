sources = files(
  'crowd.cpp',
  'diagnosis.cpp',
  'evaluation.cpp',
  'jury.cpp',
  'trial.cpp',
  'verdict_rules.cpp',
  'workers.cpp',
)
tests = files()
uses = [modules['compare'], modules['toolchain']]
