sources = files('doctor.cpp')
tests = files()
