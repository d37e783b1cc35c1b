sources = files(
  'damage.cpp',
  'export.cpp',
  'exported_yaml.cpp',
  'findings.cpp',
  'generation.cpp',
  'hash_list.cpp',
  '../export/latex.cpp',
  'data_producer.cpp',
  'plan.cpp',
  'starter.cpp',
  'validation.cpp',
)
tests = files('../export/latex_test.cpp')
uses = [modules['evaluate'], modules['package'], dependency('yaml-cpp'), cpp.find_library('cmark-gfm-extensions', static: true), cpp.find_library('cmark-gfm', static: true)]
