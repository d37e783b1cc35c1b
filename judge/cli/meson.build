sources = files(
  'bench.cpp',
  'console.cpp',
  'doctor.cpp',
  'entry.cpp',
  'export.cpp',
  'flags.cpp',
  'generate.cpp',
  'grammar.cpp',
  'help.cpp',
  'job_hash.cpp',
  'new.cpp',
  'option_values.cpp',
  'parser.cpp',
  'problem_setup.cpp',
  'report_files.cpp',
  'test.cpp',
  'verify.cpp',
  'watch.cpp',
  'watched_files.cpp',
)
tests = files()
uses = [modules['verify'], modules['report'], dependency('CLI11')]
