sources = files('cache.cpp', 'file_stamp.cpp', 'hashing.cpp', 'read_log.cpp', 'reads.cpp')
tests = files('cache_test.cpp', 'hashing_test.cpp', 'reads_test.cpp')
