#include "evaluate/jury_rules.h"

#include <csignal>

#include "base/escape.h"
#include "base/text.h"
#include "process/ending.h"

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

/// On one line and of a bounded length, since each of 10^5 cases may keep one.
std::string own_words(const JuryReply& reply) {
    const std::string_view said = trim(trim(reply.feedback).empty() ? reply.outcome.error_output : reply.feedback);
    return keep_start(printable(replace_all(said.substr(0, 1000), "\n", " | ")), 240);
}

Ruling broken(const JuryReply& reply, const std::string& what) {
    const std::string said = own_words(reply);
    return {Verdict::JE, fmt::format("{} {}{}", reply.name, what, said.empty() ? "" : ": " + said)};
}

/// JE unless it exited by itself and within its limits.
std::optional<Ruling> rule_on_jury_run(const JuryReply& reply) {
    Outcome as_if_content = reply.outcome;
    if (as_if_content.ending == Ending::exited) as_if_content.code = 0;
    const std::optional<Ruling> fault = rule_on_run(as_if_content, reply.limits, false);
    if (!fault) return std::nullopt;
    Ruling ruling = broken(reply, fault->message);
    if (fault->verdict == Verdict::TLE) ruling.hint = "if it needs longer, set limits: validation_time in problem.yaml";
    return ruling;
}

Ruling rule_on_testlib_check(const JuryReply& reply) {
    const int status = reply.outcome.code;
    const std::string said = own_words(reply);
    // A partial score exits with the score, which may be any of the other statuses, 0 too.
    if (contains(reply.outcome.error_output, "partially correct") || status == kTestlibPoints) {
        return {Verdict::WA, said, "the checker gave points rather than a verdict, and scores are not supported"};
    }
    if (status == 0) return {Verdict::AC, said};
    if (status == kTestlibWrongAnswer || status == kTestlibFormatError || status == kTestlibDirt ||
        status == kTestlibEarlyEnd) {
        // An uncaught Python exception exits with 1 too.
        if (contains(reply.outcome.error_output, "Traceback (most recent call last)")) return broken(reply, "crashed");
        return {Verdict::WA, said.empty() ? "rejected by " + reply.name : said};
    }
    if (status == kTestlibFail) return broken(reply, "found fault with the input or the answer");
    return broken(reply, fmt::format("exited with status {}, which testlib does not define", status));
}

}  // namespace

int accepting_status(Convention convention) {
    return convention == Convention::icpc ? kIcpcYes : 0;
}

Ruling rule_on_check(const JuryReply& reply) {
    if (const std::optional<Ruling> fault = rule_on_jury_run(reply)) return *fault;
    if (reply.convention == Convention::testlib) return rule_on_testlib_check(reply);
    const int status = reply.outcome.code;
    const std::string said = own_words(reply);
    if (status == kIcpcYes) return {Verdict::AC, said};
    if (status == kIcpcNo) return {Verdict::WA, said.empty() ? "rejected by " + reply.name : said};
    Ruling ruling = broken(reply, fmt::format("exited with status {}, not 42 (accept) or 43 (reject)", status));
    if (status <= kTestlibFail) ruling.hint = "if it follows testlib's convention, pass --convention testlib";
    return ruling;
}

Ruling rule_on_score(const JuryReply& reply, std::string_view printed) {
    if (const std::optional<Ruling> fault = rule_on_jury_run(reply)) return *fault;
    if (reply.outcome.code != 0) return broken(reply, describe_ending(reply.outcome, reply.limits));
    const std::optional<double> score = parse_number(trim(printed));
    if (!score || *score < 0 || *score > 1) return broken(reply, "printed no score from 0 to 1");
    if (*score == 1) return {Verdict::AC, own_words(reply)};
    return {Verdict::WA, fmt::format("scores {} of 1: {}", *score, own_words(reply))};
}

Ruling rule_on_validation(const JuryReply& reply) {
    const bool failed_assertion = reply.outcome.ending == Ending::signalled && reply.outcome.code == SIGABRT;
    const std::optional<Ruling> fault = rule_on_jury_run(reply);
    if (fault && !failed_assertion) return *fault;  // assert() is a common way to refuse.
    if (!failed_assertion && reply.outcome.code == accepting_status(reply.convention)) return {};

    const std::string_view said =
        last_line(trim(reply.outcome.error_output).empty() ? reply.feedback : reply.outcome.error_output);
    if (!said.empty() && reply.outcome.code != 0) return {Verdict::WA, keep_start(printable(said), 240)};
    return {Verdict::WA, fmt::format("it {}, and valid is {}", describe_ending(reply.outcome, reply.limits),
                                     accepting_status(reply.convention))};
}

}  // namespace judge
