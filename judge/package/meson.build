sources = files(
  'archive.cpp',
  'doctest.cpp',
  'doctest_examples.cpp',
  'formats/bapctools.cpp',
  'formats/cms.cpp',
  'formats/cms_scoring.cpp',
  'formats/cms_script.cpp',
  'formats/cms_solutions.cpp',
  'formats/cph.cpp',
  'formats/domjudge.cpp',
  'formats/domjudge_results.cpp',
  'formats/formats.cpp',
  'formats/icpc.cpp',
  'formats/icpc_data.cpp',
  'formats/icpc_plan.cpp',
  'formats/icpc_problem_yaml.cpp',
  'formats/icpc_scoring.cpp',
  'formats/icpc_scoring_current.cpp',
  'formats/icpc_scoring_legacy.cpp',
  'formats/icpc_submissions.cpp',
  'formats/judge_yaml.cpp',
  'formats/library_checker.cpp',
  'formats/polygon.cpp',
  'formats/polygon_assets.cpp',
  'formats/polygon_file.cpp',
  'formats/polygon_recipe.cpp',
  'formats/polygon_scoring.cpp',
  'listed_cases.cpp',
  'lookup.cpp',
  'loose.cpp',
  'new_case.cpp',
  'pairing.cpp',
  'sample_dialogues.cpp',
  'solution_folder.cpp',
  'starter.cpp',
  'unpacked.cpp',
)
tests = files(
  'archive_test.cpp',
  'formats/cms_test.cpp',
  'formats/formats_test.cpp',
  'formats/icpc_submissions_test.cpp',
  'formats/icpc_test.cpp',
  'formats/polygon_test.cpp',
  'pairing_test.cpp',
)
# Loaded as a shared library, libarchive brings XML and ICU along, which adds milliseconds to every start.
archive = []
foreach library : ['archive', 'z', 'bz2', 'lzma', 'zstd']
  archive += cpp.find_library(library, static: true, required: false)
endforeach
archive += dependency('nettle')
# The writer names every format that there is, in a table that nothing here uses.
unused_dropped = '-Wl,--gc-sections'
uses_zip = '#include <archive.h>\nint main() { archive_read_support_format_zip(0); archive_write_set_format_zip(0); }'
if cpp.links(uses_zip, args: unused_dropped, dependencies: archive, name: 'static libarchive')
  archive += declare_dependency(link_args: unused_dropped)
else
  archive = [dependency('libarchive')]
endif
# Used as a header alone, since Debian has no static library of it.
toml = dependency('tomlplusplus').partial_dependency(includes: true)
uses = [modules['toolchain'], toml, dependency('nlohmann_json'), dependency('pugixml')] + archive
