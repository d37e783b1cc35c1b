#include "toolchain/precompiled/precompiler.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "toolchain/precompiled/class_archive.h"
#include "toolchain/precompiled/header.h"

namespace judge {
namespace {

/// A smaller cache would lose a header, or all else, as soon as it is built.
constexpr Bytes kSmallestCache = mebibytes(256);
/// A command that misses the same so often keeps the cores too busy for a build in the background to end.
constexpr int kMissesBeforeWaiting = 3;

bool takes_more_flags(const Strings& command) {
    return std::ranges::count(command, "{flags}") > 0 && command.front() == "{tool}";
}

/// The compile command without its inputs and outputs.
Strings compiler_and_flags(const Tool& tool, const BuildFlags& given, const Strings& static_flags) {
    const Strings& words = given.command;
    Strings command{tool.path};
    for (std::size_t i = 1; i < words.size(); ++i) {
        if (words[i] == "{flags}") {
            command = command + given.warning_flags + given.flags + static_flags;
        } else if (words[i] == "-o" || words[i] == "-MF") {
            ++i;
        } else if (words[i] != "-MD" && words[i] != "{sources}" && words[i] != "{main}" &&
                   !words[i].starts_with("-l")) {
            command.push_back(words[i]);
        }
    }
    // A header that gives no warnings is as good for a build that wants none.
    std::erase(command, "-w");
    return command;
}

/// Whether it forces in a header, which would come before the opening, or changes the order of the search.
bool is_about_headers(const std::string& flag) {
    return flag.starts_with("-i") || flag.starts_with("--i") || flag.starts_with("-Wp,") || flag == "-I-" ||
           flag == "-Xpreprocessor" || flag.starts_with('@');
}

}  // namespace

std::unique_ptr<Precompiled> Precompiler::find_for(const BuildRequest& request, const SourceFiles& sources,
                                                   const Tool& tool, const BuildFlags& given,
                                                   const BuildAccess& access) const {
    const Language& language = *sources.language;
    if (cache_.folder().empty() || cache_.capacity() < kSmallestCache || !takes_more_flags(given.command))
        return nullptr;
    if (!language.usual_source.empty()) {
        const Placeholders places{{"tool", {tool.path}}, {"folder", {"."}}, {"program", {"program"}}};
        return std::make_unique<ClassArchive>(cache_, tool, language, fill_in(given.command, places), access);
    }
    if (language.precompiled_header.empty() || !language.reads_in_place || sources.files.size() != 1) return nullptr;
    // Clang refuses a header that was precompiled for another way of linking.
    const Strings static_flags = request.mode.sanitized || request.mode.for_gdb ? Strings() : language.static_flags;
    PrecompiledSettings settings{compiler_and_flags(tool, given, static_flags), access, request.include_folders};
    if (std::ranges::any_of(settings.command, is_about_headers)) return nullptr;

    const fs::path source = sources.folder / sources.files.front();
    // The compiler gets a decoded copy, and searches the folder of the original.
    if (needs_decoding(source)) settings.more_folders.push_back(sources.folder);
    std::optional<Opening> opening =
        opening_of(source, given.configured_folders + settings.more_folders, language.precompiled_header);
    if (!opening) return nullptr;
    return std::make_unique<PrecompiledHeader>(cache_, tool, std::move(*opening), std::move(settings));
}

void Precompiler::note_miss(Precompiled& missing, const BuildRequest& request, const Strings& read) {
    if (!missing.is_missing() || !missing.is_worth_building(read)) return;
    std::unique_lock lock(mutex_);
    const int misses = ++misses_[missing.key()];
    // The first source of a command is likely to be the one that is being edited.
    const bool is_problems = request.is_packages_own || request.may_have_scripts;
    // Many sources at once leave no core for the background, except for what an earlier command missed too.
    const bool is_wanted = request.is_one_of_many
                               ? misses == 1 && missing.is_known()
                               : missing.is_known() || (!is_problems && !std::exchange(has_started_new_, true));
    lock.unlock();
    missing.make_known();
    if (misses == kMissesBeforeWaiting) {
        missing.build_now();
    } else if (is_wanted && misses < kMissesBeforeWaiting) {
        missing.build_in_background();
    }
}

}  // namespace judge
