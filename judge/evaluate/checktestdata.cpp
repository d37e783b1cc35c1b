#include "evaluate/checktestdata.h"

#include "base/encoding.h"
#include "base/files.h"
#include "toolchain/source_files.h"
#include "toolchain/staging.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

constexpr const char* kChecktestdata = "checktestdata";

}  // namespace

bool has_checktestdata() {
    return find_on_path(kChecktestdata).has_value();
}

Program checktestdata_program(Cache& cache, const Problem& problem, const fs::path& script) {
    if (!has_checktestdata()) throw Error("{} needs {}, which is not installed", script, kChecktestdata);
    const std::string text = with_constants(read_text(script, kLargestSource), problem.metadata.constants);
    const std::string key = Sha256().add_field(script.filename().native()).add_field(text).finish();
    const CacheEntry entry =
        cache.find_or_store(key, [&](const fs::path& folder) { write_file(folder / script.filename(), text); });
    Program program{.source = script,
                    .identity = key,
                    .run = {kChecktestdata, "{main}"},
                    .placeholders = {{"main", {entry.folder / script.filename()}}},
                    .entry = entry};
    // One of its two implementations is in Python.
    for (const char* variable : {kLibraryPath, "PYTHONPATH"}) program.pass_on_folders(variable);
    return program;
}

}  // namespace judge
