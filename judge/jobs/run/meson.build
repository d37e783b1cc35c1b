sources = files('gdb.cpp', 'run.cpp', 'saving.cpp', 'streams.cpp', 'target.cpp')
tests = files()
