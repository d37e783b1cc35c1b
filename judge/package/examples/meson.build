sources = files('doctest.cpp', 'doctest_examples.cpp')
tests = files()
