sources = files(
  'bundle.cpp',
  'cache.cpp',
  'compilation.cpp',
  'dependencies.cpp',
  'directives.cpp',
  'language.cpp',
  'placeholders.cpp',
  'precompiled.cpp',
  'program.cpp',
  'user_settings.cpp',
  'source_files.cpp',
  'staging.cpp',
  'tool.cpp',
  'toolchain.cpp',
)
tests = files(
  'bundle_test.cpp',
  'cache_test.cpp',
  'source_files_test.cpp',
)
uses = [modules['process']]
