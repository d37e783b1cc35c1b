sources = files(
  'diff_view.cpp',
  'failure.cpp',
  'html.cpp',
  'json.cpp',
  'json_reader.cpp',
  'junit.cpp',
  'merge.cpp',
  'mutation_view.cpp',
  'style.cpp',
  'terminal.cpp',
)
tests = files('rendering_test.cpp', 'saved_test.cpp')
uses = [modules['model'], dependency('nlohmann_json'), dependency('pugixml')]
