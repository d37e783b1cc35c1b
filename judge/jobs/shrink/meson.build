sources = files('shrink.cpp')
tests = files()
