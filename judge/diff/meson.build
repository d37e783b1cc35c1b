sources = files('diff.cpp', 'revision.cpp')
tests = files('diff_test.cpp')
uses = [modules['prepare']]
