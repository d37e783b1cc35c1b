sources = files(
  'bundle.cpp',
  'cache.cpp',
  'compilation.cpp',
  'dependencies.cpp',
  'directives.cpp',
  'executable.cpp',
  'flags.cpp',
  'language.cpp',
  'main_file.cpp',
  'placeholders.cpp',
  'precompiled.cpp',
  'program.cpp',
  'source_files.cpp',
  'source_type.cpp',
  'staging.cpp',
  'tool.cpp',
  'toolchain.cpp',
  'user_settings.cpp',
)
tests = files(
  'bundle_test.cpp',
  'cache_test.cpp',
  'dependencies_test.cpp',
  'flags_test.cpp',
  'source_files_test.cpp',
  'user_settings_test.cpp',
)
uses = [modules['process']]
