sources = files(
  'communication.cpp',
  'dialogue.cpp',
  'dialogue_channel.cpp',
  'ending.cpp',
  'foreground.cpp',
  'launch.cpp',
  'live_run.cpp',
  'program_runner.cpp',
  'readable.cpp',
  'run.cpp',
  'sandbox.cpp',
  'shared_core.cpp',
  'stepped_run.cpp',
  'transcript.cpp',
  'ulimits.cpp',
)
tests = files('program_runner_test.cpp', 'ulimits_test.cpp')
