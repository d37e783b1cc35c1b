sources = files(
  'contrast.cpp',
  'expectations.cpp',
  'revision.cpp',
  'time_limit.cpp',
  'verify.cpp',
)
tests = files('expectations_test.cpp')
uses = [modules['corpus']]
