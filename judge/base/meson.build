sources = files(
  'byte_stream.cpp',
  'config_ini.cpp',
  'config_value.cpp',
  'encoding.cpp',
  'error.cpp',
  'escape.cpp',
  'files.cpp',
  'folder_removal.cpp',
  'glob.cpp',
  'installation.cpp',
  'interrupt.cpp',
  'leftovers.cpp',
  'paths.cpp',
  'sha256.cpp',
  'text.cpp',
  'units.cpp',
)
tests = files(
  'config_value_test.cpp',
  'encoding_test.cpp',
  'escape_test.cpp',
  'files_test.cpp',
  'text_test.cpp',
)

# Relative to the executable, so that a prefix can be moved.
relative_path = [find_program('realpath'), '--canonicalize-missing', '--no-symlinks', '--relative-to']
config = configuration_data()
prefix = get_option('prefix')
foreach key, ends : {
  'JUDGE_BIN_TO_LIBEXEC': [get_option('bindir'), libexec_dir],
  'JUDGE_LIBEXEC_TO_DATA': [libexec_dir, data_dir],
}
  found = run_command(relative_path, prefix / ends[0], prefix / ends[1], check: true)
  config.set_quoted(key, found.stdout().strip())
endforeach
config.set_quoted('JUDGE_SOURCE_ROOT', meson.project_source_root())
config.set_quoted('JUDGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)
