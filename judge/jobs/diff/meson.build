sources = files('diff.cpp')
tests = files('diff_test.cpp')
