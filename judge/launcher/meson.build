# Every program starts as a copy of the launcher, whose size is therefore the least that a run can be measured at.
# So it is linked statically where that is possible, and never sanitized.
seccomp = dependency('libseccomp', static: true, required: false)
is_static = seccomp.found() and cpp.links('#include <string>\nint main() {}', args: '-static', name: 'a static program')
if not is_static
  seccomp = dependency('libseccomp')
endif

configure_file(
  input: 'fork_server_text.h.in',
  output: 'fork_server_text.h',
  configuration: {'TEXT': import('fs').read('fork_server.py')},
)

launcher = executable(
  'judge-launcher',
  files(
    '../base/folder_removal.cpp',
    'background.cpp',
    'file_rules.cpp',
    'fork_servers.cpp',
    'held_call.cpp',
    'main.cpp',
    'meter.cpp',
    'namespaces.cpp',
    'private_folder.cpp',
    'private_places.cpp',
    'proc_files.cpp',
    'process_tree.cpp',
    'runner.cpp',
    'spawn.cpp',
    'storage.cpp',
    'supervisor.cpp',
    'syscall_filter.cpp',
    'watch.cpp',
  ),
  include_directories: judge_include,
  dependencies: seccomp,
  link_args: is_static ? ['-static'] : [],
  override_options: ['b_sanitize=none', 'b_coverage=false'],
  install: true,
  install_dir: libexec_dir,
)
