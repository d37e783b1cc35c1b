sources = files(
  'data.cpp',
  'default_validator.cpp',
  'lookup.cpp',
  'loose.cpp',
  'metadata.cpp',
  'package.cpp',
  'pairing.cpp',
  'variants.cpp',
)
tests = files()
uses = [modules['model']]
