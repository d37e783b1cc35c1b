sources = files(
  'bash_completion.cpp',
  'completion.cpp',
  'listen.cpp',
  'manual.cpp',
  'submit.cpp',
  'zsh_completion.cpp',
)
tests = files()
