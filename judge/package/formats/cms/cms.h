#pragma once

#include <optional>
#include <string>
#include <vector>

#include "package/formats/formats.h"

namespace judge {

// A task as CMS's loader for the Italian format reads it, and task-maker, which builds such tasks. Each source in this
// folder reads one part.

/// Finds the first program with one of these names. CMS takes the executable, but that may have been built for another
/// machine, so its source goes first.
std::optional<fs::path> cms_program(const fs::path& task, const Strings& names);

/// This stands for the input's path among a validator's arguments.
constexpr const char* kValidatorsInput = "/dev/stdin";

struct CmsSubtask {
    double points = 0;
    std::string place = {};  ///< It is declared here, written as FILE:LINE.
    std::string name = {};   ///< This may be empty.
    std::vector<std::size_t> cases = {};
    Strings dependencies = {};  ///< It also has the cases of the subtasks named here. "*" names all.
    double threshold = 0;
    Strings validator_arguments = {};  ///< If this is empty, the validator gets the usual ones.
};

/// What gen/GEN or gen/cases.gen says. Cases are known by their numbers, from 0.
struct CmsScript {
    fs::path file = {};  ///< This is empty if the task has neither file.
    std::vector<InputSource> inputs = {};
    std::vector<CmsSubtask> subtasks = {};
    fs::path validator = {};
    Strings setter_notes = {};
};

CmsScript read_cms_script(const fs::path& task);

struct CmsScoring {
    std::vector<CmsSubtask> subtasks;            ///< Each has its name, and the cases that its dependencies bring.
    Aggregation aggregation = Aggregation::min;  ///< This combines the cases of each subtask.
    Scoring root = {};
};

/// Whether task.yaml's own score type applies, and not the subtasks of the script.
bool states_scoring(const ConfigValue& task, const CmsScript& script);

/// `count` is the number of cases. task-maker's task.yaml.orig may name a score type without parameters.
CmsScoring read_cms_scoring(const ConfigValue& task, bool is_task_makers, const CmsScript& script, std::size_t count);

/// Reads the reference, the graders, and the solutions of which something is expected.
void read_cms_solutions(const fs::path& task, const std::vector<CmsSubtask>& subtasks, Problem& problem);

}  // namespace judge
