// Graders in C and C++. The compiler knows which files one includes, and the linker whether it lacks the solution.

#include <algorithm>

#include "base/paths.h"
#include "source/bundle.h"
#include "source/directives.h"
#include "source/source_type.h"
#include "toolchain/compilation.h"
#include "toolchain/dependencies.h"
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

bool has_include(std::string_view source, const std::function<bool(const Directive&)>& is_sought) {
    return std::ranges::any_of(directives_in(source),
                               [&](const Directive& line) { return line.name() == "include" && is_sought(line); });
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

        // Choosing takes as long as a build, so the choice is kept where the files that it depends on are known.
        const std::string key = key_of_choice();
        if (const std::string known = tools_.cache.recall(key); !known.empty()) return plan_with(known);
        const auto [chosen, question] = choose();
        if (chosen.empty()) return {.question = question};
        if (!has_macro) tools_.cache.remember(key, chosen);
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
        hash.add_field("grader").add_field(tools_.tool.identity).add_field(sha256_of_file(task_.grader));
        hash.add_field(task_.stated_name()).add_field(task_.request.task_name).add_field(joined(given_.flags, "\n"));
        const fs::path solution = task_.own.folder / task_.own.files.front();
        for (const fs::path& file : local_files_)
            hash.add_field(file.native()).add_field(file == solution ? "" : sha256_of_file(file));
        return hash.finish();
    }

    GraderPlan plan_with(const std::string& place) const {
        GraderPlan plan = task_.side_by_side();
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

    WithoutSolution try_empty_solution(const std::string& place) const {
        const TemporaryFolder folder;
        const fs::path empty = folder.path() / "empty";
        write_file(empty, "");
        GraderPlan plan = plan_with(place);
        for (const std::string& file : task_.own.files) {
            const std::string& name = file == task_.own.files.front() ? plan.solution : file;
            plan.files[name] = empty;
        }
        const Build built = tools_.build(task_.request, plan);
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
        Sandbox sandbox(Containment::off, Purpose::build);
        const Command command{.arguments = Strings{tools_.tool.path} + given_.flags + given_.include_flags +
                                           Strings{"-MM", "-MG", task_.grader},
                              .environment = build_environment(given_.left_out_variables)};
        std::string rules;
        sandbox.run(command, kCompileLimits, -1, [&](std::string_view text) { rules += text; });
        IncludedFiles files;
        for (const std::string& path : parse_make_rules(rules, sandbox.scratch())) {
            const fs::path file = fs::path(path).lexically_normal();
            if (is_within(file, sandbox.scratch())) {
                files.missing.insert(file.lexically_relative(sandbox.scratch()));
            } else if (file != task_.grader) {
                local_files_.insert(file);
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
};

}  // namespace

GraderPlan plan_includes(const GradedSolution& task, const GraderTools& tools) {
    return IncludePlanner(task, tools).plan();
}

}  // namespace judge
