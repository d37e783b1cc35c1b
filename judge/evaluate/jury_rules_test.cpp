#include "evaluate/jury_rules.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

JuryReply replied(Convention convention, int status, const std::string& said = "") {
    JuryReply reply{"it", convention, {}, {}};
    reply.outcome.ending = Ending::exited;
    reply.outcome.code = status;
    reply.outcome.error_output = said;
    return reply;
}

TEST(JuryRules, OnlyOneStatusAcceptsInEachConvention) {
    for (int status = 0; status < 256; ++status) {
        const auto verdict = [&](Convention convention) { return rule_on_check(replied(convention, status)).verdict; };
        EXPECT_EQ(verdict(Convention::icpc) == Verdict::AC, status == 42);
        EXPECT_EQ(verdict(Convention::icpc) == Verdict::WA, status == 43);
        EXPECT_EQ(verdict(Convention::testlib) == Verdict::AC, status == 0);
    }
    JuryReply killed = replied(Convention::icpc, 42);
    killed.outcome.ending = Ending::signalled;
    EXPECT_EQ(rule_on_check(killed).verdict, Verdict::JE);
}

}  // namespace
}  // namespace judge
