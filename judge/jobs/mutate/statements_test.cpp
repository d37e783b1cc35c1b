#include "jobs/mutate/statements.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "jobs/mutate/instrumenting.h"
#include "jobs/mutate/mutation.h"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

Strings statements_in(std::string_view source, Outline (*outline_of)(std::string_view) = outline_of_c) {
    Strings all;
    for (const Statement& statement : outline_of(source).statements)
        all.emplace_back(source.substr(statement.begin, statement.end - statement.begin));
    return all;
}

/// What a changed copy of the first statement in a function's body would hold.
std::string copied(const std::string& body) {
    const std::string source = "#define READ(x) int x\nvoid f() { " + body + " }";
    const Statement first = outline_of_c(source).statements.at(0);
    return first.copy_end == 0 ? "" : source.substr(first.begin, first.copy_end - first.begin);
}

TEST(Statements, BranchesAndLoopsHoldTheirBodies) {
    EXPECT_THAT(statements_in("int f() { if (a) b(); else if (c) { d; } do e; while (g); }"),
                ElementsAre("if (a) b(); else if (c) { d; }", "b();", "if (c) { d; }", "d;", "do e; while (g);", "e;"));
    EXPECT_THAT(statements_in("void f() { rep(i, n) rep(j, n) if (a) b; else c; try { d; } catch (...) { e; } }"),
                ElementsAre("rep(i, n) rep(j, n) if (a) b; else c;", "if (a) b; else c;", "b;", "c;",
                            "try { d; } catch (...) { e; }", "d;", "e;"));
}

TEST(Statements, OnlyFunctionsAndLambdasHaveThem) {
    EXPECT_THAT(statements_in("namespace n { int a[]{1, 2}; struct S : B<int> { int x = 1; S() : x{2} { y; } }; }\n"
                              "template <class T> auto f(T t) -> T { return g([&] { z; }); }"),
                ElementsAre("y;", "return g([&] { z; });", "z;"));
}

TEST(Statements, WhatAJumpMayEnterIsLeftOut) {
    EXPECT_THAT(statements_in("void f() { int a[2]; x: b++; while (c) { y: d++; } }"), ElementsAre("b++;", "d++;"));
    EXPECT_THAT(statements_in("void f() { switch (a) { int b[2]; case A::B: c++; } }"),
                ElementsAre(StartsWith("switch"), "c++;"));
}

TEST(Statements, UnmatchedOrEndlessNestingHasNone) {
    EXPECT_THAT(statements_in("#if A\nint f() {\n#else\nint g() {\n#endif\n a; }"), IsEmpty());
    std::string chain;
    for (int i = 0; i < 10'000; ++i) chain += "if (a) b; else ";
    EXPECT_THAT(statements_in("void f() { " + chain + "c; }"), IsEmpty());
}

TEST(Statements, ACopyOfWhatMayDeclareANameGoesToTheEndOfTheBlock) {
    for (const std::string first :
         {"int a = 1;", "auto [a, b] = p;", "T* a = b;", "std::set<int> a;", "READ(a);", "T a(1);"})
        EXPECT_EQ(copied(first + " z++;"), first + " z++;");
    for (const std::string first :
         {"a = 1;", "std::sort(a, b);", "a[1]++;", "rep(i, n) cin >> a[i];", "for (int i;;) {}"})
        EXPECT_EQ(copied(first + " z++;"), first);
    EXPECT_EQ(copied("int a;\n#undef A\n z++;"), "");
}

TEST(Statements, InPythonTheyHoldWhatIsIndentedOrGoesOn) {
    EXPECT_THAT(statements_in("'''a\nb'''\nfrom __future__ import x\n@cache\ndef f():\n  if a:\n    b(\n1)\n  else: c\n"
                              "'''d\n'''.e() \\\n + 1  # (\n",
                              outline_of_python),
                ElementsAre("@cache\ndef f():\n  if a:\n    b(\n1)\n  else: c", "if a:\n    b(\n1)\n  else: c",
                            "b(\n1)", "'''d\n'''.e() \\\n + 1"));
}

TEST(Instrumenting, EachMutantHasLinesOfItsOwn) {
    const std::string source = "void f() { if (a < b)\n c(); }";
    const SwitchedSource switched = with_switches(source, outline_of_c(source), mutations_of(source, Syntax::c_like));
    const std::vector<std::string_view> lines = split(switched.text, '\n');
    EXPECT_THAT(switched.lines, ElementsAre(std::pair(2, 3), std::pair(6, 6)));
    EXPECT_EQ(lines.at(1), "if (judge_mutant == 1) { if (a <= b)");
    EXPECT_EQ(lines.at(5), "if (judge_mutant == 2) { ;");
}

TEST(Instrumenting, ConstexprGivesWayToWhatCanRunLater) {
    EXPECT_EQ(
        without_constexpr("constexpr int f() { if constexpr (a) b; } constexpr T t(1); static constexpr int c = 1;"
                          "constexpr const char* d = e; inline constexpr bool operator==(T) const {}"),
        "inline    int f() { if constexpr (a) b; } const     T t(1); static constexpr int c = 1;"
        "          const char* d = e; inline           bool operator==(T) const {}");
}

}  // namespace
}  // namespace judge
