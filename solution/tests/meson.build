# Each solution is built as a judge would build it: alone, and as C++17.
solutions = []
foreach name : card_problems
  solutions += executable(
    name,
    '..' / name + '.cpp',
    override_options: ['cpp_std=c++17', 'unity=off'],
    build_by_default: false,
  )
endforeach

solution_tests = executable(
  'solution_tests',
  files('input_test.cpp', 'walk_test.cpp'),
  cpp_args: [
    '-DSOLUTION_SOURCES="@0@"'.format(meson.project_source_root() / 'solution'),
    '-DSOLUTION_PROGRAMS="@0@"'.format(meson.current_build_dir()),
  ],
  dependencies: fixtures,
  override_options: ['optimization=1'],
  build_by_default: false,
)
test('solutions', solution_tests, depends: solutions, suite: 'sanitized', timeout: 600)

# All build folders share this cache, since compiling the variants is most of the work.
test(
  'kit',
  find_program('verify_kit.sh'),
  args: judge,
  env: {'XDG_CACHE_HOME': meson.project_source_root() / 'build-cache', 'XDG_CONFIG_HOME': meson.current_build_dir()},
  depends: programs,
  workdir: meson.project_source_root(),
  timeout: 900,
  priority: 1,
  suite: 'kit',
)

benchmark(
  'solution',
  executable(
    'solution_benchmark',
    'speed.cpp',
    cpp_args: '-DSOLUTION_PROGRAMS="@0@"'.format(meson.current_build_dir()),
    dependencies: racing,
    build_by_default: false,
  ),
  depends: solutions + executable('plain_cards', 'plain_cards.cpp', build_by_default: false),
  timeout: 600,
  verbose: true,
)
