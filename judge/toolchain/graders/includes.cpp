// Graders in C and C++. The compiler knows which files one includes, and the linker whether it lacks the solution.

#include <algorithm>

#include "base/paths.h"
#include "source/bundle.h"
#include "source/directives.h"
#include "source/source_type.h"
#include "store/read_log.h"
#include "toolchain/build_sandbox.h"
#include "toolchain/flags.h"
#include "toolchain/graders/plan.h"

namespace judge {
namespace {

/// Stands in the cache for a solution that is linked. No included file has this name.
constexpr const char* kLinked = "/";

/// Whether a header has more than declarations, and so might answer in the solution's place.
bool has_definitions(const fs::path& header) {
    const Code code = Code::read(header, Syntax::c_like);
    return code.has({"{"}) || std::ranges::any_of(code.lines(), [](Tokens line) {
               return has_at(line, 0, {"#", "define"}) && has_at(line, 3, {"("});
           });
}

/// Whether it has the body of a function. Types and constants are no solution to a task.
bool has_functions(const fs::path& header) {
    const Code code = Code::read(header, Syntax::c_like);
    bool follows_parameters = false;
    for (const Token& token : code.tokens()) {
        if (token.text == "{" && follows_parameters) return true;
        if (is_one_of(token.text, {")", ";"})) follows_parameters = token.text == ")";
    }
    return false;
}

bool has_include(std::string_view source, const std::function<bool(const Directive&)>& is_sought) {
    return std::ranges::any_of(directives_in(source),
                               [&](const Directive& line) { return line.name() == "include" && is_sought(line); });
}

/// Lists the files that a compiler's make rules name. Relative paths start from `base`.
std::set<fs::path> files_in_make_rules(std::string_view rules, const fs::path& base) {
    std::set<fs::path> files;
    std::string word;
    for (std::size_t i = 0; i <= rules.size(); ++i) {
        const std::string_view pair = rules.substr(i, 2);
        if (is_one_of(pair, {"\\ ", "\\\t", "\\#", "\\:", "$$"})) {
            word += rules[++i];
        } else if (!pair.empty() && !is_space(rules[i]) && pair != "\\\n") {
            word += rules[i];
        } else {
            if (!word.empty() && !word.ends_with(':')) files.insert((base / word).lexically_normal());
            word.clear();
        }
    }
    return files;
}

class IncludePlanner {
public:
    IncludePlanner(const GradedSolution& task, const GraderTools& tools) : task_(task), tools_(tools) {
        folders_.insert(folders_.end(), task.request.include_folders.begin(), task.request.include_folders.end());
    }

    GraderPlan plan() {
        // The includes that are left in a bundle name no local file, unless they are spelled as macros.
        const Bundle whole = bundle(task_.grader, folders_);
        local_files_ = whole.headers;
        const bool has_macro = has_include(whole.text, [](const Directive& line) { return !line.includes_header(); });
        const bool may_lack_file =
            has_macro || has_include(whole.text, [](const Directive& line) { return is_quoted(line.tokens[2]); });
        if (!may_lack_file && !names_file() && !could_answer_itself()) return plan_with(kLinked);

        // Choosing takes as long as a build, so the choice is kept, with the files that the grader includes.
        const std::string key = key_of_choice();
        if (const std::optional<KeptText> known = recall_if_unchanged(tools_.cache, key)) {
            const std::vector<std::string_view> lines = split(known->text, '\n');
            included_.insert(included_.end(), lines.begin() + 1, lines.end());
            local_files_.insert(included_.begin(), included_.end());
            return plan_with(std::string(lines.front()));
        }
        const auto [chosen, question] = choose();
        if (chosen.empty()) return {.question = question};
        reads_.leave_out(task_.own.folder / task_.own.files.front());
        keep_with_reads(tools_.cache, key, {joined(Strings{chosen} + included_, "\n"), reads_});
        return plan_with(chosen);
    }

private:
    enum class WithoutSolution { builds, lacks_function, does_not_compile };

    /// Whether `solution_name` names a C or C++ file. Without an extension it may be meant for another language's
    /// grader.
    bool names_file() const { return source_type_of(task_.stated_name()).syntax == Syntax::c_like; }

    bool is_source(const fs::path& file) const {
        return std::ranges::count(task_.own.language->extensions, file.extension().native()) > 0;
    }

    /// The path by which the grader would include a file. Empty if it lies in none of the folders that are searched.
    std::string name_of(const fs::path& file) const {
        const auto folder = std::ranges::find_if(folders_, [&](const fs::path& top) { return is_within(file, top); });
        return folder == folders_.end() ? "" : file.lexically_relative(*folder);
    }

    bool could_answer_itself() const {
        return std::ranges::any_of(local_files_,
                                   [&](const fs::path& file) { return is_source(file) || has_definitions(file); });
    }

    std::string key_of_choice() const {
        Sha256 hash;
        hash.add_field("grader")
            .add_field(tools_.tool.identity)
            .add_field(task_.grader.native())
            .add_field(access_.key());
        hash.add_field(task_.stated_name()).add_field(task_.request.task_name);
        return hash.add_field(joined(given_.flags + given_.include_flags, "\n")).finish();
    }

    /// Lists what the grader includes, and the other headers of the task that have no functions. A solution to the
    /// task, which may lie there too, is neither. What is included by way of the solution's own files does not count.
    std::vector<fs::path> handed_out(const std::string& place) const {
        const std::vector<fs::path> folders = std::vector{task_.grader.parent_path()} + task_.request.include_folders;
        std::set<fs::path> candidates = bundle(task_.grader, folders).headers;
        for (const fs::path& file : list_folder(folders.front())) {
            if (are_in_one_language(file, "a.h") && fs::is_regular_file(file) && !has_functions(file))
                candidates.insert(file);
        }
        std::vector<fs::path> files;
        std::ranges::copy_if(candidates, std::back_inserter(files), [&](const fs::path& file) {
            return std::ranges::count(included_, file.native()) > 0 || (!is_source(file) && !has_functions(file));
        });
        std::erase_if(files, [&](const fs::path& file) { return name_of(file) == place; });
        return files;
    }

    GraderPlan plan_with(const std::string& place) const {
        GraderPlan plan = task_.side_by_side();
        if (task_.request.confinement) plan.handed_out = handed_out(place);
        if (place == kLinked) return plan;
        plan.solution = place;
        plan.is_included = true;
        if (has_include(read_file(task_.grader), [&](const Directive& line) { return line.subject() == place; }))
            return plan;
        // A header would find the file beside itself first, unless both are copied.
        for (const fs::path& file : local_files_) {
            if (is_within(file, task_.grader.parent_path()) && name_of(file) != place && !is_source(file))
                plan.files.emplace(name_of(file), file);
        }
        return plan;
    }

    WithoutSolution try_empty_solution(const std::string& place) {
        const TemporaryFolder folder;
        const fs::path empty = folder.path() / "empty";
        write_file(empty, "");
        GraderPlan plan = plan_with(place);
        for (const std::string& file : task_.own.files) {
            const std::string& name = file == task_.own.files.front() ? plan.solution : file;
            plan.files[name] = empty;
        }
        const Build built = tools_.build(task_.request, plan);
        reads_.add(built.reads);
        if (built.program) return WithoutSolution::builds;
        return contains(built.diagnostics, "undefined") ? WithoutSolution::lacks_function
                                                        : WithoutSolution::does_not_compile;
    }

    struct IncludedFiles {
        std::set<std::string> missing;
        std::set<std::string> present;
    };

    /// Only the preprocessor knows which conditions hold, and which names in quotes are the system's.
    IncludedFiles ask_preprocessor() {
        BuildSandbox sandbox(access_);
        const std::string rules = sandbox
                                      .run({Strings{tools_.tool.path} + given_.flags + given_.include_flags +
                                            Strings{"-MM", "-MG", task_.grader}})
                                      .output;
        reads_.add(sandbox.reads());
        IncludedFiles files;
        for (const fs::path& file : files_in_make_rules(rules, sandbox.folder())) {
            if (is_within(file, sandbox.folder())) {
                files.missing.insert(file.lexically_relative(sandbox.folder()));
            } else if (file != task_.grader) {
                local_files_.insert(file);
                included_.push_back(file);
                if (!name_of(file).empty()) files.present.insert(name_of(file));
            }
        }
        return files;
    }

    SolutionChoice choose() {
        auto [candidates, present] = ask_preprocessor();
        std::string stated = task_.stated_name();
        const auto is_stated = [&](const std::string& file) { return is_name_of(stated, file); };
        if (names_file()) {
            candidates.merge(present);
        } else if (candidates.empty()) {
            if (!could_answer_itself()) return {kLinked};
            const WithoutSolution linked = try_empty_solution(kLinked);
            if (linked == WithoutSolution::lacks_function) return {kLinked};
            std::ranges::copy_if(present, std::inserter(candidates, candidates.end()),
                                 [&](const std::string& file) { return is_source(file) || is_stated(file); });
            if (candidates.empty())
                return linked == WithoutSolution::builds ? answered_by(present) : SolutionChoice{kLinked};
        }
        if (!names_file() && std::ranges::none_of(candidates, is_stated)) stated.clear();
        SolutionChoice choice = choose_solution(candidates, stated, task_.request.task_name);
        if (choice.chosen.empty() || !could_answer_itself()) return choice;
        present.merge(candidates);
        present.erase(choice.chosen);
        return try_empty_solution(choice.chosen) == WithoutSolution::builds ? answered_by(present) : choice;
    }

    static SolutionChoice answered_by(const std::set<std::string>& files) {
        const std::string cause = "it builds without the solution, so a file that it includes would answer instead";
        if (files.empty()) return {"", cause + "; only a file in the grader's folder can give way to the solution"};
        return {"",
                fmt::format("{}; name the one that stands for the solution ({}) in judge.yaml beside the cases, with "
                            "`solution_name: FILE`",
                            cause, joined(files, ", "))};
    }

    const GradedSolution& task_;
    const GraderTools& tools_;
    const BuildFlags given_ = flags_for(task_.request, *task_.own.language);
    std::vector<fs::path> folders_{task_.grader.parent_path(), task_.own.folder};
    std::set<fs::path> local_files_;  ///< Those that the grader might include, under any condition.
    Strings included_;                ///< Those that it does include, if the preprocessor was asked.
    const BuildAccess access_ = trusted_access(tools_.containment, *task_.own.language, given_.left_out_variables);
    Reads reads_;
};

}  // namespace

GraderPlan plan_includes(const GradedSolution& task, const GraderTools& tools) {
    return IncludePlanner(task, tools).plan();
}

}  // namespace judge
