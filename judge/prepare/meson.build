sources = files('job_hash.cpp', 'overrides.cpp', 'prepare.cpp', 'revision.cpp', 'time_limit.cpp')
tests = files('prepare_test.cpp')
