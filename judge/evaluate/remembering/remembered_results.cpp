#include "evaluate/remembering/remembered_results.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/files.h"
#include "base/sha256.h"

namespace judge {
namespace {

/// Results that were of no use this time are kept too, for an edit that is undone, or another shard.
constexpr std::size_t kLeastUnusedKept = 10'000;

std::string key_for(const std::string& ingredients) {
    return Sha256().add(ingredients).finish();
}

/// Each result comes with its key, and the most useful come first.
using StoredResults = std::vector<std::pair<std::string, StoredResult>>;

constexpr Bytes kLargestResultFile = mebibytes(64);
constexpr std::size_t kSealSize = 64;

std::string seal_for(const std::string& harness, std::string_view body) {
    return Sha256().add_field(harness).add(body).finish();
}

/// Returns none if the file is missing or damaged, or was written for another `harness`.
StoredResults read_results(const fs::path& file, const std::string& harness) {
    try {
        const std::string text = read_file(file, kLargestResultFile);
        const std::string_view body = std::string_view(text).substr(std::min(kSealSize, text.size()));
        if (!text.starts_with(seal_for(harness, body))) return {};
        utimensat(AT_FDCWD, file.c_str(), nullptr, 0);  // The cache evicts what has been unused the longest.
        return unpacked<StoredResults>(body);
    } catch (const Error&) {
        return {};
    }
}

/// Writes as many as fit into the size limit. A failure is silent, as it only costs time.
void write_results(const fs::path& file, const std::string& harness, StoredResults results) {
    std::string body = packed(results);
    while (kSealSize + body.size() > kLargestResultFile.count) {
        results.resize(results.size() / 2);
        body = packed(results);
    }
    try {
        write_atomically(file, seal_for(harness, body) + body);
    } catch (const Error&) {
        std::error_code refused;
        fs::remove(file, refused);  // It may hold a result that has been contradicted since.
    }
}

}  // namespace

RememberedResults::RememberedResults(const Cache& cache, const Problem& problem, Containment containment, bool is_fresh,
                                     Observer& observer)
    : cache_(cache),
      observer_(observer),
      is_fresh_(is_fresh),
      ingredients_(hashes_),
      harness_(ingredients_.of_harness(containment)) {
    if (cache.folder().empty()) return;
    file_ = cache.folder() / (key_for("results of " + problem.origin.folder.native()) + ".results");
    for (auto& [key, result] : read_results(file_, harness_))
        entries_.emplace(std::move(key), Entry{std::move(result)});
}

ReadLog& RememberedResults::log_of(const std::string& programs) {
    return logs_.try_emplace(programs, cache_, harness_ + programs).first->second;
}

std::string RememberedResults::key_of(const ResultKey& asked) {
    return key_for(packed(asked.programs, log_of(asked.programs).version(), asked.rest));
}

Reads RememberedResults::read_by(const std::string& programs) {
    const std::lock_guard lock(mutex_);
    Reads reads = log_of(programs).reads();
    reads.is_whole = !with_unlogged_runs_.contains(programs);
    return reads;
}

bool RememberedResults::can_recall(const ResultKey& asked) {
    const std::lock_guard lock(mutex_);
    const auto known = entries_.find(key_of(asked));
    return !is_fresh_ && known != entries_.end() && known->second.use != Use::added;
}

std::string RememberedResults::recall_packed_or(Worker& worker, const ResultKey& asked,
                                                const std::function<StoredResult()>& run) {
    std::unique_lock lock(mutex_);
    const std::string key = key_of(asked);
    ++result_count_;
    if (const auto known = entries_.find(key);
        !is_fresh_ && known != entries_.end() && known->second.use != Use::added) {
        ++recalled_count_;
        known->second.use = Use::recalled;
        for (const auto& [topic, text] : known->second.result.notes) observer_.note(topic, text);
        return known->second.result.packed;
    }
    notes_[std::this_thread::get_id()].clear();
    lock.unlock();

    const ProgramRunner& runner = worker.runner();
    const auto doubts = [&] { return runner.pauses() + runner.runs_near_a_limit; };
    const int doubts_before = doubts();
    StoredResult result;
    if (is_fresh_) result = run();
    const Reads reads = is_fresh_ ? Reads() : worker.watch(asked.files, [&] { result = run(); });

    lock.lock();
    if (is_fresh_ || !reads.is_whole) {
        with_unlogged_runs_.insert(asked.programs);
    } else {
        log_of(asked.programs).add(reads);
    }
    result.notes = std::move(notes_.extract(std::this_thread::get_id()).mapped());
    keep(key, result, reads.is_whole && result.verdict != Verdict::JE && doubts() == doubts_before);
    return std::move(result.packed);
}

void RememberedResults::keep(const std::string& key, const StoredResult& result, bool is_sure) {
    const auto known = entries_.find(key);
    if (known != entries_.end() && (!is_sure || known->second.result.gist != result.gist)) {
        entries_.erase(known);
        forgotten_.insert(key);
    } else if (known == entries_.end() && is_sure && !is_fresh_ && !forgotten_.contains(key)) {
        entries_.emplace(key, Entry{result, Use::added});
    }
}

void RememberedResults::note(std::string_view topic, const std::string& text) {
    observer_.note(topic, text);
    const std::lock_guard lock(mutex_);
    if (const auto run = notes_.find(std::this_thread::get_id()); run != notes_.end())
        run->second.emplace_back(topic, text);
}

void RememberedResults::forget_those_near(const Limits& limits) {
    const std::lock_guard lock(mutex_);
    for (const auto& [key, entry] : entries_) {
        const bool is_near = 2 * entry.result.cpu > limits.cpu || 2 * entry.result.wall > limits.wall();
        if (entry.use != Use::unused && is_near) forgotten_.insert(key);
    }
    for (const std::string& key : forgotten_) entries_.erase(key);
}

void RememberedResults::save() {
    for (auto& [programs, log] : logs_) log.save();
    StoredResults results;
    for (const auto& [key, entry] : entries_) {
        if (entry.use == Use::added) results.emplace_back(key, entry.result);
    }
    if (const std::string changed = results.empty() ? "" : hashes_.a_changed_file(); !changed.empty()) {
        observer_.note("changed meanwhile",
                       fmt::format("{} changed meanwhile, so no new result is remembered", fs::path(changed)));
        results.clear();
    }
    if (file_.empty() || (results.empty() && forgotten_.empty())) return;

    const Descriptor lock = cache_.lock_records();
    StoredResults unused;
    for (auto& stored : read_results(file_, harness_)) {
        const auto entry = entries_.find(stored.first);
        const Use use = entry == entries_.end() ? Use::unused : entry->second.use;
        if (use != Use::added && !forgotten_.contains(stored.first))
            (use == Use::recalled ? results : unused).push_back(std::move(stored));
    }
    unused.resize(std::min(unused.size(), std::max(result_count_, kLeastUnusedKept)));
    std::ranges::move(unused, std::back_inserter(results));
    write_results(file_, harness_, std::move(results));
}

Ruling ruling_of_jury(const JobContext& context, Worker& worker, const Jury& jury, const CaseFiles& files,
                      const CaseSettings& settings) {
    const auto ask = [&] {
        return jury.interactor ? jury.interactor->interact_with_file(worker.runner(), files, settings)
                               : jury.check(worker.runner(), files, settings);
    };
    if (context.remembered == nullptr) return ask();
    const Ingredients& ingredients = context.remembered->ingredients();
    return context.remembered->recall_or<Ruling>(
        worker,
        {packed("output", ingredients.of_jury(jury)), ingredients.of_files(worker, files, settings), files.paths()},
        ask);
}

}  // namespace judge
