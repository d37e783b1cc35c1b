#include "evaluate/jury/testing_tool.h"

#include <algorithm>
#include <initializer_list>

#include "base/encoding.h"
#include "base/escape.h"
#include "evaluate/jury/advice.h"
#include "sandbox/process/ending.h"
#include "source/source_files.h"
#include "source/source_type.h"

namespace judge {
namespace {

using Phrases = std::initializer_list<std::string_view>;

bool has_any(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return contains(text, phrase); });
}

bool opens_with_any(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.starts_with(phrase); });
}

/// The first name in each of argparse's add_argument() calls.
Strings declared_arguments(std::string_view source) {
    constexpr std::string_view kCall = "add_argument(";
    Strings names;
    for (std::size_t at = source.find(kCall); at != std::string_view::npos; at = source.find(kCall, at + 1)) {
        const std::string_view rest = trim(source.substr(at + kCall.size(), 100));
        if (opens_with_any(rest, {"'", "\""})) names.emplace_back(rest.substr(1, rest.find(rest.front(), 1) - 1));
    }
    return names;
}

/// Its lines, less blank ones and those that only repeat the dialogue, where any word may stand.
Strings remarks_in(std::string_view printed) {
    Strings remarks;
    for (const std::string_view line : split(printed, '\n')) {
        if (!trim(line).empty() && !opens_with_any(to_lower(line), {"<", ">", "read:", "write:"}))
            remarks.emplace_back(trim(line));
    }
    return remarks;
}

std::string as_message(const std::string& remark) {
    return keep_start(printable(remark), 240);
}

bool has_word(const std::string& remark, Phrases words) {
    const std::vector<std::string_view> said = names_and_signs(remark);
    return std::ranges::find_first_of(said, words) != said.end();
}

bool is_rejection(const std::string& remark) {
    const std::string lower = to_lower(remark);
    return has_any(lower, {"wrong answer", "too many", "error:", "exception:"}) || has_word(remark, {"WA"}) ||
           opens_with_any(lower, {"assertionerror", "traceback (most recent"});
}

bool is_praise(const std::string& remark) {
    return opens_with_any(to_lower(remark), {"correct", "accepted", "success", "congrat"});
}

bool raises_doubt(const std::string& remark) {
    const std::string lower = to_lower(remark);
    return has_any(lower, {"wrong", "incorrect", "invalid", "error", "fail", "exceed", "reject", "illegal", "expected",
                           "mismatch", "usage:", "end of file", "timed out", "timeout", "out of bounds", "out of range",
                           "ran out", "n't"}) ||
           has_word(lower, {"not", "cannot", "bad", "eof", "lose", "lost", "sorry", "tle", "rte", "re"});
}

}  // namespace

bool looks_like_testing_tool(const fs::path& source) {
    if (!fs::is_regular_file(source) || !are_in_one_language(source, "tool.py")) return false;
    const std::string text = read_text(source, kLargestSource);
    const bool is_called_so = contains(to_lower(source.stem().native()), "tool");
    const bool exits_as_interactor = contains(text, "42") && contains(text, "43");
    return has_any(text, {"Popen(", "os.exec", "create_subprocess_"}) && (is_called_so || !exits_as_interactor);
}

std::optional<Strings> input_arguments_for(std::string_view source, const std::string& input) {
    const Strings names = declared_arguments(source);
    for (const std::string& name : names) {
        if (name == "-f" || name == "-i" || opens_with_any(name, {"--file", "--input", "--infile"}))
            return Strings{name, input};
    }
    const auto operands = std::ranges::count_if(names, [](const std::string& name) { return !name.starts_with('-'); });
    if (operands > 1 || has_any(source, {"open(sys.argv[1]", "open(argv[1]", "open(args[0]"})) return Strings{input};
    if (has_any(source, {"input()", "sys.stdin", "open(0"})) return Strings();
    return std::nullopt;
}

std::optional<Ruling> rejection_in(std::string_view printed) {
    const Strings remarks = remarks_in(printed);
    const auto found = std::find_if(remarks.rbegin(), remarks.rend(), is_rejection);
    return found == remarks.rend() ? std::nullopt : std::optional(Ruling{Verdict::WA, as_message(*found)});
}

Ruling rule_on_testing_tool(const JuryReply& reply, bool stopped_solution) {
    constexpr std::ptrdiff_t kLastRemarks = 3;
    const Strings remarks = remarks_in(reply.outcome.error_output);
    const std::string last = remarks.empty() ? "" : as_message(remarks.back());
    if (reply.outcome.ending != Ending::exited)
        return {Verdict::JE, reply.name + ' ' + describe_ending(reply.outcome, reply.limits)};
    if (std::optional<Ruling> rejection = rejection_in(reply.outcome.error_output)) {
        if (reply.outcome.code == 0 && is_praise(last))
            return {Verdict::UNCHECKED, fmt::format("{} ends well, but says: {}", reply.name, rejection->message)};
        if (contains(reply.outcome.error_output, kPythonCrash) && !last.starts_with("AssertionError"))
            rejection->hint = "the tool itself crashed: on the solution's output, or on an input that it cannot read";
        return *rejection;
    }
    if (reply.outcome.code != 0) return {Verdict::WA, last.empty() ? "rejected by " + reply.name : last};

    const auto first_looked_at = remarks.rbegin() + std::min(kLastRemarks, std::ssize(remarks));
    if (const auto doubt = std::find_if(remarks.rbegin(), first_looked_at, raises_doubt); doubt != first_looked_at)
        return {Verdict::UNCHECKED, fmt::format("{} exits with 0, but says: {}", reply.name, as_message(*doubt))};
    if (stopped_solution) return {Verdict::UNCHECKED, reply.name + " exits with 0, but has stopped the solution"};
    return {Verdict::AC, last};
}

}  // namespace judge
