sources = files('expectations.cpp', 'scores.cpp', 'verify.cpp')
tests = files('expectations_test.cpp')
