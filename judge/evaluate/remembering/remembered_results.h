#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "evaluate/remembering/ingredients.h"
#include "evaluate/remembering/packing.h"
#include "store/read_log.h"

namespace judge {

struct StoredResult {
    Verdict verdict = Verdict::JE;
    std::string gist = {};  ///< Another run has to agree on these bytes.
    Duration cpu{};         ///< The two times are set only for a solution's run.
    Duration wall{};
    std::string packed = {};
    std::vector<std::pair<std::string, std::string>> notes = {};  ///< Each is a topic and its text.

    auto members() { return std::tie(verdict, gist, cpu, wall, packed, notes); }
};

/// What a result is asked for by. Both texts are made of Ingredients.
struct ResultKey {
    std::string programs;  ///< All results of the same programs share one ReadLog.
    std::string rest;
    Strings files = {};  ///< The contents of these are in `rest`, so reading them is not logged.
};

/// The results that earlier runs of `verify` got on one problem, by a hash of their ingredients and of what their
/// programs have read. Any number of threads may use it. The work's notes must pass through it, so that they can be
/// told again with the result.
///
/// Never remembered are a judge error, a result for which any program came near a limit, was paused or could not be
/// watched, and all new results if a file was changed meanwhile.
class RememberedResults final : public Observer {
public:
    /// With `is_fresh` it recalls nothing and adds nothing, but forgets any result that turns out otherwise.
    RememberedResults(const Cache& cache, const Problem& problem, Containment containment, bool is_fresh,
                      Observer& observer);

    const Ingredients& ingredients() const { return ingredients_; }
    bool is_fresh() const { return is_fresh_; }

    bool can_recall(const ResultKey& asked);
    /// `Result` has a verdict and a credit, and can be packed.
    template <typename Result>
    Result recall_or(Worker& worker, const ResultKey& asked, const std::function<Result()>& run) {
        return unpacked<Result>(recall_packed_or(worker, asked, [&] {
            const Result result = run();
            StoredResult stored{
                .verdict = result.verdict, .gist = packed(result.verdict, result.credit), .packed = packed(result)};
            if constexpr (std::is_same_v<Result, CaseResult>) {
                stored.gist += packed(result.messages_found);
                stored.cpu = result.cpu;
                stored.wall = result.wall;
            }
            return stored;
        }));
    }

    /// Returns what the runs of these programs have read, be they remembered or new. With `is_fresh` none is watched.
    Reads read_by(const std::string& programs);

    /// Forgets the results so far that came near these limits. It is for a time limit that was inferred from them.
    void forget_those_near(const Limits& limits);
    /// Keeps what other processes have added or forgotten meanwhile.
    void save();

    std::size_t result_count() const { return result_count_; }
    std::size_t recalled_count() const { return recalled_count_; }

    void note(std::string_view topic, const std::string& text) override;
    void progress(std::string_view activity, std::size_t done, std::size_t total) override {
        observer_.progress(activity, done, total);
    }

private:
    enum class Use { unused, recalled, added };
    struct Entry {
        StoredResult result;
        Use use = Use::unused;
    };

    std::string recall_packed_or(Worker& worker, const ResultKey& asked, const std::function<StoredResult()>& run);
    /// These two need the mutex.
    ReadLog& log_of(const std::string& programs);
    std::string key_of(const ResultKey& asked);
    void keep(const std::string& key, const StoredResult& result, bool is_sure);

    const Cache& cache_;
    Observer& observer_;
    bool is_fresh_;
    fs::path file_;
    FileHashes hashes_;
    Ingredients ingredients_;
    std::string harness_;
    std::mutex mutex_;
    std::unordered_map<std::string, Entry> entries_;
    std::map<std::thread::id, decltype(StoredResult::notes)> notes_;  ///< Each thread's present run gave these.
    std::unordered_set<std::string> forgotten_;
    std::map<std::string, ReadLog> logs_;
    std::unordered_set<std::string> with_unlogged_runs_;
    std::size_t result_count_ = 0;
    std::size_t recalled_count_ = 0;
};

/// Asks the interactor, or else the checkers, about an output that no solution printed. The ruling may be remembered.
Ruling ruling_of_jury(const JobContext& context, Worker& worker, const Jury& jury, const CaseFiles& files,
                      const CaseSettings& settings);

}  // namespace judge
