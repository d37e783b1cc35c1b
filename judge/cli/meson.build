sources = files(
  'bench.cpp',
  'console.cpp',
  'doctor.cpp',
  'entry.cpp',
  'flags.cpp',
  'generate.cpp',
  'grammar.cpp',
  'help.cpp',
  'option_values.cpp',
  'parser.cpp',
  'problem_setup.cpp',
  'report_files.cpp',
  'test.cpp',
  'verify.cpp',
)
tests = files()
uses = [modules['verify'], modules['report'], dependency('CLI11')]
