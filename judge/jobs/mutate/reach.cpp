#include "jobs/mutate/reach.h"

#include <algorithm>
#include <atomic>

#include "evaluate/served_runs.h"
#include "jobs/mutate/instrumenting.h"
#include "jobs/mutate/screening.h"

namespace judge {
namespace {

/// So much of inputs and outputs is kept for screening.
constexpr Bytes kMostKept = mebibytes(128);

/// Picks the probes' marks out of stderr, however it is cut into pieces.
Sink marking(std::vector<bool>& reached) {
    return [&reached, probe = std::optional<std::size_t>()](std::string_view bytes) mutable {
        for (const char byte : bytes) {
            if (probe && is_digit(byte) && *probe < reached.size()) {
                probe = *probe * 10 + static_cast<std::size_t>(byte - '0');
                continue;
            }
            if (probe && byte == '\2' && *probe < reached.size()) reached[*probe] = true;
            probe = byte == '\1' ? std::optional<std::size_t>(0) : std::nullopt;
        }
    };
}

}  // namespace

Reach::Reach(const InputTester& tester, const MutantBuilder& builder, const std::string& source,
             const std::vector<Mutation>& mutations)
    : tester_(tester), can_screen_(builder.is_c()), instrumentable_(source) {
    if (builder.is_c()) outline_ = outline_of_c(source);
    if (builder.syntax() == Syntax::python) outline_ = outline_of_python(source);
    if (std::ranges::any_of(outline_.statements, &Statement::is_constexpr)) {
        instrumentable_ = without_constexpr(source);
        build_with_probes(builder, mutations);
        if (probed_) return;
        instrumentable_ = source;
        std::erase_if(outline_.statements, std::mem_fn(&Statement::is_constexpr));
    }
    build_with_probes(builder, mutations);
}

void Reach::build_with_probes(const MutantBuilder& builder, const std::vector<Mutation>& mutations) {
    probes_.clear();
    std::vector<const Statement*> probed;
    for (const Mutation& mutation : mutations) {
        const Statement* statement = outline_.around(mutation);
        if (statement != nullptr && probes_.emplace(statement, probed.size()).second) probed.push_back(statement);
    }
    if (!probed.empty()) probed_ = builder.build(with_probes(instrumentable_, builder.syntax(), outline_, probed));
}

void Reach::measure(std::span<Trial> trials) {
    if (!probed_) return;
    Limits limits = tester_.prepared().limits;
    limits.cpu *= 4;
    limits.memory.count *= 2;
    const PreparedProblem lenient = tester_.prepared().with_limits(limits);
    const Evaluator probed(lenient, *probed_, tester_.context().observer);
    std::atomic<bool> is_trusted = true;
    std::atomic<std::size_t> kept = 0;
    tester_.context().for_each(
        "finding the lines that are reached", trials.size(), [&](std::size_t index, Worker& worker) {
            Trial& trial = trials[index];
            if (find_with_servers(worker, tester_.context().observer, [&] { return !measure(worker, probed, trial); }))
                is_trusted = false;
            if (trial.screened && kept.fetch_add(trial.screened->size()) > kMostKept.count) trial.screened.reset();
            return is_trusted.load();
        });
    if (!is_trusted) probed_ = nullptr;
}

bool Reach::measure(Worker& worker, const Evaluator& probed, Trial& trial) const {
    std::string output;
    const auto copy_streams = [&](const Case&) {
        output.clear();
        trial.reached.assign(probes_.size(), false);
        const auto keep = [&](std::string_view bytes) {
            if (output.size() <= kLargestScreened.count) output += bytes;
        };
        return CopiedStreams{keep, marking(trial.reached)};
    };
    const PreparedProblem& prepared = tester_.prepared();
    const Case test = trial.stored != nullptr ? *trial.stored : tester_.as_case(worker, *trial.made);
    const CaseResult result = probed.with({.copy_streams = copy_streams}).judge(worker, test).result;
    if (result.failed()) {
        trial.reached.clear();
        return result.exceeds_a_limit();
    }
    const bool is_small = std::max<std::size_t>(fs::file_size(test.input), output.size()) <= kLargestScreened.count;
    if (can_screen_ && is_small && result.cpu <= kLongestQuickRun &&
        can_be_screened(prepared, probed, *test.settings)) {
        const CleanFile input =
            prepared.open(test.input, worker.private_folder() / "input", tester_.context().observer);
        trial.screened = {read_file(input.path), std::move(output), test.settings->comparison};
        // Another encoding may have been smaller.
        if (trial.screened->input.size() > kLargestScreened.count) trial.screened.reset();
    }
    return true;
}

bool Reach::may_affect(const Mutation& mutation, const Trial& trial) const {
    if (!probed_ || trial.reached.empty()) return true;
    const Statement* statement = outline_.around(mutation);
    return statement == nullptr || trial.reached[probes_.at(statement)];
}

bool Reach::is_reached(const Mutation& mutation, std::span<const Trial> trials) const {
    return trials.empty() ||
           std::ranges::any_of(trials, [&](const Trial& trial) { return may_affect(mutation, trial); });
}

}  // namespace judge
