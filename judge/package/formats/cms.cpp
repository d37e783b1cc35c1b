#include "package/formats/formats.h"

namespace judge {

void read_cms(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const fs::path folder = file.parent_path();
    const ConfigValue task = ConfigValue::load(file);
    for (const char* key : {"timeout", "time_limit"}) {
        if (task[key]) problem.limits.time = seconds_in(task[key]);
    }
    for (const char* key : {"memlimit", "memory_limit"}) {
        if (task[key]) problem.limits.memory = mebibytes_in(task[key]);
    }
    if (task["n_input"])
        description.promised_cases = static_cast<std::size_t>(task["n_input"].whole_number(0, 1'000'000));
    if (task["infile"] || task["outfile"]) {
        problem.task.named_files = {plain_file_name(task["infile"], "input.txt"),
                                    plain_file_name(task["outfile"], "output.txt")};
    }
    for (const char* name : {"cor/correttore", "cor/correttore.cpp", "check/checker", "check/checker.cpp"}) {
        if (fs::exists(folder / name)) problem.programs.checkers = {{folder / name, Convention::cms}};
    }
    for (const char* name : {"check/manager", "check/manager.cpp", "sol/grader.cpp"}) {
        if (fs::exists(folder / name))
            throw Error("{} makes this a task with a manager or a grader, a kind that judge cannot run", folder / name);
    }
}

}  // namespace judge
