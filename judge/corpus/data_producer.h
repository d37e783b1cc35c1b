#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_stream.h"
#include "evaluate/job_context.h"
#include "model/problem.h"

namespace judge {

/// A program that makes inputs or answers: a generator or the reference.
class DataProducer {
public:
    /// An Error if it does not compile. `role` is for messages.
    DataProducer(Toolchain& toolchain, const Problem& problem, const fs::path& source, std::string_view role);

    /// Passes its output to `sink`. Returns nothing if it ended well, else what happened, with its name.
    std::optional<std::string> run(Worker& worker, const Words& arguments, int input, const Sink& sink) const;

    const std::string& identity() const { return program_.identity; }

private:
    Program program_;
    Limits limits_;
    Command command_;
    std::string name_;
    std::vector<NamedFiles> named_files_;
};

/// An Error if the problem has none.
DataProducer reference_of(Toolchain& toolchain, const Problem& problem);

/// Builds side by side what is about to be needed, so that it is then found in the cache.
void build_ahead(const JobContext& context, const std::vector<BuildRequest>& requests);

}  // namespace judge
