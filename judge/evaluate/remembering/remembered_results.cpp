#include "evaluate/remembering/remembered_results.h"

#include <algorithm>

#include "base/sha256.h"

namespace judge {
namespace {

/// Results that were of no use this time are kept too, for an edit that is undone, or another shard.
constexpr std::size_t kLeastUnusedKept = 10'000;

std::string key_for(const std::string& ingredients) {
    return Sha256().add(ingredients).finish();
}

}  // namespace

RememberedResults::RememberedResults(const Cache& cache, const Problem& problem, Containment containment, bool is_fresh,
                                     Observer& observer)
    : observer_(observer),
      is_fresh_(is_fresh),
      hashes_(cache.folder()),
      harness_(ingredients_.of_harness(containment)) {
    if (cache.folder().empty()) return;
    file_ = cache.folder() / (key_for("results of " + problem.origin.folder.native()) + ".results");
    for (auto& [key, result] : read_results(file_, harness_))
        entries_.emplace(std::move(key), Entry{.result = std::move(result), .age = entries_.size()});
}

bool RememberedResults::can_recall(const std::string& ingredients) {
    const std::lock_guard lock(mutex_);
    const auto known = entries_.find(key_for(ingredients));
    return !is_fresh_ && known != entries_.end() && known->second.use != Use::added;
}

std::string RememberedResults::recall_packed_or(Worker& worker, const std::string& ingredients,
                                                const std::function<StoredResult()>& run) {
    const std::string key = key_for(ingredients);
    std::unique_lock lock(mutex_);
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
    StoredResult result = run();

    lock.lock();
    result.notes = std::move(notes_.extract(std::this_thread::get_id()).mapped());
    keep(key, result, result.verdict != Verdict::JE && doubts() == doubts_before);
    return std::move(result.packed);
}

void RememberedResults::keep(const std::string& key, const StoredResult& result, bool is_sure) {
    const auto known = entries_.find(key);
    if (known != entries_.end() && (!is_sure || known->second.result.verdict != result.verdict)) {
        entries_.erase(known);
        has_changed_ = true;
    } else if (known == entries_.end() && is_sure && !is_fresh_) {
        entries_.emplace(key, Entry{result, Use::added});
        has_changed_ = true;
    }
}

void RememberedResults::note(std::string_view topic, const std::string& text) {
    observer_.note(topic, text);
    const std::lock_guard lock(mutex_);
    if (const auto run = notes_.find(std::this_thread::get_id()); run != notes_.end())
        run->second.emplace_back(topic, text);
}

void RememberedResults::forget_those_near(Duration time_limit) {
    const std::lock_guard lock(mutex_);
    const auto is_near = [&](const auto& entry) {
        return entry.second.use != Use::unused && 2 * entry.second.result.cpu > time_limit;
    };
    if (std::erase_if(entries_, is_near) > 0) has_changed_ = true;
}

void RememberedResults::save() {
    if (!has_changed_ || file_.empty()) return;
    const bool trusts_added = !hashes_.has_any_changed();
    std::vector<std::pair<std::size_t, const std::string*>> by_age;
    std::size_t used = 0;
    for (const auto& [key, entry] : entries_) {
        if (entry.use == Use::added && !trusts_added) continue;
        by_age.emplace_back(entry.use == Use::unused ? entry.age + 1 : 0, &key);
        if (entry.use != Use::unused) ++used;
    }
    std::ranges::sort(by_age);
    by_age.resize(std::min(by_age.size(), used + std::max({used, result_count_, kLeastUnusedKept})));
    StoredResults results;
    for (const auto& [age, key] : by_age) results.emplace_back(*key, entries_.at(*key).result);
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
        worker, packed("output", ingredients.of_jury(jury), ingredients.of_files(worker, files, settings)), ask);
}

}  // namespace judge
