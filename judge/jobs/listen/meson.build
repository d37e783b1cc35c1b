sources = files('companion.cpp', 'first_build.cpp', 'listen.cpp')
tests = files()
