sources = files(
  'cache.cpp',
  'compilation.cpp',
  'dependencies.cpp',
  'language.cpp',
  'placeholders.cpp',
  'precompiled.cpp',
  'program.cpp',
  'settings.cpp',
  'sources.cpp',
  'tool.cpp',
  'toolchain.cpp',
)
tests = files('cache_test.cpp', 'sources_test.cpp')
uses = [modules['process']]
