#include "evaluate/jury/rules.h"

#include <csignal>

#include "base/escape.h"
#include "base/text.h"
#include "evaluate/jury/advice.h"
#include "sandbox/process/ending.h"

namespace judge {
namespace {

constexpr int kIcpcYes = 42;
constexpr int kIcpcNo = 43;
constexpr int kTestlibWrongAnswer = 1;
constexpr int kTestlibFormatError = 2;
constexpr int kTestlibFail = 3;
constexpr int kTestlibDirt = 4;
constexpr int kTestlibPoints = 7;
constexpr int kTestlibEarlyEnd = 8;
constexpr const char* kPoints = "points ";
constexpr const char* kPartialScore = "partially correct";

/// A failed `assert` in Python may say nothing but its name, and then the statement says more.
std::string last_words(std::string_view said) {
    const std::size_t statement = said.rfind("  assert");
    if (last_line(said) != "AssertionError" || statement == std::string_view::npos) return std::string(last_line(said));
    return fmt::format("AssertionError at `{}`", trim(said.substr(statement, said.find('\n', statement) - statement)));
}

/// On one line and of a bounded length, since each of 10^5 cases may keep one.
std::string own_words(const JuryReply& reply) {
    std::string said(trim(trim(reply.feedback).empty() ? reply.outcome.error_output : reply.feedback));
    if (said.starts_with(kPythonCrash)) said = last_words(said);
    return keep_start(printable(replace_all(said.substr(0, 1000), "\n", " | ")), 240);
}

Ruling broken(const JuryReply& reply, const std::string& what) {
    const std::string said = own_words(reply);
    return {Verdict::JE, fmt::format("{} {}{}", reply.name, what, said.empty() ? "" : ": " + said)};
}

/// JE unless it exited by itself and within its limits, and either accepts or had nothing of the machine in its way.
std::optional<Ruling> rule_on_jury_run(const JuryReply& reply) {
    const Outcome& outcome = reply.outcome;
    const bool accepts = outcome.ending == Ending::exited && outcome.code == accepting_status(reply.convention);
    if (!accepts && !outcome.obstacle.empty()) return broken(reply, describe_ending(outcome, reply.limits));
    Outcome as_if_content = outcome;
    if (as_if_content.ending == Ending::exited) as_if_content.code = 0;
    const std::optional<Ruling> fault = rule_on_run(as_if_content, reply.limits, false);
    if (!fault) return std::nullopt;
    Ruling ruling = broken(reply, fault->message);
    if (fault->verdict == Verdict::TLE) ruling.hint = "if it needs longer, set limits: validation_time in problem.yaml";
    return ruling;
}

/// The first line of stderr that opens as testlib's verdicts and Python's crashes do. What follows may quote anything.
std::string_view opening_of_verdict(std::string_view said) {
    for (const std::string_view line : split(said, '\n')) {
        for (const std::string_view opening : {"ok ", "wrong answer ", "wrong output format ", "FAIL ", kPoints,
                                               "unexpected eof ", kPartialScore, kPythonCrash}) {
            if (line.starts_with(opening)) return opening;
        }
    }
    return {};
}

Ruling rejected(const JuryReply& reply) {
    const std::string said = own_words(reply);
    return {Verdict::WA, said.empty() ? "rejected by " + reply.name : said};
}

/// testlib says "points 7.5 ..." or "partially correct (75) ...". The latter is taken as a percentage.
Ruling rule_on_testlib_score(const JuryReply& reply, std::string_view said, std::string_view opening) {
    const std::size_t start = said.starts_with(opening) ? 0 : said.find(fmt::format("\n{}", opening)) + 1;
    const Strings words = split_words(replace_all(said.substr(start + opening.size(), 100), ")", " "));
    const std::optional<double> number =
        words.empty() ? std::nullopt : parse_number(replace_all(words.front(), "(", ""));
    Ruling ruling{Verdict::WA, own_words(reply)};
    if (!number || *number < 0 || (opening != kPartialScore && opening != kPoints)) {
        ruling.hint = "the checker gave points rather than a verdict, and did not say how many";
    } else if (opening == kPoints && !reply.gives_percent) {
        ruling.credit.points = number;
    } else {
        ruling.credit.share = *number / 100;
        if (*number >= 100) ruling.verdict = Verdict::AC;
    }
    return ruling;
}

Ruling rule_on_testlib_check(const JuryReply& reply) {
    const int status = reply.outcome.code;
    const std::string said = reply.outcome.error_start + reply.outcome.error_output;
    const std::string_view opening = opening_of_verdict(said);
    // A partial score exits with the score, which may be any of the other statuses, 0 too.
    if (opening == kPartialScore || status == kTestlibPoints) return rule_on_testlib_score(reply, said, opening);
    if (status == 0) return {Verdict::AC, own_words(reply)};
    if (status == kTestlibWrongAnswer || status == kTestlibFormatError || status == kTestlibDirt ||
        status == kTestlibEarlyEnd) {
        // An uncaught Python exception exits with 1 too.
        return opening == kPythonCrash ? broken(reply, "crashed") : rejected(reply);
    }
    if (status == kTestlibFail) return broken(reply, "found fault with the input or the answer");
    return broken(reply, fmt::format("exited with status {}, which testlib does not define", status));
}

/// CMS reads the first line of stdout, and no more.
Ruling rule_on_score(JuryReply reply, std::string_view printed) {
    if (reply.outcome.code != 0) return broken(reply, describe_ending(reply.outcome, reply.limits));
    const std::optional<double> score = parse_number(trim(printed.substr(0, printed.find('\n'))));
    if (!score) return broken(reply, "printed no score in its first line");
    std::string& said = reply.outcome.error_output;
    // With these words, the testlib of tps says what the original does with FAIL.
    if (said.starts_with("Judge Failure")) return broken(reply, "found fault with the problem");
    for (const auto& [key, words] : {std::pair("translate:success", "Output is correct"),
                                     {"translate:partial", "Output is partially correct"},
                                     {"translate:wrong", "Output isn't correct"}})
        said = replace_all(said, key, words);
    const std::string hint = *score > 1 ? reply.name + " gives more than 1, which is a test's whole score" : "";
    if (*score >= 1) return {Verdict::AC, own_words(reply), hint, {.share = score}};
    const std::string words = own_words(reply);
    return {
        Verdict::WA, fmt::format("scores {} of 1{}{}", *score, words.empty() ? "" : ": ", words), "", {.share = score}};
}

/// To CPH, a checker that stumbles over an output has rejected it.
Ruling rule_on_cph_check(JuryReply reply, std::string_view printed) {
    reply.feedback = std::string(printed).append(last_line(reply.outcome.error_output));
    return reply.outcome.code == 0 ? Ruling{Verdict::AC, own_words(reply)} : rejected(reply);
}

Ruling rule_on_function(JuryReply reply) {
    reply.convention = Convention::icpc;
    if (const std::optional<Ruling> fault = rule_on_jury_run(reply)) return *fault;
    if (reply.outcome.code == kIcpcYes) return {};
    return reply.outcome.code == kIcpcNo ? rejected(reply) : broken(reply, "cannot judge");
}

Ruling rule_by_convention(const JuryReply& reply, std::string_view printed) {
    if (const std::optional<Ruling> fault = rule_on_jury_run(reply)) return *fault;
    if (reply.convention == Convention::testlib) return rule_on_testlib_check(reply);
    if (reply.convention == Convention::cms) return rule_on_score(reply, printed);
    if (reply.convention == Convention::cph) return rule_on_cph_check(reply, printed);
    const int status = reply.outcome.code;
    if (status == kIcpcYes) return {Verdict::AC, own_words(reply), "", reply.credit, reply.has_next_pass};
    if (status == kIcpcNo && reply.has_next_pass)
        return broken(reply, "rejects the output, and yet writes nextpass.in");
    if (status == kIcpcNo) return {Verdict::WA, rejected(reply).message, "", reply.credit};
    return broken(reply, fmt::format("exited with status {}, not 42 (accept) or 43 (reject)", status));
}

}  // namespace

int accepting_status(Convention convention) {
    return convention == Convention::icpc ? kIcpcYes : 0;
}

bool may_accept(Convention convention, int status) {
    return status == accepting_status(convention) ||
           (convention != Convention::icpc && (status == kTestlibPoints || status > kTestlibEarlyEnd));
}

Ruling rule_on_check(const JuryReply& reply, std::string_view printed) {
    if (reply.is_function) return rule_on_function(reply);
    Ruling ruling = rule_by_convention(reply, printed);
    if (ruling.verdict != Verdict::JE || !ruling.hint.empty()) return ruling;
    Hint advice = advice_on_check(reply);
    ruling.hint = std::move(advice.text);
    ruling.setting = std::move(advice.setting);
    return ruling;
}

Ruling rule_on_validation(const JuryReply& reply) {
    const bool failed_assertion = reply.outcome.ending == Ending::signalled && reply.outcome.code == SIGABRT;
    const std::optional<Ruling> fault = rule_on_jury_run(reply);
    if (fault && !failed_assertion) return *fault;  // assert() is a common way to refuse.
    // One that only reads with testlib ends as a package's must.
    if (!failed_assertion && reply.outcome.code == kIcpcYes) return {};
    if (!failed_assertion && reply.outcome.code == accepting_status(reply.convention))
        return {.hint = reply.name + " exits with 0 for a valid input, where a judge of ICPC packages wants 42"};

    const std::string said =
        last_words(trim(reply.outcome.error_output).empty() ? reply.feedback : reply.outcome.error_output);
    if (!said.empty() && reply.outcome.code != 0) return {Verdict::WA, keep_start(printable(said), 240)};
    return {Verdict::WA, fmt::format("it {}, and valid is {}{}", describe_ending(reply.outcome, reply.limits),
                                     accepting_status(reply.convention),
                                     reply.outcome.succeeded() ? "; " + advice_on_validator(reply) : "")};
}

Ruling rule_on_checktestdata(const JuryReply& reply) {
    if (const std::optional<Ruling> fault = rule_on_jury_run(reply)) return *fault;
    // The original exits with 0 or 1, and pyctd as a package's validator does.
    const int status = reply.outcome.code;
    if (status == 0 || status == kIcpcYes) return {};
    if ((status != 1 && status != kIcpcNo) || contains(reply.outcome.error_output, kPythonCrash))
        return broken(reply, "is no script that checktestdata can run");
    JuryReply both = reply;
    both.feedback = reply.outcome.error_output + reply.feedback;
    return rejected(both);
}

Grade rule_on_grading(const JuryReply& reply, std::string_view printed) {
    const auto fault = [](const Ruling& ruling) { return Grade{Verdict::JE, 0, ruling.message}; };
    if (!reply.outcome.succeeded()) return fault(broken(reply, describe_ending(reply.outcome, reply.limits)));
    const Strings words = split_words(printed);
    const std::optional<Verdict> verdict = words.size() == 2 ? verdict_named(words[0]) : std::nullopt;
    const std::optional<double> score = words.size() == 2 ? parse_number(words[1]) : std::nullopt;
    if (verdict && score && verdict != Verdict::JE && verdict != Verdict::CE && verdict != Verdict::UNCHECKED)
        return {*verdict, *score};
    return fault(broken(reply, fmt::format("printed \"{}\", and not a verdict with a score, such as AC 30",
                                           keep_start(printable(trim(printed)), 60))));
}

}  // namespace judge
