sources = files('cache.cpp')
tests = files('cache_test.cpp')
