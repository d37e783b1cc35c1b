fixtures = declare_dependency(
  link_with: static_library(
    'fixtures',
    files('child.cpp', 'machine.cpp', 'test_folder.cpp'),
    dependencies: harness,
    override_options: ['optimization=0'],
    build_by_default: false,
  ),
  dependencies: [harness, gtest],
)

stand_ins = declare_dependency(
  link_with: static_library(
    'stand_ins',
    'stand_in.cpp',
    dependencies: harness,
    override_options: ['optimization=0'],
    build_by_default: false,
  ),
  dependencies: harness,
)
executable('stand_in', 'stand_in_main.cpp', dependencies: stand_ins, build_by_default: false)

# Its sizes are measured, so it is never sanitized.
misbehaving = executable(
  'misbehaving',
  'misbehaving.cpp',
  dependencies: threads,
  # Contained, it could not read the libraries of a compiler that lies outside the system's folders.
  link_args: ['-static-libstdc++', '-static-libgcc'],
  override_options: ['b_sanitize=none', 'b_coverage=false', 'optimization=0'],
  build_by_default: false,
)

# Tests take far longer to optimize than to run.
unit_tests = executable(
  'unit_tests',
  unit_test_sources + files('../kit/kit_test.cpp', 'fake_runner.cpp', 'include_graph_test.cpp'),
  dependencies: [fixtures, rapidcheck],
  override_options: ['optimization=0'],
  build_by_default: false,
)
# Under sanitizers each example takes many times as long.
examples = get_option('b_sanitize') == 'none' ? 1000 : 50
test(
  'units',
  unit_tests,
  env: {'RC_PARAMS': f'seed=1 max_success=@examples@'},
  depends: programs,
  suite: 'sanitized',
  timeout: 600,
)

# End-to-end tests, by their label. Those labelled `sanitized` run under ASan and UBSan too. The others spend their time
# in compilers, interpreters and the launcher, which are not sanitized.
end_to_end_tests = {
  'sanitized': files(
    'check_function_test.cpp',
    'classes_test.cpp',
    'cms_tasks_test.cpp',
    'command_line_test.cpp',
    'corpus_test.cpp',
    'counterexample_test.cpp',
    'dialogue_test.cpp',
    'each_test.cpp',
    'export_test.cpp',
    'finding_bugs_test.cpp',
    'formats_test.cpp',
    'help_test.cpp',
    'jury_test.cpp',
    'kept_rules_test.cpp',
    'layouts_test.cpp',
    'listen_test.cpp',
    'managers_test.cpp',
    'narrow_terminal_test.cpp',
    'no_generator_test.cpp',
    'other_tools_test.cpp',
    'packages_test.cpp',
    'passes_test.cpp',
    'python_server_test.cpp',
    'recipes_test.cpp',
    'remembering_test.cpp',
    'reports_test.cpp',
    'run_test.cpp',
    'scores_test.cpp',
    'setting_test.cpp',
    'solving_test.cpp',
    'statements_test.cpp',
    'stress_options_test.cpp',
    'submit_test.cpp',
    'test_command_test.cpp',
    'testing_tools_test.cpp',
    'tps_test.cpp',
    'validators_test.cpp',
  ),
  'toolchains': files(
    'building_test.cpp',
    'compiler_start_test.cpp',
    'containment_test.cpp',
    'doctest_test.cpp',
    'functions_test.cpp',
    'installing_test.cpp',
    'isolation_test.cpp',
    'jvm_server_test.cpp',
    'known_judges_test.cpp',
    'languages_test.cpp',
    'limits_test.cpp',
    'local_builds_test.cpp',
    'manual_test.cpp',
    'mutate_test.cpp',
    'precompiling_test.cpp',
    'secret_cards_test.cpp',
    'staleness_test.cpp',
    'setup_test.cpp',
  ),
}
parts = 2
foreach label, sources : end_to_end_tests
  program = executable(
    label + '_tests',
    sources + files('end_to_end.cpp'),
    cpp_args: [
      '-DJUDGE_EXECUTABLE="@0@"'.format(judge.full_path()),
      '-DJUDGE_MISBEHAVING="@0@"'.format(misbehaving.full_path()),
      '-DJUDGE_PREFIX="@0@"'.format(get_option('prefix')),
    ],
    dependencies: [fixtures, stand_ins],
    override_options: ['optimization=0'],
    build_by_default: false,
  )
  foreach part : range(parts)
    test(
      '@0@ @1@'.format(label, part + 1),
      program,
      env: {'GTEST_TOTAL_SHARDS': parts.to_string(), 'GTEST_SHARD_INDEX': part.to_string()},
      depends: programs + misbehaving,
      suite: ['end-to-end', label],
      timeout: 1200,
    )
  endforeach
endforeach
