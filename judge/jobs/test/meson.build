sources = files('each.cpp', 'retest.cpp', 'test.cpp')
tests = files()
