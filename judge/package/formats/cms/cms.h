#pragma once

#include <optional>
#include <string>
#include <vector>

#include "package/formats/formats.h"

namespace judge {

// A task as CMS's loader for the Italian format reads it, and task-maker, which builds such tasks. The files cms_*.cpp
// each read one part.

/// The first program with one of these names. CMS takes the executable, but that may have been built for another
/// machine, so its source goes first.
std::optional<fs::path> cms_program(const fs::path& task, const Strings& names);

/// Stands for the input's path among a validator's arguments.
constexpr const char* kValidatorsInput = "/dev/stdin";

struct CmsSubtask {
    double points = 0;
    std::string place = {};  ///< Where it is declared, as FILE:LINE.
    std::string name = {};   ///< May be empty.
    std::vector<std::size_t> cases = {};
    Strings dependencies = {};  ///< The names of subtasks whose cases are its own too, or "*" for all.
    double threshold = 0;
    Strings validator_arguments = {};  ///< Empty for the usual ones.
};

/// What gen/GEN or gen/cases.gen says. Cases are known by their numbers, from 0.
struct CmsScript {
    fs::path file = {};  ///< Empty if the task has neither.
    std::vector<InputSource> inputs = {};
    std::vector<CmsSubtask> subtasks = {};
    fs::path validator = {};
    Strings setter_notes = {};
};

CmsScript read_cms_script(const fs::path& task);

struct CmsScoring {
    std::vector<CmsSubtask> subtasks;  ///< With their names, and with the cases that their dependencies bring.
    Aggregation aggregation = Aggregation::min;  ///< Of each subtask.
    Scoring root = {};
};

/// Whether task.yaml's own score type applies, and not the subtasks of the script.
bool states_scoring(const ConfigValue& task, const CmsScript& script);

/// `count` is that of the cases. task-maker's task.yaml.orig may name a score type without parameters.
CmsScoring read_cms_scoring(const ConfigValue& task, bool is_task_makers, const CmsScript& script, std::size_t count);

/// The reference, the graders, and the solutions of which something is expected.
void read_cms_solutions(const fs::path& task, const std::vector<CmsSubtask>& subtasks, Problem& problem);

}  // namespace judge
