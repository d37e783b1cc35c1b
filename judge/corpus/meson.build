sources = files(
  'damage.cpp',
  'findings.cpp',
  'generation.cpp',
  'hash_list.cpp',
  'maker.cpp',
  'plan.cpp',
  'validation.cpp',
)
tests = files()
uses = [modules['evaluate'], modules['package']]
