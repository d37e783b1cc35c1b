sources = files('companion.cpp', 'listen.cpp')
tests = files()
