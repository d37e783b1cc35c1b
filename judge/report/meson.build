sources = files(
  'failure.cpp',
  'json.cpp',
  'junit.cpp',
  'style.cpp',
  'terminal.cpp',
)
tests = files()
uses = [modules['model'], dependency('nlohmann_json'), dependency('pugixml')]
