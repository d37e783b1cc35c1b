# Every program starts as a copy of the launcher, whose size is therefore the least that a run can be measured at.
# So it is linked statically where that is possible, and never sanitized.
seccomp = dependency('libseccomp')
static_seccomp = [
  seccomp.partial_dependency(compile_args: true),
  cpp.find_library('seccomp', static: true, required: false),
]
uses_seccomp = '#include <seccomp.h>\n#include <string>\nint main() { seccomp_init(std::stoul("0")); }'
is_static = cpp.links(uses_seccomp, args: '-static', dependencies: static_seccomp, name: 'a static launcher')

launcher = executable(
  'judge-launcher',
  files(
    '../../base/folder_removal.cpp',
    '../../store/file_stamp.cpp',
    'file_rules.cpp',
    'held_call.cpp',
    'main.cpp',
    'meter.cpp',
    'namespaces.cpp',
    'path_log.cpp',
    'private_folder.cpp',
    'private_places.cpp',
    'proc_files.cpp',
    'process_tree.cpp',
    'runner.cpp',
    'servers.cpp',
    'spawn.cpp',
    'stand_ins.cpp',
    'storage.cpp',
    'supervisor.cpp',
    'syscall_filter.cpp',
    'watch.cpp',
  ),
  include_directories: judge_include,
  dependencies: is_static ? static_seccomp : seccomp,
  link_args: is_static ? ['-static'] : [],
  override_options: ['b_sanitize=none', 'b_coverage=false'],
  install: true,
  install_dir: libexec_dir,
)
