#pragma once

#include <optional>
#include <string>
#include <vector>

#include "evaluate/job_context.h"
#include "evaluate/verdict_rules.h"
#include "model/problem.h"

namespace judge {

/// The files of one case, clean, as a checker or interactor gets them.
struct CaseFiles {
    std::string input;
    std::string answer;
    std::string output = {};
};

/// A checker, interactor or validator that has been built. It may read all files, and write only in its scratch
/// folder, which is also its feedback folder.
class JuryProgram {
public:
    /// `role` is for messages. An Error if it does not compile.
    JuryProgram(Toolchain& toolchain, const Problem& problem, const JuryFile& source, std::string_view role);

    const std::string& name() const { return name_; }
    Convention convention() const { return convention_; }
    const Limits& limits() const { return limits_; }

    Ruling check(Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const;
    Ruling validate(Sandbox& sandbox, const std::string& input, const CaseSettings& settings) const;

    /// How to start it as an interactor, and what it made of the dialogue.
    Command interactor_command(const Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const;
    Ruling rule_on_interactor(const Sandbox& sandbox, const Outcome& outcome) const;
    /// Its ruling as an interactor on a solution that says all of `files.output` without listening.
    Ruling hear(Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const;
    /// Where a testlib interactor leaves what a checker is then to judge.
    static fs::path interactor_log(const Sandbox& sandbox);

private:
    Command icpc_command(const Sandbox& sandbox, const CaseFiles& files, const CaseSettings& settings) const;
    JuryReply reply(const Sandbox& sandbox, Outcome outcome) const;

    Program program_;
    std::string name_;
    Convention convention_;
    Limits limits_;
};

/// The programs that decide whether an output is right.
struct Jury {
    std::vector<JuryProgram> checkers;
    std::optional<JuryProgram> interactor;
};

Jury build_jury(Toolchain& toolchain, const Problem& problem);

/// How one of the problem's own programs is built: with kit.h, and with a testlib.h that the problem brings along.
BuildRequest jury_request(const Problem& problem, const fs::path& source);

/// How a solution to the problem is built.
BuildRequest solution_request(const Problem& problem, const fs::path& source);

/// testlib's if the source, or any in the folder, calls one of its `register` functions.
Convention convention_of(const fs::path& source);

}  // namespace judge
