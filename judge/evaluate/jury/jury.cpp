#include "evaluate/jury/jury.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/paths.h"
#include "base/text.h"
#include "compare/compare.h"
#include "evaluate/jury/advice.h"
#include "evaluate/jury/check_function.h"
#include "evaluate/jury/checktestdata.h"
#include "evaluate/jury/convention.h"
#include "evaluate/margins.h"
#include "evaluate/working_folder.h"

namespace judge {
namespace {

constexpr Bytes kMostFeedback = kibibytes(4);
constexpr const char* kNextPassFile = "nextpass.in";
constexpr const char* kSubmissionFolder = "submission";

std::optional<double> score_in_file(const fs::path& file) {
    return parse_number(trim(read_start(file, kMostFeedback))).value_or(std::nan(""));
}

/// A package's limits for validation are those of its output validators.
Limits limits_in_role(Limits stated, std::string_view role) {
    if (role == "checker" || role == "interactor" || role == "manager") return stated;
    const Limits usual = StatedLimits().jury;
    return {std::max(stated.cpu, usual.cpu), std::max(stated.memory, usual.memory),
            std::max(stated.output, usual.output)};
}

Convention convention_in_role(const JuryFile& source, std::string_view role) {
    const bool is_interactor = role == "interactor";
    if (source.convention && (is_interactor || source.convention != Convention::testing_tool))
        return *source.convention;
    return is_interactor && looks_like_testing_tool(source.path) ? Convention::testing_tool
                                                                 : convention_of(source.path);
}

}  // namespace

CleanFile open_case_file(const Problem& problem, const std::string& path, const fs::path& spare, Observer& observer) {
    CleanFile file = open_clean(path, spare, problem.line_ends());
    if (!file.converted.empty()) {
        observer.note("encoding",
                      fmt::format("{} has {}; such files are judged as plain UTF-8 with LF, and stay as they are",
                                  fs::path(path), file.converted));
    }
    return file;
}

JuryProgram::JuryProgram(Toolchain& toolchain, const Problem& problem, const JuryFile& source, std::string_view role)
    : program_(is_checktestdata(source.path) ? checktestdata_program(toolchain.cache(), problem, source.path)
                                             : toolchain.require(jury_request(problem, source.path), role)),
      name_(fmt::format("the {} {}", role, source.path.filename().native())),
      convention_(convention_in_role(source, role)),
      limits_(limits_in_role(problem.limits.jury, role)),
      takes_testlib_options_(!problem.root.settings->testlib_options.empty() && asks_for_testlib_options(source.path)),
      is_in_package_(problem.is_package()),
      may_be_function_(role == "checker" && may_be_check_function(program_)),
      tool_input_(convention_ == Convention::testing_tool ? input_of_tool(program_.code()) : ToolInput()),
      links_(role == "validator" ? problem.programs.validator_files : Links()) {}

Ruling JuryProgram::check(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    const auto command = [&] {
        if (convention_ == Convention::icpc) return icpc_command(runner, files, settings);
        if (convention_ == Convention::cms) return program_.command(limits_, {files.input, files.answer, files.output});
        if (convention_ == Convention::cph) return program_.command(limits_, {files.input, files.output});
        const Strings options = takes_testlib_options_ ? settings.testlib_options : Strings();
        return program_.command(limits_, options + Strings{files.input, files.output, files.answer});
    };
    StreamStart printed;
    const Descriptor output = open_to_read(files.output);
    const Command whole =
        may_be_function_
            ? with_function_loader(command(), program_, {files.input, files.answer, runner.scratch(Role::jury)})
            : command();
    const Outcome outcome =
        runner.run(Role::jury, whole, limits_, output.get(), [&](std::string_view text) { printed.add(text); });
    Ruling ruling = rule_on_check(reply(runner, outcome, settings), printed.text);
    // One that takes its second argument for the output is judging the answer, and will accept any solution.
    if (ruling.verdict == Verdict::AC && convention_ == Convention::icpc && !is_in_package_ &&
        lseek(output.get(), 0, SEEK_CUR) == 0 && !fs::is_empty(files.output))
        ruling.hint = advice_on_unread_output(name_);
    return ruling;
}

Strings JuryProgram::own_arguments(const std::map<std::string, Strings>& by_name) const {
    Strings arguments;
    for (const auto& [name, words] : by_name) {
        if (name.empty() || is_called(name)) arguments = std::move(arguments) + words;
    }
    return arguments;
}

Ruling JuryProgram::run_validator(ProgramRunner& runner, const ValidatorCall& call, const std::string& file,
                                  const CaseSettings& settings, std::string* bounds) const {
    // To checktestdata an argument is the file to check.
    Command command = program_.command(limits_, is_checktestdata(program_.source) ? Strings() : call.arguments);
    command.environment = std::move(command.environment) + call.environment;
    Links links = links_;
    if (!call.validator.empty()) links[kValidatedFile] = file;
    command.provided = fill_working_folder(runner, Role::jury, program_, {settings.files, links});
    const fs::path bounds_file = runner.scratch(Role::jury) / "kit-bounds";
    if (bounds != nullptr) command.environment.push_back("KIT_BOUNDS_FILE=" + bounds_file.native());
    StreamStart printed;
    const Outcome outcome = runner.run(Role::jury, command, limits_, open_to_read(file).get(),
                                       [&](std::string_view text) { printed.add(text); });
    if (bounds != nullptr && fs::is_regular_file(bounds_file)) *bounds = read_start(bounds_file, kibibytes(64));
    if (!is_clear_of_limits(outcome, limits_)) ++runner.runs_near_a_limit;
    JuryReply said{name_, convention_, outcome, limits_, printed.text};
    said.is_in_package = is_in_package_;
    return is_checktestdata(program_.source) ? rule_on_checktestdata(said) : rule_on_validation(said);
}

Ruling JuryProgram::validate(ProgramRunner& runner, const std::string& input, const CaseSettings& settings,
                             std::string* bounds) const {
    if (settings.validator_calls) {
        for (const ValidatorCall& call : *settings.validator_calls) {
            if (call.validator != program_.source) continue;
            Ruling ruling = run_validator(runner, call, input, settings, bounds);
            if (ruling.verdict == Verdict::AC) continue;
            if (settings.validator_calls->size() > 1 && !call.arguments.empty())
                ruling.message += fmt::format(" (with the arguments {})", joined(call.arguments, " "));
            return ruling;
        }
        return {};
    }
    const Strings options = convention_ == Convention::testlib ? settings.testlib_options : Strings();
    const Strings arguments = options + own_arguments(settings.validator_arguments) + settings.solution_arguments;
    return run_validator(runner, {.arguments = arguments}, input, settings, bounds);
}

Ruling JuryProgram::validate_answer(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    const Strings arguments = Strings{files.input} + own_arguments(settings.answer_validator_arguments);
    return run_validator(runner, {.arguments = arguments}, files.answer, settings);
}

Grade JuryProgram::grade(ProgramRunner& runner, const Strings& arguments, const fs::path& parts) const {
    Command command = program_.command(limits_, arguments);
    command.provided = fill_working_folder(runner, Role::jury, program_, {});
    StreamStart printed;
    const Outcome outcome = runner.run(Role::jury, command, limits_, open_to_read(parts).get(),
                                       [&](std::string_view text) { printed.add(text); });
    return rule_on_grading(reply(runner, outcome, {}), printed.text);
}

Command JuryProgram::interactor_command(ProgramRunner& runner, const CaseFiles& files,
                                        const CaseSettings& settings) const {
    if (convention_ == Convention::icpc) return icpc_command(runner, files, settings);
    return program_.command(limits_, {files.input, interactor_log(runner), files.answer});
}

Ruling JuryProgram::rule_on_interactor(ProgramRunner& runner, const Outcome& outcome,
                                       const CaseSettings& settings) const {
    Outcome own = outcome;
    own.asleep -= own.waited;  // The time that it waited for the solution does not count against it.
    JuryReply said = reply(runner, std::move(own), settings);
    said.is_interactor = true;
    // CMS has no interactors, so under --convention cms one is taken to follow testlib's exit statuses.
    if (convention_ != Convention::icpc) said.convention = Convention::testlib;
    return rule_on_check(said);
}

Ruling JuryProgram::interact_with_file(ProgramRunner& runner, const CaseFiles& files,
                                       const CaseSettings& settings) const {
    const Command command = interactor_command(runner, files, settings);
    return rule_on_interactor(runner, runner.run(Role::jury, command, limits_, open_to_read(files.output).get()),
                              settings);
}

CommunicationOutcome JuryProgram::manage(ProgramRunner& runner, const Task& task, const DialogueSide& solution,
                                         const std::string& input, const Sink& printed) const {
    // CMS has the input as input.txt, and task-maker under the task's name for it.
    Links links{{"input.txt", input}};
    if (task.named_files && !task.named_files->input.empty()) links[task.named_files->input] = input;
    Command command = program_.command(limits_);
    command.provided = fill_working_folder(runner, Role::jury, program_, {.links = links});
    const Descriptor file = open_to_read(input);
    return runner.run_communication(
        {solution, {command, limits_}, file.get(), task.communication.copies, task.communication.names_fifos, printed});
}

Ruling JuryProgram::rule_on_manager(ProgramRunner& runner, const Outcome& outcome, const fs::path& printed) const {
    Outcome own = outcome;
    own.asleep -= own.waited;
    const Ruling ruling =
        rule_on_check(reply(runner, std::move(own), {}), printed.empty() ? "1" : read_start(printed, kMostFeedback));
    return printed.empty() && ruling.verdict == Verdict::AC ? Ruling() : ruling;
}

fs::path JuryProgram::interactor_log(ProgramRunner& runner) {
    return runner.scratch(Role::jury) / "tout";
}

Command JuryProgram::icpc_command(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    Command command = program_.command(
        limits_, Strings{files.input, files.answer, runner.scratch(Role::jury) / ""} + settings.checker_arguments);
    if (files.submission.empty() && files.feedback.empty()) return command;
    const fs::path& scratch = runner.fresh_scratch(Role::jury);
    if (!files.feedback.empty()) command.provided = copy_files(files.feedback, scratch);
    if (files.submission.empty()) return command;
    // The solution's files get a folder of their own, so that none of them is taken for feedback.
    command.folder = scratch / kSubmissionFolder;
    command.provided.count += copy_files(files.submission, command.folder).count;
    return command;
}

JuryReply JuryProgram::reply(ProgramRunner& runner, Outcome outcome, const CaseSettings& settings) const {
    if (!is_clear_of_limits(outcome, limits_)) ++runner.runs_near_a_limit;
    JuryReply result{name_, convention_, std::move(outcome), limits_};
    result.outcome.error_output = program_.with_own_paths(result.outcome.error_output);
    result.gives_percent = settings.gives_percent;
    const fs::path& folder = runner.scratch(Role::jury);
    std::set<std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.is_regular_file()) files.insert(entry.path().filename());
    }
    for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
        if (result.feedback.empty() && files.contains(name)) result.feedback = read_start(folder / name, kMostFeedback);
    }
    if (files.contains("score.txt")) result.credit.points = score_in_file(folder / "score.txt");
    if (files.contains("score_multiplier.txt")) result.credit.share = score_in_file(folder / "score_multiplier.txt");
    result.has_next_pass = files.contains(kNextPassFile);
    result.is_function = files.contains(kFunctionMark);
    return result;
}

void take_next_pass(ProgramRunner& runner, const fs::path& input, const fs::path& feedback) {
    fs::remove_all(feedback);
    fs::create_directory(feedback);
    for (const fs::directory_entry& entry : fs::directory_iterator(runner.scratch(Role::jury))) {
        const fs::path name = entry.path().filename();
        if (name != kSubmissionFolder) copy_files(entry.path(), feedback / name);
    }
    fs::rename(feedback / kNextPassFile, input);
}

Ruling Jury::check(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    if (checkers.empty()) {
        const Descriptor output_file = open_to_read(files.output);
        const Descriptor answer_file = open_to_read(files.answer);
        FileStream output(output_file.get());
        FileStream answer(answer_file.get());
        return rule_on_comparison(compare(output, answer, settings.comparison), settings.comparison);
    }
    Ruling ruling;
    for (const JuryProgram& checker : checkers) {
        if (!settings.only_checker.empty() && checkers.size() > 1 && !checker.is_called(settings.only_checker))
            continue;
        ruling = checker.check(runner, files, settings);
        if (ruling.verdict != Verdict::AC) break;
    }
    return ruling;
}

std::string judge_message(ProgramRunner& runner) {
    const fs::path file = runner.scratch(Role::jury) / "judgemessage.txt";
    return fs::is_regular_file(file) ? read_file(file, {fs::file_size(file)}) : "";
}

Jury build_jury(Toolchain& toolchain, const Problem& problem) {
    if (!problem.missing_programs.empty()) throw Error("{}", problem.missing_programs.front().complaint);
    if (problem.lacks_interactor()) {
        throw Error(
            "{} is interactive, so its samples are no inputs; give --interactor, or set interactor in judge.yaml; it "
            "may be the contest's testing tool. With `judge run` you play the judge yourself",
            problem.name);
    }
    Jury jury;
    for (const JuryFile& source : problem.programs.checkers)
        jury.checkers.emplace_back(toolchain, problem, source, "checker");
    if (problem.programs.interactor)
        jury.interactor.emplace(toolchain, problem, *problem.programs.interactor, problem.task.role_of_interactor());
    if (problem.is_scored() && !problem.programs.score_grader.empty())
        jury.score_grader.emplace(toolchain, problem, JuryFile{problem.programs.score_grader}, "grader");
    return jury;
}

}  // namespace judge
