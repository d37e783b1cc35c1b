#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/error.h"
#include "model/expectation.h"
#include "model/recipe.h"

namespace judge {

/// How a checker, interactor or validator is called, and what its exit status means.
enum class Convention {
    icpc,
    testlib,
    cms,
    testing_tool,  ///< For an interactor only: it starts the solution itself.
    cph,
};

/// Those that the user can choose, in the same order.
inline const Strings kConventionNames{"icpc", "testlib", "cms", "testing-tool"};

/// A checker, interactor or validator that is not built yet.
struct JuryFile {
    fs::path path;
    std::optional<Convention> convention = {};  ///< Left out, the source tells.
};

/// A solution that must end in a known way.
struct Variant {
    std::string name;  ///< As in "wrong_answer/ace_as_eleven.cpp".
    fs::path source;
    std::vector<Expectation> expectations;
    std::string language = {};  ///< This is set if the package names the language.
    std::string entry = {};     ///< This is set if the package names the file or class to start.

    /// What the checker must say to it.
    Strings messages() const {
        Strings all;
        for (const Expectation& demand : expectations) {
            if (!demand.message.empty()) all.push_back(demand.message);
        }
        return all;
    }

    /// Whether it must not end like this on that case. It never may with JE.
    bool is_forbidden(const std::string& case_name, Verdict verdict) const {
        return verdict != Verdict::UNCHECKED && std::ranges::any_of(expectations, [&](const Expectation& demand) {
                   return demand.applies_to(case_name) && !is_among(verdict, demand.permitted);
               });
    }
};

constexpr const char* kFormatFile = "input.format";
constexpr std::array kStatementFiles{"statement.md", "statement.txt", "statement.html", "statement.tex"};

struct Programs {
    std::vector<JuryFile> checkers;      ///< All must accept. With none, outputs are compared with answers.
    std::optional<JuryFile> interactor;  ///< It may be a manager. An interactive problem may come without it.
    /// What a testing tool prints only when it accepts. If it is empty, the exit status is trusted.
    std::optional<std::string> tool_accepts;
    std::vector<JuryFile> validators;
    Links validator_files;  ///< The input validators find these in their working folder.
    std::vector<JuryFile> answer_validators;
    fs::path format;          ///< The problem's input.format, which is among the validators too. May be empty.
    fs::path statement;       ///< A file to read the rules of the input from. May be empty.
    fs::path score_grader;    ///< Works out the scores of the groups that ask for it. Empty if there is none.
    fs::path reference;       ///< Empty if there is none.
    GeneratorCall generator;  ///< For searches, with the arguments that follow the seed. May be empty.
    std::optional<Convention> convention;  ///< For those that flags name.
    std::vector<Variant> variants;
    fs::path included;  ///< A folder with files for each language, to be built into solutions.
    /// At most one for each language. A solution is then a function, built with that file and what lies beside it.
    std::vector<fs::path> graders;
    std::string task_name;      ///< They may expect the solution under it. If it is empty, the problem's name counts.
    std::string solution_name;  ///< The module or header under which they expect the solution, if the user has said.
    bool graders_are_optional = false;     ///< A whole program is taken too.
    std::vector<fs::path> header_folders;  ///< For the problem's own programs.

    /// The programs that are no solutions: the graders, the generator and the jury. Some paths may be empty.
    std::vector<fs::path> all_but_solutions() const {
        std::vector<fs::path> paths = graders + std::vector{generator.generator, interactor.value_or(JuryFile()).path};
        for (const JuryFile& program : checkers + validators) paths.push_back(program.path);
        return paths;
    }

    /// Takes the input.format in that folder, unless there is none or it has one already.
    void look_for_format(const fs::path& folder) {
        if (std::error_code unreadable; !format.empty() || !fs::exists(folder / kFormatFile, unreadable)) return;
        format = folder / kFormatFile;
        if (std::ranges::count(validators, format, &JuryFile::path) == 0) validators.push_back({format});
    }

    /// The same for statement.md and the like.
    void look_for_statement(const fs::path& folder) {
        for (const char* name : kStatementFiles) {
            if (std::error_code unreadable; statement.empty() && fs::is_regular_file(folder / name, unreadable))
                statement = folder / name;
        }
    }
};

}  // namespace judge
