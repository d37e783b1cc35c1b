#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "model/score.h"
#include "report/file_formats.h"

namespace judge {
namespace {

template <typename Item>
void move_to_end(std::vector<Item>& from, std::vector<Item>& to) {
    std::ranges::move(from, std::back_inserter(to));
}

/// Cases were dealt out in turn, so they are picked up in turn.
RunResult merge_runs(const std::vector<Report*>& shards, std::size_t index) {
    RunResult whole = shards.front()->runs[index];
    if (whole.score) return whole;  // Only the problem's own grader could score it, so one shard ran it all.
    whole.cases.clear();
    std::size_t total = 0;
    for (const Report* shard : shards) {
        const RunResult& part = shard->runs[index];
        total += part.cases.size() + part.cases_not_run;
        if (part.compile_error) whole.compile_error = part.compile_error;
    }
    for (std::size_t place = 0; !whole.compile_error; ++place) {
        std::vector<CaseResult>& cases = shards[place % shards.size()]->runs[index].cases;
        if (place / shards.size() >= cases.size()) break;
        whole.cases.push_back(std::move(cases[place / shards.size()]));
        if (shards.front()->shard.fails_fast && whole.cases.back().failed()) break;
    }
    whole.cases_not_run = total - whole.cases.size();
    if (whole.cases_not_run > 0 && !whole.compile_error && (whole.cases.empty() || !whole.cases.back().failed()))
        throw Error("the shards for {} do not fit together: cases are missing", whole.solution);
    const std::shared_ptr<const Group> groups = std::exchange(whole.groups_to_score, nullptr);
    return groups ? with_score(std::move(whole), *groups) : whole;
}

Verification merge_verifications(const std::vector<Report*>& shards, std::size_t index) {
    Verification whole = std::move(shards.front()->verifications[index]);
    for (Report* shard : std::span(shards).subspan(1)) {
        Verification& part = shard->verifications[index];
        move_to_end(part.variants, whole.variants);
        move_to_end(part.faults, whole.faults);
        move_to_end(part.jury_faults, whole.jury_faults);
        move_to_end(part.warnings, whole.warnings);
        whole.inputs_are_validated = whole.inputs_are_validated && part.inputs_are_validated;
        whole.result_count += part.result_count;
        whole.remembered_count += part.remembered_count;
    }
    std::ranges::sort(whole.variants, {}, &VariantResult::place);
    return whole;
}

bool is_same_job(const Report& one, const Report& other) {
    return one.shard.job == other.shard.job && one.shard.count == other.shard.count &&
           one.runs.size() == other.runs.size() && one.verifications.size() == other.verifications.size();
}

/// Returns the shards of that job in the order of their numbers.
std::vector<Report*> shards_with(const SavedReport& first, std::vector<SavedReport>& saved) {
    const std::size_t count = first.report.shard.count;
    std::map<std::size_t, SavedReport*> found;
    for (SavedReport& other : saved) {
        if (!is_same_job(first.report, other.report)) continue;
        const auto [entry, fresh] = found.try_emplace(other.report.shard.index, &other);
        if (!fresh)
            throw Error("shard {}/{} is there twice, as {} and {}", entry->first, count, entry->second->file,
                        other.file);
    }
    std::vector<Report*> shards;
    for (std::size_t index = 1; index <= count; ++index) {
        if (found.contains(index)) {
            shards.push_back(&found[index]->report);
            continue;
        }
        const auto stranger = std::ranges::find_if(saved, [&](const SavedReport& other) {
            return other.report.shard.count > 1 && !is_same_job(first.report, other.report);
        });
        throw Error("shard {}/{} of the job in {} is missing{}", index, count, first.file,
                    stranger == saved.end()
                        ? ""
                        : fmt::format("; {} is from a job with other sources, cases or options", stranger->file));
    }
    return shards;
}

}  // namespace

Report merge(std::vector<SavedReport> saved) {
    Report whole;
    std::set<const Report*> merged;
    for (SavedReport& entry : saved) {
        if (merged.contains(&entry.report)) continue;
        if (entry.report.shard.count == 1) {
            move_to_end(entry.report.runs, whole.runs);
            move_to_end(entry.report.verifications, whole.verifications);
            continue;
        }
        const std::vector<Report*> shards = shards_with(entry, saved);
        merged.insert(shards.begin(), shards.end());
        for (std::size_t i = 0; i < entry.report.runs.size(); ++i) whole.runs.push_back(merge_runs(shards, i));
        for (std::size_t i = 0; i < entry.report.verifications.size(); ++i)
            whole.verifications.push_back(merge_verifications(shards, i));
    }
    return whole;
}

}  // namespace judge
