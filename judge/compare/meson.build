sources = files('compare.cpp', 'cursor.cpp', 'summary.cpp')
tests = files('compare_test.cpp')
