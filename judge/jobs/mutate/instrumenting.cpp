#include "jobs/mutate/instrumenting.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/text.h"
#include "jobs/mutate/runtime_text.h"
#include "source/code.h"

namespace judge {
namespace {

constexpr const char* kDeclarations = "extern signed judge_mutant; signed judge_mark(signed); ";

constexpr const char* kPythonRuntime = R"(judge_is_marked = [False] * {}
def judge_mark(probe, write=__import__('os').write, errors=__import__('os').dup(2)):
    judge_is_marked[probe] = True
    write(errors, b'\1%d\2' % probe)
)";

/// Text to add, by the offset that it goes before.
using Additions = std::map<std::size_t, std::string>;

Additions at_each_place(const Outline& outline, const std::string& declarations) {
    Additions additions;
    for (const std::size_t place : outline.places_to_declare) additions[place] = declarations;
    return additions;
}

std::string with_additions(std::string_view source, const Additions& additions) {
    std::string text;
    std::size_t done = 0;
    for (const auto& [offset, addition] : additions) {
        text.append(source.substr(done, offset - done)).append(addition);
        done = offset;
    }
    return text.append(source.substr(done));
}

std::string probe_in_python(std::size_t probe, std::string_view source, const Statement& statement) {
    const std::size_t line = source.rfind('\n', statement.begin) + 1;
    return fmt::format("judge_is_marked[{0}] or judge_mark({0})\n{1}", probe,
                       source.substr(line, statement.begin - line));
}

/// Neither form needs an end, which a macro might hide, and neither takes an `else` from an outer `if`.
std::string probe_in_c(std::size_t probe, const Statement& statement) {
    return statement.is_in_block ? fmt::format("judge_mark({}); ", probe)
                                 : fmt::format("if (judge_mark({})) {{}} else ", probe);
}

std::size_t count_lines(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

/// What takes the place of the `constexpr` that `rest` follows.
std::string_view in_place_of_constexpr(std::span<const std::string_view> rest) {
    if (rest.empty() || is_one_of(rest.front(), {"{", "->"})) return "";
    const auto sign = std::ranges::find_if(
        rest, [](std::string_view token) { return is_one_of(token, {"(", "=", "{", ";", "operator"}); });
    const auto has = [&](std::string_view word) { return std::find(rest.begin(), sign, word) != sign; };
    const auto end =
        std::find_if(sign, rest.end(), [](std::string_view token) { return token == "{" || token == ";"; });
    const bool is_function =
        sign != end && *sign != "=" && end != rest.end() && (*end == "{" || !is_one_of(end[-1], {")"}));
    if (is_function) return has("inline") ? "" : "inline";
    if (has("static")) return "constexpr";
    return has("const") ? "" : "const";
}

}  // namespace

std::string with_probes(std::string_view source, Syntax syntax, const Outline& outline,
                        const std::vector<const Statement*>& probed) {
    const bool is_python = syntax == Syntax::python;
    Additions additions =
        at_each_place(outline, is_python ? fmt::format(kPythonRuntime, probed.size()) : kDeclarations);
    for (std::size_t probe = 0; probe < probed.size(); ++probe) {
        const Statement& statement = *probed[probe];
        additions[statement.begin] +=
            is_python ? probe_in_python(probe, source, statement) : probe_in_c(probe, statement);
    }
    std::string text = with_additions(source, additions);
    return is_python ? text : with_runtime(std::move(text), probed.size());
}

SwitchedSource with_switches(std::string_view source, const Outline& outline, const std::vector<Mutation>& mutations) {
    Additions additions = at_each_place(outline, kDeclarations);
    std::map<const Statement*, std::string> switches;
    Strings copies;
    for (const Mutation& mutation : mutations) {
        const Statement* statement = outline.around(mutation);
        Mutation within = mutation;
        within.offset -= statement->begin;
        const std::string_view original = source.substr(statement->begin, statement->copy_end - statement->begin);
        copies.push_back(fmt::format("if (judge_mutant == {}) {{ {}", copies.size() + 1, within.applied_to(original)));
        switches[statement] += fmt::format("\n{}\n}} else ", copies.back());
    }
    for (const auto& [statement, choices] : switches) {
        additions[statement->begin] += fmt::format("{{{}{{ ", choices);
        additions[statement->copy_end].insert(0, " }}");
    }
    SwitchedSource switched{with_additions(source, additions), {}};
    for (const std::string& copy : copies) {
        const std::size_t first = count_lines(std::string_view(switched.text).substr(0, switched.text.find(copy))) + 1;
        switched.lines.emplace_back(first, first + count_lines(copy));
    }
    switched.text = with_runtime(std::move(switched.text));
    return switched;
}

std::string with_runtime(std::string source, std::size_t probes) {
    return std::move(source) + fmt::format("\n\n#define JUDGE_PROBES {}\n#define JUDGE_LARGEST_SCREENED {}\n{}", probes,
                                           kLargestScreened.count, kMutantRuntime);
}

std::string without_constexpr(std::string_view source) {
    const Code code(std::string(source), Syntax::c_like);
    std::string text(source);
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "constexpr" || code[i - 1] == "if") continue;
        // The words before it count too, as in `static constexpr`.
        std::size_t first = i;
        while (is_one_of(code[first - 1].text, {"static", "inline", "const", "friend"})) --first;
        std::vector<std::string_view> rest;
        for (std::size_t at = first; at < std::min(i + 200, code.size()); ++at) {
            if (at != i) rest.push_back(code[at].text);
        }
        text.replace(code.offset_of(code[i]), code[i].text.size(), fmt::format("{:<9}", in_place_of_constexpr(rest)));
    }
    return text;
}

}  // namespace judge
