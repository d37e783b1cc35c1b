sources = files('diff.cpp', 'outputs.cpp', 'revision.cpp')
tests = files('diff_test.cpp')
