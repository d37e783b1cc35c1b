sources = files(
  'case_columns.cpp',
  'csv.cpp',
  'failure.cpp',
  'html.cpp',
  'json.cpp',
  'json_reader.cpp',
  'json_scores.cpp',
  'junit.cpp',
  'merge.cpp',
  'scores.cpp',
  'solution_table.cpp',
  'style.cpp',
  'terminal.cpp',
  'terminal_diff.cpp',
  'terminal_mutation.cpp',
  'terminal_verification.cpp',
)
tests = files('csv_test.cpp', 'rendering_test.cpp', 'saved_test.cpp')
