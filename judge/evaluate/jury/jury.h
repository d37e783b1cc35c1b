#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/encoding.h"
#include "evaluate/build_requests.h"
#include "evaluate/job_context.h"
#include "evaluate/jury/rules.h"
#include "evaluate/jury/testing_tool.h"
#include "model/problem.h"
#include "model/score.h"

namespace judge {

/// The files of one case, clean, as a checker or interactor gets them.
struct CaseFiles {
    std::string input;
    std::string answer;
    std::string output = {};
    fs::path submission = {};  ///< A folder whose files it finds in its working folder. May be empty.
    fs::path feedback = {};    ///< A folder with what it left in its feedback folder in earlier passes.

    Strings paths() const { return {input, answer, output}; }
};

/// Opens a case's file as if it had been saved cleanly, and tells the user once if it was not.
CleanFile open_case_file(const Problem& problem, const std::string& path, const fs::path& spare, Observer& observer);

/// A checker, interactor or validator that has been built. It may read all files, and write only in its scratch
/// folder, which is also its feedback folder.
class JuryProgram {
public:
    /// `role` is for messages. An Error if it does not compile.
    JuryProgram(Toolchain& toolchain, const Problem& problem, const JuryFile& source, std::string_view role);

    const std::string& name() const { return name_; }
    const Program& program() const { return program_; }
    Convention convention() const { return convention_; }
    const Limits& limits() const { return limits_; }
    bool takes_testlib_options() const { return takes_testlib_options_; }
    bool is_in_package() const { return is_in_package_; }
    const Links& links() const { return links_; }
    const ToolInput& tool_input() const { return tool_input_; }
    /// A package refers to it by its file's name, with or without the extension.
    bool is_called(const std::string& name) const {
        return name == program_.source.stem() || name == program_.source.filename();
    }
    std::string identity() const { return program_.fingerprint(); }

    Ruling check(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;
    /// If `bounds` is given, a validator that uses kit.h leaves there how near the input comes to its bounds.
    Ruling validate(ProgramRunner& runner, const std::string& input, const CaseSettings& settings,
                    std::string* bounds = nullptr) const;
    Ruling validate_answer(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;

    /// Runs it as a score grader, on a file with the verdict and the score of each of a group's parts.
    Grade grade(ProgramRunner& runner, const Strings& arguments, const fs::path& parts) const;

    /// The command that starts it as an interactor.
    Command interactor_command(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;
    Ruling rule_on_interactor(ProgramRunner& runner, const Outcome& outcome, const CaseSettings& settings) const;
    /// Runs it as an interactor, with `files.output` in place of a solution's output.
    Ruling interact_with_file(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;
    /// Runs it as a manager, with the copies of a solution. `printed` takes its stdout.
    CommunicationOutcome manage(ProgramRunner& runner, const Task& task, const DialogueSide& solution,
                                const std::string& input, const Sink& printed) const;
    /// `printed` is the file with its score. If that is empty, the manager need only have ended well.
    Ruling rule_on_manager(ProgramRunner& runner, const Outcome& outcome, const fs::path& printed) const;

    /// Where a testlib interactor leaves what a checker is then to judge.
    static fs::path interactor_log(ProgramRunner& runner);

private:
    Strings own_arguments(const std::map<std::string, Strings>& by_name) const;
    Ruling run_validator(ProgramRunner& runner, const ValidatorCall& call, const std::string& file,
                         const CaseSettings& settings, std::string* bounds = nullptr) const;
    Command icpc_command(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;
    JuryReply reply(ProgramRunner& runner, Outcome outcome, const CaseSettings& settings) const;

    Program program_;
    std::string name_;
    Convention convention_;
    Limits limits_;
    bool takes_testlib_options_;
    bool is_in_package_;
    bool may_be_function_;
    ToolInput tool_input_;
    Links links_;
};

/// Moves the input that the checker or interactor has left for the next pass to `input`, and copies the rest of its
/// feedback folder to `feedback`.
void take_next_pass(ProgramRunner& runner, const fs::path& input, const fs::path& feedback);

/// The programs that decide whether an output is right.
struct Jury {
    std::vector<JuryProgram> checkers;
    std::optional<JuryProgram> interactor;
    std::optional<JuryProgram> score_grader = {};

    bool has_testing_tool() const { return interactor && interactor->convention() == Convention::testing_tool; }

    /// Gives an output file to the checkers, or compares it with the answer if there are none.
    Ruling check(ProgramRunner& runner, const CaseFiles& files, const CaseSettings& settings) const;
};

/// What the checker or interactor wrote for the judges in its last run, whole.
std::string judge_message(ProgramRunner& runner);

Jury build_jury(Toolchain& toolchain, const Problem& problem);

}  // namespace judge
