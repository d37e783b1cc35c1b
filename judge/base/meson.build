sources = files(
  'encoding.cpp',
  'error.cpp',
  'escape.cpp',
  'files.cpp',
  'folder_removal.cpp',
  'glob.cpp',
  'installation.cpp',
  'interrupt.cpp',
  'paths.cpp',
  'setting.cpp',
  'setting_ini.cpp',
  'sha256.cpp',
  'source.cpp',
  'text.cpp',
  'units.cpp',
)
tests = files(
  'encoding_test.cpp',
  'files_test.cpp',
  'setting_test.cpp',
  'text_test.cpp',
)
uses = [fmt, threads, dependency('nettle'), dependency('yaml-cpp')]

# Relative to the executable, so that a prefix can be moved.
relative_path = [find_program('realpath'), '--canonicalize-missing', '--no-symlinks', '--relative-to']
bin_dir = get_option('prefix') / get_option('bindir')
config = configuration_data()
foreach key, folder : {'JUDGE_BIN_TO_LIBEXEC': libexec_dir, 'JUDGE_BIN_TO_DATA': data_dir}
  found = run_command(relative_path, bin_dir, get_option('prefix') / folder, check: true)
  config.set_quoted(key, found.stdout().strip())
endforeach
config.set_quoted('JUDGE_SOURCE_ROOT', meson.project_source_root())
config.set_quoted('JUDGE_VERSION', meson.project_version())
configure_file(output: 'config.h', configuration: config)
