#include "evaluate/jury.h"

#include <algorithm>

#include "base/encoding.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

constexpr Bytes kMostFeedback = kibibytes(4);

bool registers_with_testlib(const fs::path& file) {
    const std::string extension = file.extension();
    if (extension != ".cpp" && extension != ".cc" && extension != ".cxx" && extension != ".c++" && extension != ".C")
        return false;
    const std::string code = code_only(read_text(file, mebibytes(64)));
    return contains(code, "registerTestlibCmd") || contains(code, "registerInteraction") ||
           contains(code, "registerValidation");
}

}  // namespace

Convention convention_of(const fs::path& source) {
    std::vector<fs::path> files = fs::is_directory(source) ? list_folder(source) : std::vector{source};
    if (std::ranges::none_of(files, registers_with_testlib)) return Convention::icpc;
    // Packages carry a testlib.h that is altered to speak their own convention.
    const fs::path header = (fs::is_directory(source) ? source : source.parent_path()) / "testlib.h";
    const bool altered = fs::exists(header) && contains(read_file(header), "judgemessage.txt");
    return altered ? Convention::icpc : Convention::testlib;
}

BuildRequest jury_request(const Problem& problem, const fs::path& source) {
    BuildRequest request{.source = source,
                         .include_folders = {installation().kit_include},
                         .constants = problem.constants,
                         .may_have_scripts = true};
    for (const fs::path& folder : {problem.folder, problem.folder / "files", problem.folder / "../../common"}) {
        std::error_code unreadable;
        if (fs::exists(folder / "testlib.h", unreadable)) request.include_folders.push_back(folder.lexically_normal());
    }
    return request;
}

BuildRequest solution_request(const Problem& problem, const fs::path& source) {
    BuildRequest request{.source = source, .constants = problem.constants};
    if (problem.is_package) request.included = problem.folder / "include";
    const auto variant = std::ranges::find(problem.variants, source, &Variant::source);
    if (variant != problem.variants.end()) {
        request.language = variant->language;
        request.entry = variant->entry;
    }
    return request;
}

JuryProgram::JuryProgram(Toolchain& toolchain, const Problem& problem, const JuryFile& source, std::string_view role)
    : program_(toolchain.require(jury_request(problem, source.path), role)),
      name_(fmt::format("the {} {}", role, source.path.filename().native())),
      convention_(source.convention ? *source.convention : convention_of(source.path)),
      limits_(problem.jury_limits) {}

Ruling JuryProgram::check(Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const {
    if (convention_ == Convention::cms) {
        StreamStart score;
        const Outcome outcome = sandbox.run(program_.command(limits_, {files.input, files.answer, files.output}),
                                            limits_, -1, [&](std::string_view text) { score.add(text); });
        return rule_on_score(reply(sandbox, outcome), score.text);
    }
    const Command command = convention_ == Convention::icpc
                                ? icpc_command(sandbox, files, settings)
                                : program_.command(limits_, {files.input, files.output, files.answer});
    return rule_on_check(reply(sandbox, sandbox.run(command, limits_, open_to_read(files.output).get())));
}

Ruling JuryProgram::validate(Sandbox& sandbox, const std::string& input, const CaseSettings& settings) const {
    Words arguments;
    for (const auto& [name, words] : settings.validator_arguments) {
        if (name.empty() || name == program_.source.stem() || name == program_.source.filename())
            arguments = arguments + words;
    }
    Command command = program_.command(limits_, arguments + settings.solution_arguments);
    if (!settings.files.empty()) command.provided = copy_files(settings.files, sandbox.fresh_scratch());
    StreamStart printed;
    const Outcome outcome =
        sandbox.run(command, limits_, open_to_read(input).get(), [&](std::string_view text) { printed.add(text); });
    return rule_on_validation({name_, convention_, outcome, limits_, printed.text});
}

Command JuryProgram::interactor_command(const Sandbox& sandbox, const CaseFiles& files,
                                        const CaseSettings& settings) const {
    if (convention_ == Convention::icpc) return icpc_command(sandbox, files, settings);
    return program_.command(limits_, {files.input, interactor_log(sandbox), files.answer});
}

Ruling JuryProgram::rule_on_interactor(const Sandbox& sandbox, const Outcome& outcome) const {
    return rule_on_check(reply(sandbox, outcome));
}

Ruling JuryProgram::hear(Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const {
    const Command command = interactor_command(sandbox, files, settings);
    return rule_on_interactor(sandbox, sandbox.run(command, limits_, open_to_read(files.output).get()));
}

fs::path JuryProgram::interactor_log(const Sandbox& sandbox) {
    return sandbox.scratch() / "tout";
}

Command JuryProgram::icpc_command(const Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const {
    return program_.command(limits_,
                            Words{files.input, files.answer, sandbox.scratch() / ""} + settings.checker_arguments);
}

JuryReply JuryProgram::reply(const Sandbox& sandbox, Outcome outcome) const {
    JuryReply result{name_, convention_, std::move(outcome), limits_};
    result.outcome.error_output = program_.with_own_paths(result.outcome.error_output);
    for (const char* name : {"judgemessage.txt", "teammessage.txt", "judgeerror.txt"}) {
        const fs::path file = sandbox.scratch() / name;
        if (result.feedback.empty() && fs::is_regular_file(file)) {
            result.feedback = read_start(file, kMostFeedback);
        }
    }
    return result;
}

Jury build_jury(Toolchain& toolchain, const Problem& problem) {
    if (problem.needs_interactor && !problem.interactor) {
        throw Error("{} is interactive, so its samples are no inputs; give --interactor, or set interactor in {}",
                    problem.name, "judge.yaml");
    }
    Jury jury;
    for (const JuryFile& source : problem.checkers) jury.checkers.emplace_back(toolchain, problem, source, "checker");
    if (problem.interactor) jury.interactor.emplace(toolchain, problem, *problem.interactor, "interactor");
    return jury;
}

}  // namespace judge
