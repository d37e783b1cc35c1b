sources = files('generate.cpp')
tests = files()
