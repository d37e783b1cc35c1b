sources = files(
  'build_requests.cpp',
  'case_results.cpp',
  'checktestdata.cpp',
  'diagnosis.cpp',
  'evaluation.cpp',
  'evaluator.cpp',
  'fairness.cpp',
  'job_context.cpp',
  'jury.cpp',
  'jury_rules.cpp',
  'named_files.cpp',
  'tasks/batch.cpp',
  'tasks/interactive.cpp',
  'tasks/passes.cpp',
  'tasks/task.cpp',
  'twins.cpp',
  'verdict_rules.cpp',
  'workers.cpp',
  'working_folder.cpp',
)
tests = files(
  'fairness_test.cpp',
  'jury_rules_test.cpp',
  'named_files_test.cpp',
  'verdict_rules_test.cpp',
)
uses = [modules['compare'], modules['toolchain']]
