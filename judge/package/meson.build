sources = files(
  'archive.cpp',
  'data.cpp',
  'default_validator.cpp',
  'lookup.cpp',
  'loose.cpp',
  'metadata.cpp',
  'package.cpp',
  'pairing.cpp',
  'polygon.cpp',
  'sites.cpp',
  'unpacked.cpp',
  'variants.cpp',
)
tests = files(
  'archive_test.cpp',
  'metadata_test.cpp',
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
uses = [modules['toolchain'], dependency('nlohmann_json'), dependency('pugixml')] + archive
