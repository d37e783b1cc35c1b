#include "toolchain/precompiled/class_archive.h"

#include "base/sha256.h"
#include "toolchain/placeholders.h"

namespace judge {
namespace {

constexpr const char* kArchive = "classes.jsa";

std::string name_of_usual_source(const Language& language) {
    return "Main" + language.extensions.front();
}

std::string key_of_archive(const Tool& tool, const Language& language, const Strings& command,
                           const BuildAccess& access) {
    Sha256 hash;
    hash.add_field("classes").add_field(tool.identity).add_field(language.usual_source);
    for (const std::string& word : command) hash.add_field(word);
    return hash.add(access.key()).finish();
}

}  // namespace

ClassArchive::ClassArchive(Cache& cache, const Tool& tool, const Language& language, const Strings& command,
                           const BuildAccess& access)
    : Precompiled(cache, {key_of_archive(tool, language, command, access),
                          {{name_of_usual_source(language), language.usual_source}},
                          access,
                          kArchive}),
      command_(command),
      source_(name_of_usual_source(language)) {}

/// A JVM that cannot use the archive goes without, and would say so among the compiler's messages.
Strings ClassArchive::flags_to_use() const {
    return {"-J-XX:SharedArchiveFile=" + (built() / kArchive).native(), "-J-Xlog:disable"};
}

bool ClassArchive::is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& /*sources*/) const {
    return !succeeded && !contains(diagnostics, ": error: ");
}

Strings ClassArchive::arguments() const {
    const Strings flags{fmt::format("-J-XX:ArchiveClassesAtExit={}", kArchive), "-J-Djava.io.tmpdir=."};
    return fill_in(command_, {{"flags", flags}, {"sources", {folder() / source_}}});
}

}  // namespace judge
