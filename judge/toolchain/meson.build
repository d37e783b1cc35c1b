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
tests = files()
uses = [modules['process']]
