sources = files(
  'bundle.cpp',
  'code_lines.cpp',
  'declared_modules.cpp',
  'directives.cpp',
  'language.cpp',
  'main_file.cpp',
  'python_imports.cpp',
  'source_files.cpp',
  'source_names.cpp',
  'source_type.cpp',
  'user_settings.cpp',
)
tests = files('bundle_test.cpp', 'source_files_test.cpp', 'user_settings_test.cpp')
