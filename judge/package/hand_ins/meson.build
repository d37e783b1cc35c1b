sources = files('solution_folder.cpp')
tests = files()
