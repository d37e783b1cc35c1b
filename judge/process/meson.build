sources = files(
  'dialogue.cpp',
  'ending.cpp',
  'launch.cpp',
  'readable.cpp',
  'run.cpp',
  'sandbox.cpp',
  'transcript.cpp',
)
tests = files()
uses = [modules['model']]
