#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "corpus/data_producer.h"
#include "store/read_log.h"

namespace judge {

/// The generators of a recipe and the reference, built as they are needed. One that cannot be built, or that fails, is
/// an Error.
class RecipePrograms {
public:
    RecipePrograms(const JobContext& context, const Problem& problem) : context_(context), problem_(problem) {}

    /// Builds these, and the reference if answers are needed. All else may then be called from any thread.
    void build(std::set<fs::path> generators, bool needs_answers);

    /// Hashes of all that an input, or an answer, is made from.
    std::string ingredients_of(const GeneratorCall& call) const;
    std::string ingredients_of_answer(const Case& test, const std::string& input_hash) const;

    /// A generator that writes files may write the inputs of many cases. `written` keeps those, so pass the same one
    /// for all calls that differ in `written_file` alone. `name` is for messages.
    void write_input(Worker& worker, const GeneratorCall& call, std::optional<TemporaryFolder>& written,
                     const std::string& name, PendingFile& file);
    /// Where the task has no answers, the file stays empty.
    void write_answer(Worker& worker, const Case& test, const std::string& input, const std::string& name,
                      PendingFile& file);

    /// Keeps what the programs have read. Call it before any of those hashes is stored.
    void save_read_logs();

private:
    void open_log(const DataProducer& producer);
    std::string hash_of_run(const DataProducer& producer, const std::string& input, const Strings& arguments) const;

    const JobContext& context_;
    const Problem& problem_;
    std::map<fs::path, DataProducer> generators_;
    std::optional<DataProducer> reference_;
    std::map<std::string, ReadLog> logs_;  ///< The keys are the producers' identities.
};

}  // namespace judge
