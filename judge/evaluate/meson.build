sources = files(
  'crowd.cpp',
  'diagnosis.cpp',
  'evaluation.cpp',
  'jury.cpp',
  'trial.cpp',
  'verdict_rules.cpp',
  'workers.cpp',
)
uses = [modules['compare'], modules['toolchain']]
