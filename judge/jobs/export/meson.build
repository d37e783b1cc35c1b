sources = files(
  'domjudge_import.cpp',
  'export.cpp',
  'exported_yaml.cpp',
  'latex.cpp',
  'problem_yaml.cpp',
  'scoring_yaml.cpp',
  'standalone_validator.cpp',
  'statement.cpp',
  'yaml_writer.cpp',
)
tests = files('latex_test.cpp', 'problem_yaml_test.cpp')
