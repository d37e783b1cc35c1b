configure_file(
  input: 'fork_server_text.h.in',
  output: 'fork_server_text.h',
  configuration: {'TEXT': import('fs').read('fork_server.py')},
)

# It names no library, and so takes its few functions from whichever C library the JVM has.
jvm_channel = shared_module(
  'judge-jvm',
  'jvm_channel.cpp',
  name_prefix: '',
  include_directories: judge_include,
  cpp_args: ['-fno-exceptions', '-fno-stack-protector', '-U_FORTIFY_SOURCE', '-fno-sanitize=all'],
  link_args: '-nostdlib',
  override_options: ['b_sanitize=none', 'b_coverage=false', 'unity=off'],
  install: true,
  install_dir: libexec_dir,
)
install_subdir('jvm', install_dir: data_dir)

sources = files('serving.cpp')
tests = []
