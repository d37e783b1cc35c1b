// An entry starts with the sources. The folder kBuilt appears in it later, whole, by a rename. An empty one tells of a
// build that failed.
#include "toolchain/precompiled/precompiled.h"

#include <algorithm>

#include "base/folder_removal.h"
#include "base/paths.h"
#include "toolchain/build_sandbox.h"

namespace judge {
namespace {

constexpr const char* kBuilt = "built";
constexpr const char* kReads = "reads";  ///< This file lies in kBuilt.

/// The cause of a failure may pass, as a full disk does.
constexpr auto kBetweenAttempts = std::chrono::minutes(30);

}  // namespace

Precompiled::Precompiled(Cache& cache, Recipe recipe)
    : cache_(cache), recipe_(std::move(recipe)), entry_(cache.find_unchecked(key())) {
    try {
        if (entry_) state_ = examine();
    } catch (const std::runtime_error&) {
        discard();
    }
}

fs::path Precompiled::built() const {
    return folder() / kBuilt;
}

Precompiled::State Precompiled::examine() {
    const auto is_intact = [&](const auto& source) { return read_file(folder() / source.first) == source.second; };
    if (!std::ranges::all_of(recipe_.sources, is_intact)) throw Error("damaged");
    if (!is_there(built())) return State::missing;
    if (fs::is_empty(built())) {
        if (fs::file_time_type::clock::now() - fs::last_write_time(built()) < kBetweenAttempts) return State::useless;
        fs::remove(built());
        return State::missing;
    }

    reads_ = Reads::parse(read_file(built() / kReads));
    reads_.leave_out(cache_.folder());
    if (!reads_.is_whole) return State::useless;
    if (!reads_.are_unchanged()) throw Error("stale");
    return is_there(built() / recipe_.product) ? State::ready : State::useless;
}

void Precompiled::distrust() {
    if (cache_.recall(key()).empty()) {
        cache_.remember(key(), "distrusted");
        return discard();
    }
    remove_folder(built().c_str());
    std::error_code refused;
    fs::create_directory(built(), refused);
}

void Precompiled::discard() {
    entry_.reset();
    state_ = State::missing;
    cache_.discard(key());
}

void Precompiled::make_known() {
    if (entry_) return;
    const CacheEntry entry = cache_.store(key(), [&](const fs::path& folder) {
        for (const auto& [name, text] : recipe_.sources) write_atomically(folder / name, text);
    });
    if (entry.folder == cache_.folder() / key()) entry_ = entry;
}

fs::path Precompiled::make_draft() {
    cache_.note_unknown_growth();
    std::string draft = cache_.folder() / "judge-XXXXXX";
    return entry_ && mkdtemp(draft.data()) != nullptr ? draft : "";
}

void Precompiled::build_in_background() try {
    const fs::path draft = make_draft();
    if (draft.empty()) return;
    const BuildAccess access = recipe_.access.showing({folder()});
    start_in_background(
        access.containment,
        {.command = {.arguments = arguments(), .environment = access.environment, .readable = access.readable()},
         .limits = kCompileLimits,
         .lock = cache_.folder() / "precompiling.lock",
         .draft = draft,
         .destination = built(),
         .reads = draft / kReads});
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the cache removes a draft that was left.
}

void Precompiled::build_now() try {
    const fs::path draft = make_draft();
    if (draft.empty()) return;
    BuildAccess access = recipe_.access.showing({folder()});
    access.caches.push_back(draft);
    BuildSandbox sandbox(std::move(access));
    const bool succeeded = sandbox.run({.arguments = arguments(), .start = draft}).succeeded();
    if (succeeded) write_file(draft / kReads, sandbox.reads().text());
    if (!succeeded || std::rename(draft.c_str(), built().c_str()) != 0) remove_folder(draft.c_str());
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): the cache removes a draft that was left.
}

}  // namespace judge
