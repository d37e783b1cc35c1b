sources = files('cache.cpp', 'file_stamp.cpp', 'hashing.cpp')
tests = files('cache_test.cpp', 'hashing_test.cpp')
