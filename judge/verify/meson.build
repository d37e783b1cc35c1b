sources = files(
  'contrast.cpp',
  'expectations.cpp',
  'revision.cpp',
  'time_limit.cpp',
  'verify.cpp',
)
tests = files('contrast_test.cpp', 'expectations_test.cpp')
uses = [modules['corpus']]
