sources = files(
  'bounds_reached.cpp',
  'damage.cpp',
  'data_producer.cpp',
  'findings.cpp',
  'folder_generation.cpp',
  'format_validator.cpp',
  'generated_folder.cpp',
  'generation.cpp',
  'hash_list.cpp',
  'hash_record.cpp',
  'recipe_programs.cpp',
  'validation.cpp',
  'validators.cpp',
)
tests = files()
