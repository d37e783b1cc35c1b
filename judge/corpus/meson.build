sources = files(
  'damage.cpp',
  'export.cpp',
  'exported_yaml.cpp',
  'findings.cpp',
  'generation.cpp',
  'hash_list.cpp',
  'latex.cpp',
  'maker.cpp',
  'plan.cpp',
  'starter.cpp',
  'validation.cpp',
)
tests = files('latex_test.cpp')
uses = [modules['evaluate'], modules['package'], dependency('yaml-cpp')]
