sources = files(
  'damage.cpp',
  'data_producer.cpp',
  'findings.cpp',
  'generation.cpp',
  'hash_list.cpp',
  'plan.cpp',
  'validation.cpp',
  'validators.cpp',
)
tests = files()
uses = [modules['evaluate']]
