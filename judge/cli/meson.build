sources = files(
  'bundle.cpp',
  'commands.cpp',
  'console.cpp',
  'counterexample.cpp',
  'diff.cpp',
  'doctor.cpp',
  'entry.cpp',
  'export.cpp',
  'generate.cpp',
  'mutate.cpp',
  'new.cpp',
  'report.cpp',
  'report_files.cpp',
  'shared_options.cpp',
  'shrink.cpp',
  'stress.cpp',
  'test.cpp',
  'verify.cpp',
  'watch.cpp',
  'watched_files.cpp',
)
tests = files()
uses = [modules['verify'], modules['diff'], modules['export'], modules['mutate'], modules['report'], dependency('CLI11')]
