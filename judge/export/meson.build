sources = files(
  'export.cpp',
  'exported_yaml.cpp',
  'latex.cpp',
)
tests = files('latex_test.cpp')
uses = [
  modules['prepare'],
  dependency('yaml-cpp'),
  static_if_possible['cmark-gfm-extensions'],
  static_if_possible['cmark-gfm'],
]
