#include "evaluate/jury/advice.h"

namespace judge {

Hint advice_on_check(const JuryReply& reply) {
    const Outcome& outcome = reply.outcome;
    const auto said = [&](const char* phrase) { return contains(outcome.error_output, phrase); };
    const bool has_exited = outcome.ending == Ending::exited;
    if (!has_exited && outcome.ending != Ending::signalled) return {};
    const bool is_icpc = reply.convention == Convention::icpc;
    // The third argument is then a folder, where testlib has the answer.
    const bool has_read_folder = said("Is a directory") || said("EISDIR");
    if ((said("AssertionError") || said(": Assertion ")) && !has_read_folder && reply.convention == Convention::testlib)
        return {"a failed assert counts as its own fault; to reject an output, it has to exit with 1"};
    if (!is_icpc && has_exited &&
        (outcome.code == accepting_status(Convention::icpc) || outcome.code == accepting_status(Convention::icpc) + 1))
        return {"if it is written for ICPC packages, pass --convention icpc", "convention: icpc"};
    if (!is_icpc) return {};
    if (said("AssertionError") && !has_read_folder)
        return {
            "a failed assert counts as its own fault; it has to exit with 43 to reject an output, and with 42 to "
            "accept it"};
    if (!has_read_folder && (said(kPythonCrash) || (has_exited && outcome.code > 3))) return {};
    return {reply.is_interactor
                ? "if it follows testlib's convention, and exits with 0 to accept, pass --convention testlib"
                : "it is called with INPUT ANSWER FOLDER, and the output on stdin; if it takes INPUT OUTPUT ANSWER and "
                  "exits with 0 to accept, pass --convention testlib",
            "convention: testlib"};
}

std::string advice_on_validator(const JuryReply& reply) {
    const char* const ending = reply.name.ends_with(".py") ? "sys.exit(42)" : "exit(42)";
    return fmt::format("if it only asserts, end it with {}{}", ending,
                       reply.is_in_package ? ""
                                           : ", or else pass --convention testlib (in judge.yaml, `convention: "
                                             "testlib`), which holds for a checker too");
}

std::string advice_on_unread_output(const std::string& name) {
    return name +
           " seems to accept without reading the output, which is on its stdin; if it takes INPUT OUTPUT ANSWER, "
           "have it exit with 0 or 1, and pass --convention testlib";
}

}  // namespace judge
