// An entry starts with the opening's text, which must stay where it is, since Clang looks for it again. The folder
// kBuilt appears in it later, whole, by a rename. An empty one tells of a build that failed.
#include "toolchain/precompiled/header.h"

#include <algorithm>

#include "base/folder_removal.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "source/directives.h"
#include "source/source_files.h"
#include "store/hashing.h"
#include "toolchain/build_sandbox.h"

namespace judge {
namespace {

constexpr const char* kHeader = "opening.h";
constexpr const char* kStandIns = "stand-ins";
constexpr const char* kBuilt = "built";

// These files lie in kBuilt.
constexpr const char* kCompiled = "opening.h.gch";  ///< Both compilers take it for an `-include opening.h`.
constexpr const char* kReads = "reads";
constexpr const char* kApproved = "approved";

/// The cause of a failure may pass, as a full disk does.
constexpr auto kBetweenAttempts = std::chrono::minutes(30);

/// Whether a file below `folder` could be found in the place of one that was `read`. It is not known by what name a
/// header was asked for, so any ending of its path counts.
bool could_shadow(const fs::path& folder, const Strings& read) {
    // One listing takes the place of thousands of paths to try.
    std::set<std::string, std::less<>> names;
    for (const fs::path& entry : sorted_entries(folder)) names.insert(entry.filename());
    for (const std::string_view file : read) {
        for (std::size_t at = file.find('/'); at != std::string_view::npos; at = file.find('/', at + 1)) {
            const std::string_view ending = file.substr(at + 1);
            if (names.contains(ending.substr(0, ending.find('/'))) && is_there(folder / ending)) return true;
        }
    }
    return false;
}

}  // namespace

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Tool& tool, Opening opening, PrecompiledSettings settings)
    : cache_(cache), opening_(std::move(opening)), settings_(std::move(settings)) {
    Sha256 hash;
    hash.add_field("opening").add_field(tool.identity).add_field(opening_.header);
    for (const std::string& word : settings_.command) hash.add_field(word);
    key_ = hash.add(settings_.access.key()).finish();
    entry_ = cache.find_unchecked(key_);
    try {
        if (entry_) state_ = examine();
    } catch (const std::runtime_error&) {
        discard();
    }
}

PrecompiledHeader::State PrecompiledHeader::examine() {
    const fs::path built = entry_->folder / kBuilt;
    const auto is_intact = [&](const auto& file) {
        return read_file(entry_->folder / kStandIns / file.first) == file.second;
    };
    if (read_file(entry_->folder / kHeader) != opening_.header || !std::ranges::all_of(opening_.stand_ins, is_intact))
        throw Error("damaged");
    if (!is_there(built)) return State::missing;
    if (fs::is_empty(built)) {
        if (fs::file_time_type::clock::now() - fs::last_write_time(built) < kBetweenAttempts) return State::useless;
        fs::remove(built);
        return State::missing;
    }

    reads_ = Reads::parse(read_file(built / kReads));
    reads_.leave_out(cache_.folder());
    if (!reads_.is_whole) return State::useless;
    if (!reads_.are_unchanged()) throw Error("stale");

    if (!is_there(built / kCompiled)) return State::useless;
    if (!is_there(built / kApproved)) {
        if (!can_be_repeated()) {
            fs::remove(built / kCompiled);
            return State::useless;
        }
        write_file(built / kApproved, "");
    }
    const auto shadows = [&](const fs::path& folder) { return could_shadow(folder, reads_.files()); };
    return std::ranges::any_of(settings_.more_folders, shadows) ? State::useless : State::ready;
}

bool PrecompiledHeader::can_be_repeated() const {
    const Strings files = reads_.files();
    // The stand-ins are right only if the headers do define a function, as any with templates do.
    const auto has_templates = [](const std::string& file) { return file.ends_with("/type_traits"); };
    if (!opening_.stand_ins.empty() && std::ranges::none_of(files, has_templates)) return false;
    const auto sets_macro = [&](const std::string& file) {
        if (is_elf_file(file) || fs::file_size(file) > kLargestSource.count) return false;
        const std::string text = read_file(file);
        return std::ranges::any_of(directives_in(text), [&](const Directive& line) {
            return line.sets_macro() && opening_.macros.contains(line.subject());
        });
    };
    return opening_.macros.empty() || std::ranges::none_of(files, sets_macro);
}

Strings PrecompiledHeader::flags_to_use() const {
    const Strings flags{"-Winvalid-pch", "-include", entry_->folder / kBuilt / kHeader};
    return opening_.stand_ins.empty() ? flags : flags + Strings{"-I" + (entry_->folder / kStandIns).native()};
}

bool PrecompiledHeader::is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& sources) const {
    const auto says = [&](std::string_view phrase) { return contains(diagnostics, phrase); };
    if (says(".gch") || says("PCH")) return true;
    if (succeeded) return false;
    const bool blames_source = says(sources.native()) && says(": error: ");
    // A system header that has no guard is read twice.
    const auto is_repetition = [](std::string_view line) {
        return contains(line, ": error: ") &&
               (contains(line, "redefinition") || contains(line, "redeclar") || contains(line, "conflict"));
    };
    const bool may_be_repetition = says(key_) && std::ranges::any_of(split(diagnostics, '\n'), is_repetition);
    return !blames_source || may_be_repetition || says("internal compiler error");
}

bool PrecompiledHeader::restore_places(Outcome& outcome) const {
    for (const auto& [line, place] : opening_.places) {
        const std::string link = fmt::format("from {}:{}:\n", (entry_->folder / kHeader).native(), line);
        for (std::string* text : {&outcome.error_start, &outcome.error_output})
            *text = replace_all(*text, link, "from " + place + ":\n");
    }
    return !contains(outcome.error_start.empty() ? outcome.error_output : outcome.error_start, key_);
}

void PrecompiledHeader::distrust() {
    if (cache_.recall(key_).empty()) {
        cache_.remember(key_, "distrusted");
        return discard();
    }
    const fs::path built = entry_->folder / kBuilt;
    remove_folder(built.c_str());
    std::error_code refused;
    fs::create_directory(built, refused);
}

void PrecompiledHeader::discard() {
    entry_.reset();
    state_ = State::missing;
    cache_.discard(key_);
}

void PrecompiledHeader::make_known() {
    if (entry_) return;
    const CacheEntry entry = cache_.store(key_, [&](const fs::path& folder) {
        write_file(folder / kHeader, opening_.header);
        for (const auto& [name, text] : opening_.stand_ins) write_atomically(folder / kStandIns / name, text);
    });
    if (entry.folder == cache_.folder() / key_) entry_ = entry;
}

fs::path PrecompiledHeader::make_draft() {
    std::string draft = cache_.folder() / "judge-XXXXXX";
    return entry_ && mkdtemp(draft.data()) != nullptr ? draft : "";
}

Strings PrecompiledHeader::arguments() const {
    // A warning from these lines would never be shown again, so they are then left to every compilation.
    const Strings strictness{"-Werror", "-Wno-unused-command-line-argument"};
    return settings_.command + strictness +
           Strings{"-c", "-x", "c++-header", entry_->folder / kHeader, "-o", kCompiled};
}

void PrecompiledHeader::build_in_background() try {
    const fs::path draft = make_draft();
    if (draft.empty()) return;
    const BuildAccess access = settings_.access.showing({folder()});
    start_in_background(
        access.containment,
        {.command = {.arguments = arguments(), .environment = access.environment, .readable = access.readable()},
         .limits = kCompileLimits,
         .lock = cache_.folder() / "precompiling.lock",
         .draft = draft,
         .destination = folder() / kBuilt,
         .reads = draft / kReads});
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the cache removes a draft that was left.
}

void PrecompiledHeader::build_now() try {
    const fs::path draft = make_draft();
    if (draft.empty()) return;
    BuildAccess access = settings_.access.showing({folder()});
    access.caches.push_back(draft);
    BuildSandbox sandbox(std::move(access));
    const bool succeeded = sandbox.run({.arguments = arguments(), .start = draft}).succeeded();
    if (succeeded) write_file(draft / kReads, sandbox.reads().text());
    if (!succeeded || std::rename(draft.c_str(), (folder() / kBuilt).c_str()) != 0) remove_folder(draft.c_str());
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the cache removes a draft that was left.
}

}  // namespace judge
