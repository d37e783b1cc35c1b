judge_include = include_directories('.')

fmt = dependency('fmt')
threads = dependency('threads')

# Each shared library would add to every start of judge.
static_if_possible = {}
foreach name : ['cmark-gfm', 'cmark-gfm-extensions', 'utf8proc']
  library = cpp.find_library(name, static: true, required: false)
  static_if_possible += {name: library.found() ? library : cpp.find_library(name)}
endforeach

gtest = dependency('gmock', main: true, required: get_option('tests'))
rapidcheck = cpp.find_library('rapidcheck', required: get_option('tests'))
with_tests = gtest.found() and rapidcheck.found()

# A module may include only those before it; testing/include_graph_test.cpp says which.
# Each sets `sources`, `uses` and `tests`, and becomes a library.
module_names = [
  'base',
  'model',
  'process',
  'compare',
  'input',
  'shrink',
  'toolchain',
  'package',
  'report',
  'evaluate',
  'corpus',
  'prepare',
  'verify',
  'stress',
  'diff',
  'export',
  'mutate',
  'remote',
  'cli',
]

subdir('launcher')

# These wait for files and programs, so optimizing them fully would only make the first build longer.
lightly_optimized = ['package', 'report', 'corpus', 'prepare', 'verify', 'diff', 'export', 'mutate', 'remote', 'cli']
light = get_option('optimization') == '2' ? ['optimization=1'] : []

modules = {}
unit_test_sources = []
foreach name : module_names
  subdir(name)
  unit_test_sources += tests
  modules += {
    name: declare_dependency(
      link_with: static_library(
        name,
        sources,
        include_directories: judge_include,
        dependencies: uses,
        override_options: name in lightly_optimized ? light : [],
      ),
      include_directories: judge_include,
      dependencies: uses,
    ),
  }
endforeach

judge = executable('judge', 'cli/main.cpp', dependencies: modules['cli'], install: true)
online = executable(
  'judge-online',
  files('cli/online/completion.cpp', 'cli/online/listen.cpp', 'cli/online/main.cpp', 'cli/online/submit.cpp'),
  dependencies: [modules['cli'], modules['remote']],
  override_options: light,
  install: true,
  install_dir: libexec_dir,
)
completion = custom_target(
  output: 'completion.bash',
  command: [online, 'completion'],
  capture: true,
  install: true,
  install_dir: data_dir,
)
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
    dependencies: modules['input'],
    build_by_default: false,
  )
endif

programs = [judge, online, launcher, completion]
alias_target('programs', programs)

install_data('kit/kit.h', 'kit/doctest_grader.py', install_dir: data_dir / 'include')
install_subdir('kit/starter', install_dir: data_dir)

if with_tests
  subdir('testing')
  subdir('benchmark')
endif
