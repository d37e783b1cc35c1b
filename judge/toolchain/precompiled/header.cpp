// An entry starts with the opening's text, which must stay where it is, since Clang looks for it again. The folder
// kBuilt appears in it later, whole, by a rename. An empty one tells of a build that failed.
#include "toolchain/precompiled/header.h"

#include <algorithm>

#include "base/folder_removal.h"
#include "base/paths.h"
#include "base/sha256.h"
#include "sandbox/process/launch.h"
#include "sandbox/process/sandbox.h"
#include "source/directives.h"
#include "toolchain/dependencies.h"

namespace judge {
namespace {

constexpr const char* kHeader = "opening.h";
constexpr const char* kStandIns = "stand-ins";
constexpr const char* kBuilt = "built";

// These files lie in kBuilt.
constexpr const char* kCompiled = "opening.h.gch";  ///< Both compilers take it for an `-include opening.h`.
constexpr const char* kRules = "opening.d";
constexpr const char* kKnownShadows = "shadows";  ///< Written before the compiler starts, so it tells when that was.
constexpr const char* kApproved = "approved";

/// The cause of a failure may pass, as a full disk does.
constexpr auto kBetweenAttempts = std::chrono::minutes(30);

}  // namespace

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Tool& tool, Opening opening, PrecompiledSettings settings)
    : cache_(cache), opening_(std::move(opening)), settings_(std::move(settings)) {
    Sha256 hash;
    hash.add_field("opening").add_field(tool.identity).add_field(opening_.header);
    for (const std::string& word : settings_.command) hash.add_field(word);
    for (const fs::path& folder : settings_.include_folders) hash.add_field(folder.native());
    key_ = hash.finish();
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

    files_ = with_own_files(parse_make_rules(read_file(built / kRules)));
    const std::string listed = read_file(built / kKnownShadows);
    const std::vector<std::string_view> known = split(listed, '\0');
    const auto is_new = [&](const std::string& shadow) { return std::ranges::count(known, shadow) == 0; };
    if (changed_since(built / kKnownShadows, files_) ||
        std::ranges::any_of(possible_shadows(files_, settings_.include_folders), is_new))
        throw Error("stale");

    if (!is_there(built / kCompiled)) return State::useless;
    if (!is_there(built / kApproved)) {
        if (!can_be_repeated()) {
            fs::remove(built / kCompiled);
            return State::useless;
        }
        write_file(built / kApproved, "");
    }
    return possible_shadows(files_, settings_.more_folders).empty() ? State::ready : State::useless;
}

bool PrecompiledHeader::can_be_repeated() const {
    // The stand-ins are right only if the headers do define a function, as any with templates do.
    const auto has_templates = [](const std::string& file) { return file.ends_with("/type_traits"); };
    if (!opening_.stand_ins.empty() && std::ranges::none_of(files_, has_templates)) return false;
    const auto sets_macro = [&](const std::string& file) {
        const std::string text = read_file(file);
        return std::ranges::any_of(directives_in(text), [&](const Directive& line) {
            return line.sets_macro() && opening_.macros.contains(line.subject());
        });
    };
    return opening_.macros.empty() || std::ranges::none_of(files_, sets_macro);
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

Strings PrecompiledHeader::with_own_files(const Strings& read) const {
    std::set<std::string> files(files_.begin(), files_.end());
    for (const std::string& file : read) {
        if (!contains(file, key_)) files.insert(file);
    }
    return {files.begin(), files.end()};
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

fs::path PrecompiledHeader::make_draft(const Strings& read) {
    std::string draft = cache_.folder() / "judge-XXXXXX";
    if (!entry_ || mkdtemp(draft.data()) == nullptr) return {};
    try {
        write_file(fs::path(draft) / kKnownShadows,
                   joined(possible_shadows(read, settings_.include_folders), std::string(1, '\0')));
    } catch (const Error&) {
        remove_folder(draft.c_str());
        return {};
    }
    return draft;
}

Strings PrecompiledHeader::arguments() const {
    // A warning from these lines would never be shown again, so they are then left to every compilation.
    const Strings strictness{"-Werror", "-Wno-unused-command-line-argument"};
    return settings_.command + strictness +
           Strings{"-MD", "-MF", kRules, "-c", "-x", "c++-header", entry_->folder / kHeader, "-o", kCompiled};
}

void PrecompiledHeader::build_in_background(const Strings& read) {
    const fs::path draft = make_draft(read);
    if (draft.empty()) return;
    start_in_background(
        {.arguments = arguments(),
         .environment = build_environment(settings_.left_out_variables) + Strings{"TMPDIR=" + draft.native()},
         .deadline = std::chrono::minutes(2),
         .lock = cache_.folder() / "precompiling.lock",
         .draft = draft,
         .destination = entry_->folder / kBuilt});
}

void PrecompiledHeader::build_now(const Strings& read, const Limits& limits) {
    const fs::path draft = make_draft(read);
    if (draft.empty()) return;
    const Command command{
        .arguments = arguments(), .environment = build_environment(settings_.left_out_variables), .folder = draft};
    const bool succeeded = Sandbox(Containment::off, Purpose::build).run(command, limits, -1).succeeded();
    if (!succeeded || std::rename(draft.c_str(), (entry_->folder / kBuilt).c_str()) != 0) remove_folder(draft.c_str());
}

}  // namespace judge
