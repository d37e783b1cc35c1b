sources = files(
  'address.cpp',
  'desktop.cpp',
  'dodona.cpp',
  'domjudge.cpp',
  'final_check.cpp',
  'http.cpp',
  'kattis.cpp',
  'netrc.cpp',
  'online_judge.cpp',
  'sites.cpp',
  'static_program.cpp',
)
tests = files('http_test.cpp')
