sources = files('doctest.cpp')
tests = files()
