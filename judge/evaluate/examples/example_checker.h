#pragma once

#include <memory>
#include <string>

#include "evaluate/tasks/task.h"

namespace judge {

/// What an example that finished gave.
struct ExampleOutput {
    /// It is "raised" for an exception, "ordered" for a text that is known to show no set, and else empty.
    std::string kind;
    std::string text;
    std::string module = {};  ///< This names the module of an exception's class, if that is the solution's own.
};

/// Compares outside the solution's process. Python is started only if some text is not as it is shown, and only once.
class ExampleChecker {
public:
    explicit ExampleChecker(const Examples& examples) : examples_(examples) {}

    Ruling rule_on(const Example& example, const ExampleOutput& given, const CaseRun& run, Evidence& evidence);

private:
    /// Returns AC, a WA without a message, or JE.
    Ruling ask_doctest(const Example& example, const ExampleOutput& given, const CaseRun& run, const Comparison& rules);

    const Examples& examples_;
    std::unique_ptr<SteppedRun> python_;
};

}  // namespace judge
