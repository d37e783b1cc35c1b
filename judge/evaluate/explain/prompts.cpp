#include "evaluate/explain/prompts.h"

#include <algorithm>

#include "base/escape.h"
#include "evaluate/tasks/task.h"

namespace judge {
namespace {

/// Only Python knows what a prompt comes to, so it is left out there. The first one is reported as the run ends.
constexpr const char* kSilentInput = R"(import atexit, builtins, os, runpy, sys
prompts, read = [], builtins.input
def silent(prompt=''):
    if not prompts and str(prompt):
        prompts.append(str(prompt))
    return read()
builtins.input = silent
atexit.register(lambda: os.write(2, b'\0' + ''.join(prompts)[:200].encode(errors='replace')))
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name='__main__'))";

bool gives_input_a_prompt(const Code& code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (has_at(code.tokens(), at, {"input", "("}) && code[at + 2] != ")") return true;
        if (contains(code[at].text, "input(") &&
            std::ranges::any_of(code_inside(code[at], code.syntax()), gives_input_a_prompt))
            return true;
    }
    return false;
}

/// Whether the next statement reads the input, or the one after it if this only declares or flushes.
bool reads_next(const Code& code, std::size_t at) {
    for (int ends = 0; at < code.size() && ends < 3; ++at) {
        const std::string_view word = code[at].text;
        if (is_one_of(word, {"cin", "scanf", "scanf_s", "fgets", "getline", "readLine", "ReadLine"})) return ends > 0;
        if (code[at - 1] == "." && word.starts_with("next")) return ends > 0;
        if (ends > 0 && (code[at].is_literal() || is_one_of(word, {"cout", "printf", "out", "}"}))) return false;
        if (word == ";") ++ends;
    }
    return false;
}

/// Finds the plain texts that are printed just before a read, longest first. A prompt has words and ends in a colon, a
/// question mark or a `>`, and is written nowhere else in the program.
Strings printed_prompts(const std::vector<Code>& files) {
    Strings prompts;
    std::string other_literals;
    for (const Code& code : files) {
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (!code[at].is_literal()) continue;
            const std::string text = replace_all(code[at].inside(), "\\n", "\n");
            const bool is_printed =
                has_at(code.tokens(), at - 2, {"cout", "<<"}) ||
                is_one_of(code[at - 2].text, {"printf", "puts", "print", "println", "Write", "WriteLine"});
            const std::string_view words = trim(text);
            const bool asks = std::ranges::any_of(words, is_letter) && contains(":?>", words.substr(words.size() - 1));
            const bool is_all = code[at + 1] != "<<" || is_one_of(code[at + 2].text, {"endl", "flush", "std"});
            if (is_printed && asks && is_all && reads_next(code, at)) {
                prompts.push_back(text);
            } else {
                other_literals += text + '\0';
            }
        }
    }
    std::erase_if(prompts, [&](const std::string& prompt) { return contains(other_literals, prompt); });
    std::ranges::sort(prompts, std::greater(), &std::string::size);
    return prompts;
}

}  // namespace

Prompts prompts_of(const Program& solution) {
    const std::vector<Code> code = solution.code();
    if (solution.syntax != Syntax::python) return {.printed = printed_prompts(code)};
    return {.are_given_to_input = std::ranges::any_of(code, gives_input_a_prompt)};
}

std::optional<Ruling> blame_prompt(const CaseRun& run) {
    constexpr Bytes kLargestOutput = mebibytes(16);
    if (!run.prepared.problem->task.has_outputs() || !run.files.named.empty()) return std::nullopt;
    const auto& [are_given_to_input, printed] = run.prompts.get();
    const std::string script = run.command.servable.is_python() ? run.command.servable.argument : "";
    if (script.empty() ? printed.empty() : !are_given_to_input) return std::nullopt;

    CaseRun again{run.prepared, run.solution, run.test,
                  run.worker,   run.observer, {open_to_read(run.input.path), run.input.path},
                  run.command,  run.limits,   run.stop_limits,
                  run.files,    run.prompts};
    again.command.copied = {};
    again.command.servable = {};
    Strings& arguments = again.command.arguments;
    if (!script.empty()) arguments.insert(std::ranges::find(arguments, script), {"-c", kSilentInput});
    fill_working_folder(again);
    std::string output;
    const Outcome outcome = run.worker.runner().run(
        Role::solution, again.command, run.limits, again.input.descriptor.get(),
        [&](std::string_view bytes) { output += output.size() > kLargestOutput.count ? "" : bytes; });
    if (!outcome.succeeded() || output.size() > kLargestOutput.count) return std::nullopt;

    std::string prompt;
    if (const std::size_t mark = outcome.error_output.rfind('\0'); !script.empty() && mark != std::string::npos)
        prompt = outcome.error_output.substr(mark + 1);
    for (const std::string& text : printed) {
        if (prompt.empty() && contains(output, text)) prompt = text;
        output = replace_all(replace_all(output, text + '\n', ""), text, "");
    }
    if (prompt.empty()) return std::nullopt;
    const fs::path file = run.worker.private_folder() / "output-without-prompts";
    write_file(file, output);
    if (Evidence unused; rule_on_output_file(again, file, unused).verdict != Verdict::AC) return std::nullopt;
    const std::string text = '"' + printable(prompt) + '"';
    return Ruling{Verdict::WA, std::string(kOnlyPrompt) + (script.empty() ? text : "input(" + text + ')'),
                  script.empty() ? "a prompt is part of the output, which is right without it; leave it out"
                                 : "input() prints its prompt, and the output is right without it; call input() with "
                                   "no argument"};
}

}  // namespace judge
