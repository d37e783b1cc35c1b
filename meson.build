project(
  'judge',
  'cpp',
  version: '1.2.0',
  meson_version: '>=1.0.0',
  default_options: [
    'cpp_std=c++20',
    'optimization=2',
    'debug=false',
    'warning_level=3',
    'b_staticpic=false',
  ],
)

cpp = meson.get_compiler('cpp')
warning_flags = ['-Wconversion', '-Wshadow', '-Wno-missing-field-initializers']
if cpp.get_id() == 'gcc' and cpp.version().version_compare('<13')
  # GCC 12 sees overlaps and overflows inside std::string and fmt that are not there.
  warning_flags += ['-Wno-restrict', '-Wno-stringop-overread', '-Wno-stringop-overflow']
endif
if get_option('unity') == 'on'
  # It takes each included source for a header.
  warning_flags += '-Wno-subobject-linkage'
endif
add_project_arguments(cpp.get_supported_arguments(warning_flags), language: 'cpp')

data_dir = get_option('datadir') / 'judge'
doc_dir = get_option('datadir') / 'doc/judge'
libexec_dir = get_option('libexecdir') / 'judge'

card_problems = ['secret_cards', 'bridge_riddle', 'gamesmanship']

subdir('judge')
if with_tests
  subdir('solution/tests')
endif

# The card problems come along as a kit. Their generated cases are made on first use, in the user's cache.
install_subdir('solution', install_dir: data_dir / 'kit', exclude_directories: ['tests', '__pycache__'])
generated_folders = []
foreach problem : card_problems
  generated_folders += problem / 'data/secret/generated'
endforeach
install_subdir('testcases', install_dir: data_dir / 'kit', exclude_directories: generated_folders)

install_data('README.md', 'CHANGELOG.md', install_dir: doc_dir)
install_subdir('docs', install_dir: doc_dir)
# These are where the manual's links lead in a checkout.
foreach name : ['solution', 'testcases']
  install_symlink(name, pointing_to: '../../judge/kit' / name, install_dir: doc_dir)
endforeach
install_symlink('kit', pointing_to: '../../../judge/include', install_dir: doc_dir / 'judge')
