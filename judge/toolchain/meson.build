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
uses = [modules['process']]
