sources = files('compare.cpp', 'cursor.cpp', 'line_parting.cpp', 'summary.cpp')
tests = files('compare_test.cpp')
