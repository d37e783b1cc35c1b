sources = files('companion.cpp', 'listener.cpp')
tests = files()
