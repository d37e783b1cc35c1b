#pragma once

#include <map>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/paths.h"
#include "source/language.h"
#include "testing/child.h"
#include "testing/test_folder.h"

namespace judge {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Runs the real executable in a folder of its own, with a cache and settings of its own.
class EndToEnd : public testing::Test, public TestFolder {
protected:
    Invocation invocation(const Strings& arguments) const;
    Ran judge(const Strings& arguments) const { return Child(invocation(arguments)).wait(); }

    /// Runs `judge test`, checks that the exit status goes with the verdicts, and returns them, as in "AC WA".
    std::string verdicts(const Strings& arguments);
    /// The same for a program and one case.
    std::string verdict_on(const std::string& program, const std::string& input, const std::string& answer,
                           const Strings& options = {});
    /// Runs a command that must end with exit status 2, and returns its message.
    std::string refusal(const Strings& arguments) const;

    /// What `judge verify` prints, which must end with this status.
    std::string verified(int status, const Strings& arguments = {}) const;

    /// A kit with the problem "sum": a sample, three generated cases, a validator, a reference and a wrong variant.
    void write_sum_kit() const;

    /// Copies the executable and its launcher into a folder of the test's, laid out as in a build tree.
    void use_copy_of_harness(const std::string& folder);

    /// The one that is built with the tests, unless JUDGE_UNDER_TEST names an installed one.
    fs::path executable_ =
        from_environment("JUDGE_UNDER_TEST").empty() ? JUDGE_EXECUTABLE : from_environment("JUDGE_UNDER_TEST");
    std::map<std::string, std::string> environment_;
    bool as_nobody_ = false;
    Ran last_{};             ///< What the last call of verdicts() ran.
    nlohmann::json report_;  ///< The report of that run.
};

inline const std::string kSum = script("read a b; echo $((a + b))");
inline const std::string kEcho = script("exec cat");
inline const FileTexts kSumCase{{"cases/1.in", "1 2\n"}, {"cases/1.out", "3\n"}};

/// A program that does as the first word of its input says; see misbehaving.cpp.
inline const std::string kMisbehaving = JUDGE_MISBEHAVING;

}  // namespace judge
