sources = files('bundle.cpp')
tests = files()
