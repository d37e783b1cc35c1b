sources = files('expectations.cpp', 'verify.cpp')
tests = files('expectations_test.cpp')
