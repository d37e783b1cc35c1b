#include "evaluate/jury/testing_tool.h"

#include <algorithm>

#include "base/escape.h"
#include "sandbox/process/ending.h"
#include "source/source_type.h"

namespace judge {

bool looks_like_testing_tool(const fs::path& source) {
    if (!fs::is_regular_file(source) || source_type_of(source).syntax != Syntax::python) return false;
    const Code code = Code::read(source);
    const bool starts_program = std::ranges::any_of(code.names(), [](std::string_view name) {
        return name == "Popen" || name.starts_with("execv") || name.starts_with("execl") ||
               name.starts_with("create_subprocess_");
    });
    const bool is_called_so = contains(to_lower(source.stem().native()), "tool");
    const bool exits_as_interactor = code.has({"42"}) && code.has({"43"});
    return starts_program && (is_called_so || !exits_as_interactor);
}

Strings ToolInput::arguments_for(const std::string& input) const {
    if (way == option) return {option_name, input};
    return way == operand ? Strings{input} : Strings();
}

ToolInput input_of_tool(const std::vector<Code>& files) {
    int operands = 0;
    bool reads_own_stdin = false;
    for (const Code& code : files) {
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (code[at] != "add_argument" || !code[at + 2].is_literal()) continue;
            const std::string_view name = code[at + 2].inside();
            if (name == "-f" || name == "-i" || name.starts_with("--file") || name.starts_with("--input") ||
                name.starts_with("--infile"))
                return {ToolInput::option, std::string(name)};
            if (!name.starts_with('-')) ++operands;
        }
        // `stdin` alone shows nothing, since every tool writes to the solution's stdin.
        reads_own_stdin = reads_own_stdin || code.has({"input", "("}) || code.has({"sys", ".", "stdin"}) ||
                          code.has({"open", "(", "0"});
    }
    const bool opens_first_argument = any_has(files, {"open", "(", "sys", ".", "argv", "[", "1", "]"}) ||
                                      any_has(files, {"open", "(", "argv", "[", "1", "]"}) ||
                                      any_has(files, {"open", "(", "args", "[", "0", "]"});
    if (operands > 1 || opens_first_argument) return {ToolInput::operand};
    return {reads_own_stdin ? ToolInput::standard_input : ToolInput::unknown};
}

std::string last_words_of(const Outcome& tool) {
    return keep_start(printable(last_line(tool.error_output)), 240);
}

Ruling rule_on_testing_tool(const JuryReply& reply, std::optional<bool> has_accepted) {
    const Outcome& outcome = reply.outcome;
    if (outcome.ending != Ending::exited)
        return {Verdict::JE, reply.name + ' ' + describe_ending(outcome, reply.limits)};
    const std::string last = last_words_of(outcome);
    const std::string says = last.empty() ? "says nothing" : "says: " + last;
    if (outcome.code != 0) {
        const bool has_crashed = contains(outcome.error_output, kPythonCrash) && !last.starts_with("AssertionError");
        return {
            Verdict::WA, last.empty() ? "rejected by " + reply.name : last,
            has_crashed ? "the tool itself crashed: on the solution's output, or on an input that it cannot read" : ""};
    }
    if (!has_accepted) {
        return {.verdict = Verdict::UNCHECKED,
                .message = fmt::format("{} exits with 0, and {}", reply.name, says),
                .hint = kAdviceOnToolAccepts,
                .setting = kToolAcceptsSetting};
    }
    if (*has_accepted) return {Verdict::AC, last};
    return {Verdict::WA, fmt::format("{} does not print the text that accepts; it {}", reply.name, says)};
}

}  // namespace judge
