#include "evaluate/remembering/ingredients.h"

#include <sys/utsname.h>

#include <algorithm>
#include <set>

#include "base/installation.h"
#include "base/paths.h"
#include "evaluate/remembering/packing.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

/// Returns the folders of tools on the PATH or among the program's needs, by the installations around them, such as
/// /usr.
std::multimap<fs::path, fs::path> installations_for(const Program& program) {
    std::set<fs::path> folders;
    for (const fs::path& folder : folders_in_variable("PATH")) folders.insert(folder);
    for (const fs::path& need : program.needs) {
        if (std::error_code gone; fs::is_regular_file(need, gone))
            folders.insert({need.parent_path(), fs::canonical(need, gone).parent_path()});
    }
    std::multimap<fs::path, fs::path> installations;
    for (const fs::path& folder : folders) {
        if (folder.filename() == "bin" || folder.filename() == "shims")
            installations.emplace(installation_around(folder), folder);
    }
    return installations;
}

/// Returns where packages are installed for a tool, as those of python3 are in /usr/local/lib/python3.11/dist-packages.
std::vector<fs::path> package_folders(const fs::path& installation, const std::string& tool) {
    const std::string name(tool.begin(), std::ranges::find_if_not(tool, is_letter));
    std::vector<fs::path> folders;
    for (const char* libraries : {"lib", "lib64", "local/lib"}) {
        std::error_code absent;
        for (const fs::path& own : fs::directory_iterator(installation / libraries, absent)) {
            if (!name.empty() && own.filename().native().starts_with(name))
                folders.insert(folders.end(), {own, own / "site-packages", own / "dist-packages"});
        }
    }
    std::ranges::sort(folders);
    return folders;
}

utsname this_machine() {
    utsname machine{};
    uname(&machine);
    return machine;
}

bool is_in_build_of(const Program& program, const fs::path& path) {
    return !program.entry.folder.empty() && is_within(path, program.entry.folder);
}

}  // namespace

std::string Ingredients::of_harness(Containment containment) const {
    const utsname machine = this_machine();
    // The list of shared libraries is written anew whenever the system's are updated.
    return packed(sha256_of_file("/proc/self/exe"), hashes_.of_file(installation().launcher), containment,
                  std::string(machine.nodename), std::string(machine.release), describe(ulimits_in_force()),
                  surroundings_.of_library("/etc/ld.so.cache", false));
}

std::string Ingredients::of_command(const Program& program, const Limits& limits) const {
    const Strings arguments = program.command(limits).arguments;
    std::string all = packed(program.identity, arguments, program.environment, program.out_of_memory, limits,
                             hashes_.of_folder(program.working_files.folder));
    // These words name the interpreter, and a script or executable that runs where it lies.
    for (const std::string& word : arguments) {
        if (word.starts_with('/') && !is_in_build_of(program, word)) all += packed(hashes_.of_file(word));
    }
    return all;
}

std::string Ingredients::of_program(const Program& program, const Limits& limits) const {
    const Command command = program.command(limits);
    std::string all = packed(of_command(program, limits), shown(program.source), command.environment);
    const std::multimap<fs::path, fs::path> installations = installations_for(program);
    for (const fs::path& need : program.needs) {
        if (is_in_build_of(program, need) || std::ranges::count(command.arguments, need.native()) > 0) continue;
        const bool is_asked_for = contains(joined(program.environment, ":") + ':', need.native() + ':');
        if (!installations.contains(need) || is_asked_for) all += packed(surroundings_.of_library(need, true));
        for (auto [tools, end] = installations.equal_range(need); tools != end; ++tools)
            all += packed(surroundings_.of_library(tools->second, false));
    }
    if (const fs::path tool = command.arguments.front(); !is_in_build_of(program, tool) && tool != program.source) {
        for (const fs::path& installation :
             {installation_around(tool.parent_path()), fs::path(from_environment("HOME")) / ".local"}) {
            for (const fs::path& folder : package_folders(installation, tool.filename()))
                all += packed(surroundings_.of_library(folder, false));
        }
    }
    return Sha256().add(all).finish();
}

std::string Ingredients::of_jury_program(const JuryProgram& program) const {
    // It may read any file, and one that is not run from a copy knows where its neighbours are.
    const Program& built = program.program();
    const std::string neighbours = built.entry.folder.empty() ? surroundings_.of_neighbours(built.source) : "";
    Strings tools;
    for (const fs::path& folder : folders_in_variable("PATH")) tools.push_back(surroundings_.of_library(folder, false));
    return packed(of_program(built, program.limits()), neighbours, tools, program.name(), program.convention(),
                  program.takes_testlib_options(), program.is_in_package());
}

std::string Ingredients::of_jury(const Jury& jury) const {
    Strings checkers;
    for (const JuryProgram& checker : jury.checkers) checkers.push_back(of_jury_program(checker));
    return packed(checkers, jury.interactor ? of_jury_program(*jury.interactor) : "");
}

std::string Ingredients::of_files(Worker& worker, const CaseFiles& files, const CaseSettings& settings) const {
    const auto of_file = [&](const std::string& path) {
        if (is_within(path, worker.private_folder())) return sha256_of_file(path);
        // An input alone is a validator's stdin, so that its path is not known.
        const bool has_path = !path.empty() && !files.answer.empty();
        return hashes_.of_file(path) + (has_path ? shown(path) + surroundings_.of_namesakes(path) : "");
    };
    return packed(of_file(files.input), of_file(files.answer), of_file(files.output),
                  hashes_.of_folder(files.submission), hashes_.of_folder(files.feedback), settings,
                  hashes_.of_folder(settings.files));
}

std::string Ingredients::of_solution(const PreparedProblem& prepared, const Program& solution,
                                     const EvaluatorOptions& options) const {
    const Problem& problem = *prepared.problem;
    return packed(of_program(solution, prepared.limits), of_jury(prepared.jury), prepared.keeps_bytes, problem.task,
                  problem.limits.counts_all_output, problem.is_scored(), problem.metadata.is_legacy,
                  problem.origin.how_to_keep("it"), options.grace, options.sought_messages,
                  problem.programs.tool_accepts);
}

std::string Ingredients::of_case(const PreparedProblem& prepared, const Case& test) const {
    CaseSettings rules = *test.settings;
    rules.validator_arguments.clear();
    rules.answer_validator_arguments.clear();
    const bool has_jury = prepared.jury.interactor || !prepared.jury.checkers.empty();
    return packed(test.name, test.description, hashes_.of_file(test.input), hashes_.of_file(test.answer), rules,
                  hashes_.of_folder(rules.files), has_jury ? surroundings_.of_namesakes(test.input) : "");
}

std::string Ingredients::of_timing(const PreparedProblem& prepared, const Program& solution) const {
    std::string all =
        packed(std::string(this_machine().nodename), of_command(solution, prepared.limits), prepared.problem->task);
    const auto add_jury_program = [&](const JuryProgram& program) {
        all += packed(of_command(program.program(), program.limits()), program.convention());
    };
    if (prepared.jury.interactor) add_jury_program(*prepared.jury.interactor);
    std::ranges::for_each(prepared.jury.checkers, add_jury_program);
    for (const Case* test : prepared.cases) all += of_case(prepared, *test);
    return all;
}

}  // namespace judge
