sources = files('format.cpp')
tests = files()
