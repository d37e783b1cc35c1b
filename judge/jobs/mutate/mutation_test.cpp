#include "jobs/mutate/mutation.h"

#include <gmock/gmock.h>

#include "base/text.h"

namespace judge {
namespace {

Strings mutants(std::string_view source, Syntax syntax = Syntax::c_like) {
    Strings all;
    for (const Mutation& mutation : mutations_of(source, syntax)) all.push_back(mutation.applied_to(source));
    return all;
}

TEST(Mutations, ComparisonsConstantsAndStatementsAreChanged) {
    EXPECT_THAT(mutants("if (a <= 1'0U) b++;"),
                testing::ElementsAre("if (a < 1'0U) b++;", "if (a <= 11U) b++;", "if (a <= 9U) b++;",
                                     "if (a <= 1'0U) ;", "if (a <= 1'0U) b--;"));
    EXPECT_EQ(mutations_of("a;\n\nb == c", Syntax::c_like).at(0).line, 3);
}

TEST(Mutations, WhatIsNoLogicIsLeftAlone) {
    EXPECT_THAT(
        mutants("#include <a+b>\n// 1 < 2\nvector<pair<int, char*>> v{\"3 + 4\"}; /* - */ throw f(1); double d = 1.5;"),
        testing::IsEmpty());
    EXPECT_THAT(mutants("'''1\n+''' # 2\nif a and b:\n    c = d\n", Syntax::python),
                testing::ElementsAre(testing::HasSubstr("if a or b"), testing::EndsWith(":\n    pass\n")));
}

}  // namespace
}  // namespace judge
