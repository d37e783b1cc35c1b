sources = files('address.cpp', 'http.cpp', 'netrc.cpp')
tests = files('http_test.cpp')
