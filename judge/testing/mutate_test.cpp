#include <gmock/gmock.h>

#include "base/text.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class Mutating : public EndToEnd {
protected:
    /// The corpus has only sums with 0, and `pair` makes others.
    std::string mutated(int status, const std::string& file, const std::string& reference) {
        write_sum_kit();
        fs::remove(at("solution/sum.sh"));
        fs::remove_all(at("testcases/sum/generators"));
        write(
            {{"solution/" + file, reference},
             {"testcases/sum/problem.yaml", "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 0.5}\n"},
             {"testcases/sum/data/sample/1.in", "4 0\n"},
             {"pair", script("echo $(($1 % 7)) $(($1 % 3))")}});
        const Ran ran = judge({"mutate", "sum", "--generator", "pair", "--save"});
        EXPECT_EQ(ran.status, status) << ran.text();
        return ran.text();
    }
};

TEST_F(Mutating, ItFindsAHoleAndTheSavedCaseClosesIt) {
    const std::string reference = R"(#include <stdio.h>
int main() {
    unsigned a, b;
    if (scanf("%u %u", &a, &b) < 2) return 1;
    printf("%u", a + b);
}
)";
    EXPECT_THAT(mutated(1, "sum.c", reference),
                AllOf(HasSubstr("reaches these lines of solution/sum.c:\n  line 4    return 1;\n\n"),
                      HasSubstr("  line 4    if (scanf(\"%u %u\", &a, &b) < 2) return 1;\n"
                                "                                         2 -> 1\n"),
                      HasSubstr("HOLE  solution/sum.c:5\n"), HasSubstr("+ -> -   WA"),
                      HasSubstr("3 caught, 2 unreached, 1 with no difference"), HasSubstr("1 hole")));
    EXPECT_THAT(judge({"mutate", "sum"}).out, HasSubstr("0 holes"));
    EXPECT_EQ(read("solution/sum.c"), reference);
}

TEST_F(Mutating, MacrosConstantsAndMutantsThatDoNotCompileSpoilNoOthers) {
    const std::string text = mutated(1, "sum.cpp", R"(#include <iostream>
#define int long long
#define READ(x) int x; std::cin >> x
constexpr int add(int a, int b) { return a + b; }
signed main() {
    READ(a);
    READ(b);
    const auto print = [](int n) { std::cout << n; };
    if (b == 2)
        print(add(b, a));
    else
        print(add(a, b));
})");
    EXPECT_THAT(text,
                AllOf(HasSubstr("HOLE  solution/sum.cpp:4\n"), HasSubstr("HOLE  solution/sum.cpp:10\n"),
                      HasSubstr("(2 more did not compile)"), Not(HasSubstr("probes")), Not(HasSubstr("unreached"))));
}

TEST_F(Mutating, WhatMustStayAConstantIsCompiledAlone) {
    const std::string text = mutated(1, "sum.cpp", R"(#include <cstdio>
constexpr int none() { return 0; }
template <int N> int add(int a, int b) { return a + (b >> N); }
int main() {
    int a, b;
    if (!scanf("%d %d", &a, &b)) return 0;
    printf("%d", add<none()>(a, b));
})");
    EXPECT_THAT(text, AllOf(HasSubstr("HOLE  solution/sum.cpp:2\n"), HasSubstr("1 unreached")));
}

TEST_F(Mutating, AReferenceThatProbesDisturbIsStillTested) {
    const std::string text = mutated(1, "sum.c", R"(#include <stdio.h>
#define otherwise else
int main() {
    int a, b;
    if (scanf("%d %d", &a, &b) < 2) puts("?");
    otherwise printf("%d", a + b);
})");
    EXPECT_THAT(text, AllOf(HasSubstr("+ -> -   WA"), HasSubstr("does not work with probes")));
}

TEST_F(Mutating, ALoneCarriageReturnEndsAComment) {
    EXPECT_THAT(mutated(1, "sum.py", "# Adds.\ra, b = map(int, input().split())\rprint(a + b)\r"),
                HasSubstr("HOLE  solution/sum.py:3\n"));
}

TEST_F(Mutating, PythonHasUnreachedLinesToo) {
    const std::string text = mutated(1, "sum.py", R"("""Adds."""
a, b = map(int, input().split())
if a is None:
    exit(1)
print(a + b)
)");
    EXPECT_THAT(text, AllOf(HasSubstr("reaches these lines of solution/sum.py:\n  line 4    exit(1)\n\n"),
                            HasSubstr("HOLE  solution/sum.py:5\n"), HasSubstr("1 caught, 3 unreached")));
}

}  // namespace
}  // namespace judge
