sources = files(
  'expectations.cpp',
  'time_limit.cpp',
  'verify.cpp',
)
tests = files()
uses = [modules['corpus']]
