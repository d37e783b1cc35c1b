#include "jobs/submit/gate.h"

#include <unistd.h>

#include <algorithm>

#include "base/files.h"
#include "evaluate/evaluation.h"
#include "evaluate/named_files.h"
#include "package/beside.h"
#include "prepare/prepare.h"
#include "source/streams.h"

namespace judge {
namespace {

Strings objections_of_site(const Toolchain& toolchain, const Metadata& site, const fs::path& solution) {
    const Language* const language = language_of(solution, toolchain.languages());
    if (site.site_languages.empty() ||
        (language != nullptr && std::ranges::count(site.site_languages, language->name) > 0))
        return {};
    return {fmt::format("{} takes only {}", site.url, fmt::join(site.site_languages, " and "))};
}

/// A judge gives files only where the problem is known to have them.
Problem as_judged_by(Problem problem, const KnownJudge& known) {
    problem.known_judge = known;
    if (known.has_only_streams || !problem.task.named_files) problem.task.named_files = NamedFiles();
    return problem;
}

/// Returns a file that the program takes its input from, and that the judge will not give it. With `is_certain`, it
/// is returned only if the program shows no other way to get its input.
std::optional<std::string> input_not_given(const Program& program, const Task& task, bool is_certain) {
    if (!task.named_files.value().input.empty()) return std::nullopt;
    const ProgramFiles files = files_used_by(program, {});
    const bool is_compiled = program.syntax != Syntax::python;
    for (const ReopenedStream& stream : files.reopened) {
        if (stream.descriptor == STDIN_FILENO && (!is_certain || (is_compiled && !stream.is_guarded)))
            return stream.path;
    }
    if (files.named.empty() || !names_file(program, files.named.front().input)) return std::nullopt;
    const bool has_no_other_way = !is_compiled && !names_standard_input(program.code());
    return !is_certain || has_no_other_way ? std::optional(files.named.front().input) : std::nullopt;
}

class Gate {
public:
    Gate(const JobContext& context, const GateRequest& request, SubmitObserver& observer)
        : context_(context), request_(request), observer_(observer) {}

    GateResult check() {
        if (request_.target.is_own_site)
            result_.objections = objections_of_site(context_.toolchain, problem_.metadata, request_.solution);
        check_file();
        write_atomically(alone_, request_.submission.source);
        bool has_run = false;
        for (const std::string& reason : request_.rest.unread)
            object("not all cases beside it could be run: {}", reason);
        for (const Problem& cases : std::vector{problem_} + request_.rest.places) {
            if (!check_on(as_judged_by(cases, request_.target.known), has_run)) return std::move(result_);
        }
        if (has_run) return std::move(result_);
        context_.observer.note("no cases", "there are no local cases that it can be run on, so it is only compiled");
        if (const auto folder = request_.are_cases_unnamed && !problem_.has_cases()
                                    ? other_folder_with_cases(request_.solution)
                                    : std::nullopt)
            object("it was not run on the cases in {}; if they are its own, run `judge submit {} {}`", *folder,
                   request_.solution, *folder);
        return std::move(result_);
    }

private:
    template <typename... Values>
    void object(fmt::format_string<Values...> pattern, Values&&... values) {
        result_.objections.push_back(fmt::format(pattern, std::forward<Values>(values)...));
    }

    void check_file() {
        const Submission& submission = request_.submission;
        for (const std::optional<Bytes>& limit : {problem_.limits.source, request_.target.source_limit}) {
            if (!limit || submission.source.size() <= limit->count) continue;
            object("it has {} bytes, and the source limit is {}", submission.source.size(), limit->count);
            break;
        }
        if (!submission.companions.empty())
            object("it imports {}, which the judge will not have", joined(submission.companions, ", "));
    }

    void object_to_files(const Program& program, const Problem& problem, bool is_certain) {
        const std::optional<std::string> file = input_not_given(program, problem.task, is_certain);
        const KnownJudge& known = request_.target.known;
        if (!file) return;
        if (known.has_only_streams) {
            object("it reads {}, and {} has only the standard streams", *file, known.name);
        } else if (!request_.found.problem.task.named_files) {
            object(
                "it reads {}, and nothing says that the judge has that file; if it does, name it as input_file in "
                "judge.yaml, and the other as output_file",
                *file);
        }
    }

    /// Returns whether it is worth going on with further cases.
    bool check_on(const Problem& problem, bool& has_run) {
        std::optional<PreparedProblem> prepared;
        if (const Problem asked = as_asked_for(problem, request_.overrides);
            asked.has_cases() && !asked.lacks_interactor())
            prepared = prepare(context_, problem, request_.overrides, {request_.found.part});
        context_.observer.progress("compiling " + request_.submission.file_name, 0, 0);
        BuildRequest request = solution_request(problem, alone_);
        request.alone = true;
        Build build = build_submission(context_.toolchain, problem, request);
        if (build.unsupported) {
            object("it cannot be checked here: {}", build.diagnostics);
            return false;
        }
        if (!build.program) {
            observer_.checked({.solution = shown(alone_), .compile_error = build.diagnostics});
            object("it does not compile alone");
            return false;
        }
        if (!prepared) {
            object_to_files(*build.program, problem, true);
            return true;
        }
        has_run = true;
        if (request_.target.is_own_site) build.program->environment.emplace_back("JUDGE_OWN_SITE=1");
        const RunResult run = evaluate(context_, *prepared, alone_, build, {});
        observer_.checked(run);
        result_.has_judge_error = run.verdict() == Verdict::JE;
        if (std::ranges::any_of(run.cases, &CaseResult::failed)) {
            object("it gets {} on {}", name_of(run.verdict()), run.deciding_case()->name);
            object_to_files(*build.program, problem, false);
            return false;
        }
        if (run.verdict() != Verdict::UNCHECKED) return true;
        if (prepared->lacks_tool_accepts()) {
            object("it is not known whether the testing tool accepts it; pass --tool-accepts");
        } else {
            context_.observer.note("unchecked", "some inputs have no answer, so there it is only seen to end well");
        }
        return true;
    }

    const JobContext& context_;
    const GateRequest& request_;
    SubmitObserver& observer_;
    const Problem& problem_ = request_.found.problem;
    TemporaryFolder empty_;
    fs::path alone_ = empty_.path() / kCopiesFolder / request_.submission.file_name;
    GateResult result_;
};

}  // namespace

GateResult check_for_judge(const JobContext& context, const GateRequest& request, SubmitObserver& observer) {
    return Gate(context, request, observer).check();
}

}  // namespace judge
