sources = files(
  'dialogue.cpp',
  'ending.cpp',
  'launch.cpp',
  'readable.cpp',
  'run.cpp',
  'sandbox.cpp',
  'transcript.cpp',
)
tests = files('program_runner_test.cpp')
uses = [modules['model']]
