#include "evaluate/jury/checktestdata.h"

#include "base/encoding.h"
#include "base/files.h"
#include "source/source_files.h"
#include "toolchain/staging.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// The original, or its rewrite in Python.
std::optional<fs::path> find_checktestdata() {
    const std::optional<fs::path> original = find_on_path("checktestdata");
    return original ? original : find_on_path("pyctd");
}

}  // namespace

bool has_checktestdata() {
    return find_checktestdata().has_value();
}

Program checktestdata_program(Cache& cache, const Problem& problem, const fs::path& script) {
    const std::optional<fs::path> tool = find_checktestdata();
    if (!tool) throw Error("{} needs checktestdata, which is not installed", script);
    const std::string text = with_constants(read_text(script, kLargestSource), problem.metadata.constants);
    const std::string key = Sha256().add_field(script.filename().native()).add_field(text).finish();
    const CacheEntry entry =
        cache.find_or_store(key, [&](const fs::path& folder) { write_file(folder / script.filename(), text); });
    Program program{.source = script,
                    .identity = key,
                    .run = {"{tool}", "{main}"},
                    .placeholders = {{"tool", {*tool}}, {"main", {entry.folder / script.filename()}}},
                    .entry = entry};

    for (const char* variable : {kLibraryPath, "PYTHONPATH"}) program.pass_on_folders(variable);
    return program;
}

}  // namespace judge
