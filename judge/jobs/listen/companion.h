#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/problem.h"

namespace judge {

/// What the Competitive Companion extension sends. All of it comes from a web page.
struct PostedProblem {
    std::string name;
    std::string group;
    std::string url;
    bool interactive = false;
    std::optional<double> seconds;
    std::optional<double> memory_mib;
    std::optional<NamedFiles> named_files;
    std::string main_class;
    std::vector<std::pair<std::string, std::string>> samples;
    std::string batch;
    std::size_t batch_size = 1;
};

/// It is an Error if the body is not what the extension sends.
PostedProblem read_posted_problem(const std::string& body);

struct SolutionTemplate {
    std::string extension;
    std::string text;
};

/// Reads the given file, else template.* in the settings folder, else a bare C++ program.
SolutionTemplate load_template(const fs::path& given);

struct SavedProblem {
    fs::path solution;
    std::vector<fs::path> kept;  ///< Samples that are there already and differ from those posted.
};

/// Makes the problem's folder below `top`, inside one for the contest if it is one of several. A folder that has this
/// problem already only gets the files that it lacks.
SavedProblem save_problem(const PostedProblem& problem, const SolutionTemplate& solution, const fs::path& top);

}  // namespace judge
