#pragma once

#include <optional>
#include <string>
#include <vector>

#include "corpus/export.h"
#include "model/comparison.h"
#include "model/problem.h"
#include "model/report.h"
#include "process/sandbox.h"

namespace judge {

/// How outputs are judged and programs limited, over what the problem says.
struct JudgingOptions {
    std::optional<double> seconds;
    std::optional<double> memory_mib;
    std::optional<double> output_mib;
    std::optional<Spacing> spacing;
    bool ignore_case = false;
    std::optional<double> tolerance;
    std::string checker;
    std::string interactor;
    std::string validator;
    std::optional<Convention> convention;

    /// The same options as they would be typed, for a command that the user can repeat.
    std::vector<std::string> words;
};

/// Where reports go, beside the terminal's: a file, "-" for stdout, or nowhere if empty.
struct ReportOptions {
    std::string json;
    std::string junit;
    std::string html;
};

struct SubmitOptions {
    std::string to;
    std::string url;
    std::string contest;
    std::string problem;
    std::string language;
    bool yes = false;
    bool force = false;
    bool allows_plain_http = false;
};

/// The command line, parsed. Each command reads the part that it has options for.
struct Options {
    int (*command)(const Options&) = nullptr;

    std::vector<std::string> command_line;

    std::string solution;
    std::string cases;
    std::vector<std::string> problems;

    JudgingOptions judging;
    ReportOptions reports;
    std::size_t workers = 0;  ///< 0 for the usable cores.
    Containment containment = Containment::full;

    std::vector<std::string> only;
    bool fail_fast = false;
    bool debug = false;
    std::string dialogues;
    bool watch = false;
    Shard shard;

    std::string input;
    std::string reference;
    std::string generator;
    std::optional<double> seconds;
    std::optional<std::uint32_t> seed;
    std::size_t rounds = -1UL;
    bool save = false;
    std::string old_solution;
    std::vector<std::string> saved_reports;

    std::string name;
    std::string output;
    PackageFormat package_format = PackageFormat::current;

    SubmitOptions submit;
    std::optional<int> port;
    std::string solution_template;

    bool all = false;
    bool update = false;
};

}  // namespace judge
