judge_include = include_directories('.')

subdir('libraries')
with_tests = gtest.found() and rapidcheck.found()

# A module may include only those before it; testing/include_graph_test.cpp says which. Each sets `sources` and `tests`.
# A layer becomes a library. A unity build compiles it as one file, so templates that all modules use are made once.
layers = {
  'core': ['base', 'model', 'store', 'sandbox/process', 'sandbox/servers', 'compare', 'input', 'input/shrink'],
  'files': ['source', 'toolchain', 'package', 'package/examples', 'package/hand_ins'],
  'jobs': [
    'evaluate', 'corpus', 'prepare', 'jobs/test', 'jobs/run', 'jobs/verify', 'jobs/stress', 'jobs/shrink',
    'jobs/format', 'jobs/mutate', 'jobs/diff', 'jobs/generate', 'jobs/export', 'jobs/bundle', 'jobs/doctor',
  ],
  'commands': ['report', 'cli'],
  'online': ['jobs/http', 'jobs/submit', 'jobs/listen', 'cli/online'],
}

archives = {}
unit_test_sources = []
foreach layer, modules : layers
  layer_sources = []
  foreach name : modules
    subdir(name)
    layer_sources += sources
    unit_test_sources += tests
  endforeach
  archives += {layer: static_library(layer, layer_sources, include_directories: judge_include, dependencies: libraries)}
endforeach
offline = declare_dependency(
  link_with: [archives['commands'], archives['jobs'], archives['files'], archives['core']],
  include_directories: judge_include,
  dependencies: libraries,
)
harness = declare_dependency(link_with: archives['online'], dependencies: offline)

# Ninja starts in this order, and a short job at the end leaves no core waiting.
subdir('sandbox/launcher')

judge = executable('judge', 'cli/main.cpp', dependencies: offline, install: true)
online = executable(
  'judge-online',
  'cli/online/main.cpp',
  dependencies: harness,
  install: true,
  install_dir: libexec_dir,
)
described = []
foreach name, how : {
  'completion.bash': [['completion'], data_dir],
  '_judge': [['completion', '--shell', 'zsh'], get_option('datadir') / 'zsh/site-functions'],
  'judge.1': [['manual'], get_option('mandir') / 'man1'],
}
  command = [online] + how[0]
  described += custom_target(output: name, command: command, capture: true, install: true, install_dir: how[1])
endforeach
install_symlink(
  'judge',
  pointing_to: '../../judge/completion.bash',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

if cpp.get_id() == 'clang'
  executable(
    'format_fuzzer',
    'input/fuzzer.cpp',
    link_args: '-fsanitize=fuzzer',
    link_with: archives['core'],
    include_directories: judge_include,
    dependencies: libraries,
    build_by_default: false,
  )
endif

programs = [judge, online, launcher, jvm_channel] + described
alias_target('programs', programs)

install_data('kit/kit.h', 'kit/check_function.py', 'kit/load_checker.py', install_dir: data_dir / 'include')
foreach role : ['checker', 'grader', 'module', 'reader', 'steps']
  install_data(f'kit/doctest_@role@.py', install_dir: data_dir / 'include')
endforeach
install_subdir('kit/starter', install_dir: data_dir)

if with_tests
  subdir('testing')
  subdir('benchmark')
endif
