google_benchmark = dependency('benchmark', required: get_option('tests'), disabler: true)

racing = declare_dependency(
  link_with: static_library(
    'racing',
    files('floor.cpp', 'main.cpp', 'peers.cpp', 'race.cpp'),
    dependencies: [harness, google_benchmark],
    build_by_default: false,
  ),
  dependencies: [harness, google_benchmark, fixtures.partial_dependency(links: true)],
)

# Linked as judge links solutions. The quicker they start, the more the harness's own cost shows.
subjects = []
foreach name : ['answerer', 'asker', 'list_generator', 'list_validator', 'pairs', 'sum']
  subjects += executable(
    name,
    'programs' / name + '.cpp',
    include_directories: judge_include,
    link_args: '-static',
    override_options: ['b_sanitize=none', 'b_coverage=false', 'unity=off'],
    build_by_default: false,
  )
endforeach

harness_benchmark = executable(
  'harness_benchmark',
  files(
    'comparing.cpp',
    'compiling.cpp',
    'dialogues.cpp',
    'formats.cpp',
    'languages.cpp',
    'running.cpp',
    'searching.cpp',
    'shrinking.cpp',
    'verifying.cpp',
  ),
  cpp_args: [
    '-DJUDGE_EXECUTABLE="@0@"'.format(judge.full_path()),
    '-DJUDGE_PROGRAMS="@0@"'.format(meson.current_build_dir()),
    '-DJUDGE_PROGRAM_SOURCES="@0@"'.format(meson.current_source_dir() / 'programs'),
  ],
  dependencies: racing,
  build_by_default: false,
)
benchmark('harness', harness_benchmark, depends: programs + subjects, timeout: 3600, verbose: true)
