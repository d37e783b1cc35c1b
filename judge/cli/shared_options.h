#pragma once

#include <optional>
#include <string>

#include <CLI/App.hpp>

#include "model/report.h"
#include "prepare/overrides.h"
#include "sandbox/process/sandbox.h"

namespace judge {

// The options that several commands have, and the kinds of value that options take.

/// This takes the place of CLI::Range, which reads 010 as 8, and for real numbers lets "nan" pass.
CLI::Validator whole_number_from(std::size_t least, std::size_t most);

/// An option that takes one value, which the help calls `value_name`.
template <typename Value>
void add_value(CLI::App& command, const char* names, const char* value_name, Value& value, const std::string& help,
               const CLI::Validator& check = {}) {
    command.add_option(names, value, help)->type_name(value_name)->transform(check);
}

/// Calls `set` with the place of the given word among `choices`.
void add_choice(CLI::App& command, const std::string& name, const Strings& choices,
                const std::function<void(std::size_t)>& set, const std::string& help);

void add_seconds_option(CLI::App& command, Duration& time, const std::string& what);
void add_only_option(CLI::App& command, Strings& patterns);
void add_shard_option(CLI::App& command, Shard& shard);
void add_debug_option(CLI::App& command, bool& debug);
void add_reference_options(CLI::App& command, std::string& reference, bool& save);
void add_generator_options(CLI::App& command, std::string& generator, std::optional<std::uint32_t>& seed);

struct WorkerOptions {
    std::size_t count = 0;  ///< 0 stands for the number of usable cores.
    Containment containment = Containment::full;
};
void add_worker_options(CLI::App& command, WorkerOptions& options);

struct JudgingOptions {
    WorkerOptions workers;
    Strings as_typed;  ///< The given options that can change a verdict, with their values.

    /// Makes a command line that can be pasted into a shell, of the `words` that are not empty, and these options.
    std::string command_line(Strings words) const;
};
void add_judging_options(CLI::App& command, Overrides& overrides, JudgingOptions& options);

/// Where reports go, beside the terminal's: a file, "-" for stdout, or nowhere if empty.
struct ReportOptions {
    std::string json;
    std::string junit;
    std::string html;
    std::string csv;
};
void add_report_options(CLI::App& command, ReportOptions& options);

/// A command's options fill in its job's request, and say how to run the job and where its reports go.
template <typename Request>
struct CommandOptions {
    Request request;
    JudgingOptions judging;
    ReportOptions reports;
};

}  // namespace judge
