#include "evaluate/jury.h"

#include <algorithm>

#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "compare/compare.h"
#include "toolchain/source_files.h"
#include "toolchain/source_type.h"

namespace judge {
namespace {

constexpr Bytes kMostFeedback = kibibytes(4);

bool registers_with_testlib(const fs::path& file) {
    if (!source_type_of(file).can_use_testlib) return false;
    const std::string code = code_only(read_text(file, mebibytes(64)));
    return contains(code, "registerTestlibCmd") || contains(code, "registerInteraction") ||
           contains(code, "registerValidation");
}

}  // namespace

CleanFile open_case_file(const std::string& path, const fs::path& spare, Observer& observer) {
    CleanFile file = open_clean(path, spare);
    if (!file.converted.empty()) {
        observer.note("encoding",
                      fmt::format("{} has {}; such files are judged as plain UTF-8 with LF, and stay as they are",
                                  fs::path(path), file.converted));
    }
    return file;
}

Convention convention_of(const fs::path& source) {
    std::vector<fs::path> files = fs::is_directory(source) ? list_folder(source) : std::vector{source};
    if (std::ranges::none_of(files, registers_with_testlib)) return Convention::icpc;
    // Packages carry a testlib.h that is altered to speak their own convention.
    const fs::path header = (fs::is_directory(source) ? source : source.parent_path()) / "testlib.h";
    const bool altered = fs::exists(header) && contains(read_file(header), "judgemessage.txt");
    return altered ? Convention::icpc : Convention::testlib;
}

BuildRequest jury_request(const Problem& problem, const fs::path& source) {
    std::vector<fs::path> headers = problem.programs.header_folders;
    headers.insert(headers.begin(), installation().kit_include);
    return {.source = source,
            .include_folders = headers,
            .constants = problem.metadata.constants,
            .may_have_scripts = true};
}

BuildRequest solution_request(const Problem& problem, const fs::path& source, bool sanitized) {
    BuildRequest request{.source = source,
                         .sanitized = sanitized,
                         .included = problem.programs.included,
                         .constants = problem.metadata.constants};
    const auto variant = std::ranges::find(problem.programs.variants, source, &Variant::source);
    if (variant != problem.programs.variants.end()) {
        request.language = variant->language;
        request.entry = variant->entry;
    }
    return request;
}

JuryProgram::JuryProgram(Toolchain& toolchain, const Problem& problem, const JuryFile& source, std::string_view role)
    : program_(toolchain.require(jury_request(problem, source.path), role)),
      name_(fmt::format("the {} {}", role, source.path.filename().native())),
      convention_(source.convention ? *source.convention : convention_of(source.path)),
      limits_(problem.limits.jury) {}

Ruling JuryProgram::check(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    if (convention_ == Convention::cms) {
        StreamStart score;
        const Outcome outcome =
            runner.run(Role::jury, program_.command(limits_, {files.input, files.answer, files.output}), limits_, -1,
                       [&](std::string_view text) { score.add(text); });
        return rule_on_score(reply(runner, outcome), score.text);
    }
    const Command command = convention_ == Convention::icpc
                                ? icpc_command(runner, files, settings)
                                : program_.command(limits_, {files.input, files.output, files.answer});
    return rule_on_check(reply(runner, runner.run(Role::jury, command, limits_, open_to_read(files.output).get())));
}

Ruling JuryProgram::validate(ProgramRunner& runner, const std::string& input, const CaseSettings& settings) const {
    Strings arguments;
    for (const auto& [name, words] : settings.validator_arguments) {
        if (name.empty() || name == program_.source.stem() || name == program_.source.filename())
            arguments = arguments + words;
    }
    Command command = program_.command(limits_, arguments + settings.solution_arguments);
    if (!settings.files.empty()) command.provided = copy_files(settings.files, runner.fresh_scratch(Role::jury));
    StreamStart printed;
    const Outcome outcome = runner.run(Role::jury, command, limits_, open_to_read(input).get(),
                                       [&](std::string_view text) { printed.add(text); });
    return rule_on_validation({name_, convention_, outcome, limits_, printed.text});
}

Command JuryProgram::interactor_command(ProgramRunner& runner, const CaseFiles& files,
                                        const CaseSettings& settings) const {
    if (convention_ == Convention::icpc) return icpc_command(runner, files, settings);
    return program_.command(limits_, {files.input, interactor_log(runner), files.answer});
}

Ruling JuryProgram::rule_on_interactor(ProgramRunner& runner, const Outcome& outcome) const {
    return rule_on_check(reply(runner, outcome));
}

Ruling JuryProgram::interact_with_file(ProgramRunner& runner, const CaseFiles& files,
                                       const CaseSettings& settings) const {
    const Command command = interactor_command(runner, files, settings);
    return rule_on_interactor(runner, runner.run(Role::jury, command, limits_, open_to_read(files.output).get()));
}

fs::path JuryProgram::interactor_log(ProgramRunner& runner) {
    return runner.scratch(Role::jury) / "tout";
}

Command JuryProgram::icpc_command(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const {
    return program_.command(
        limits_, Strings{files.input, files.answer, runner.scratch(Role::jury) / ""} + settings.checker_arguments);
}

JuryReply JuryProgram::reply(ProgramRunner& runner, Outcome outcome) const {
    JuryReply result{name_, convention_, std::move(outcome), limits_};
    result.outcome.error_output = program_.with_own_paths(result.outcome.error_output);
    for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
        const fs::path file = runner.scratch(Role::jury) / name;
        if (result.feedback.empty() && fs::is_regular_file(file)) {
            result.feedback = read_start(file, kMostFeedback);
        }
    }
    return result;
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
        ruling = checker.check(runner, files, settings);
        if (ruling.verdict != Verdict::AC) break;
    }
    return ruling;
}

Jury build_jury(Toolchain& toolchain, const Problem& problem) {
    if (problem.lacks_interactor()) {
        throw Error("{} is interactive, so its samples are no inputs; give --interactor, or set interactor in {}",
                    problem.name, "judge.yaml");
    }
    Jury jury;
    for (const JuryFile& source : problem.programs.checkers)
        jury.checkers.emplace_back(toolchain, problem, source, "checker");
    if (problem.programs.interactor)
        jury.interactor.emplace(toolchain, problem, *problem.programs.interactor, "interactor");
    return jury;
}

}  // namespace judge
