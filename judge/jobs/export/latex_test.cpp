#include "jobs/export/latex.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.h"

namespace judge {
namespace {

std::string body_of(std::string_view markdown) {
    return latex_from_markdown(markdown, "T").substr(std::string_view("\\problemname{T}\n\n").size());
}

TEST(Latex, TextIsEscapedAndFormulasAndCodeAreNot) {
    EXPECT_EQ(
        latex_from_markdown("5% of $a_i$, *all* `x_y`, 2 * 3 * 4\n## In\n- a\n- b\n\n```\n# $\n\n_\n```\n", "A & B"),
        "\\problemname{A \\& B}\n%% plainproblemname: A & B\n\n\n"
        "5\\% of $a_i$, \\emph{all} \\texttt{x\\_y}, 2 * 3 * 4\n\n\\section*{In}\n\n"
        "\\begin{itemize}\n\\item a\n\n\\item b\n\n\\end{itemize}\n\n\\begin{verbatim}\n# $\n\n_\n\\end{verbatim}\n");
}

TEST(Latex, MarkdownHasNoSayInsideAFormula) {
    EXPECT_EQ(body_of("$a*b$ and $c*d_1 \\{x\\} \\$ <y>$"), "$a*b$ and $c*d_1 \\{x\\} \\$ <y>$\n");
    EXPECT_EQ(body_of("$$\\sum_i a_i\n\\le n$$"), "\\[\\sum_i a_i\n\\le n\\]\n");
    EXPECT_EQ(body_of("`$a_i$` costs \\$1 or $2"), "\\texttt{\\$a\\_i\\$} costs \\$1 or \\$2\n");
    EXPECT_EQ(body_of("### Up to $n$"), "\\subsection*{Up to $n$}\n");
}

TEST(Latex, TablesLinksAndPicturesAreSet) {
    EXPECT_EQ(
        body_of("| n | Points |\n|---|--:|\n| $\\le 5$ | 10 |\n"),
        "\\begin{center}\n\\begin{tabular}{lr}\nn & Points \\\\\n$\\le 5$ & 10 \\\\\n\\end{tabular}\n\\end{center}\n");
    EXPECT_EQ(body_of("[rules](https://judge.example/r) ![a <b>deck](deck_1.png)"),
              "\\href{https://judge.example/r}{rules} \\includegraphics[width=0.6\\textwidth]{deck_1.png}\n");
}

TEST(Latex, FootnotesAreNumbered) {
    EXPECT_EQ(body_of("One[^a] and[^b], not $[^a]$ or [^c].\n\n[^a]: One\n[^b]: Two $x$"),
              "One\\textsuperscript{1} and\\textsuperscript{2}, not $[^a]$ or {[}\\^{}c{]}.\n\n"
              "\\textsuperscript{1} One\n\n\\textsuperscript{2} Two $x$\n");
}

TEST(Latex, AFormulaIsNoTableListOrHeading) {
    EXPECT_EQ(body_of("$$\nx\n=\na\n+ b\n$$"), "\\[\nx\n=\na\n+ b\n\\]\n");
    EXPECT_THAT(body_of("| a | b |\n|---|---|\n| $|x|$ | 2 |\n"), testing::HasSubstr("$|x|$ & 2"));
    EXPECT_EQ(body_of("`$` and `$`, $1\n\n*$2*"), "\\texttt{\\$} and \\texttt{\\$}, \\$1\n\n\\emph{\\$2}\n");
    EXPECT_EQ(body_of("$a$$b$ ![$c$](d.png)"), "$a$$b$ \\includegraphics[width=0.6\\textwidth]{d.png}\n");
}

TEST(Latex, RulesNumberedListsAndQuotesAreAsLatexWantsThem) {
    EXPECT_THAT(body_of("---\n"), testing::HasSubstr("\\rule{0.5\\linewidth}{0.5pt}"));
    EXPECT_THAT(body_of("3. x\n"), testing::HasSubstr("\\setcounter{enumi}{-1}\\addtocounter{enumi}{3}\n\\item x"));
    EXPECT_EQ(body_of("Bob's \"deck\""), "Bob's \"deck\"\n");
}

RC_GTEST_PROP(Latex, AnyTextIsSetWithNoPlaceholderLeft, ()) {
    const auto piece = rc::gen::element<std::string>("$", "$$", "`", "\\", "\n", "a", " ", "|", "-", "![", "](", ")",
                                                     "<b>", "[^", "]: ", "]", "[^a]", "\n[^a]:", "#", "*", "\uFDD0");
    RC_ASSERT(!contains(body_of(joined(*rc::gen::container<Strings>(piece), "")), "\uFDD0"));
}

TEST(Latex, WhatLooksLikeHtmlIsNotLost) {
    EXPECT_EQ(body_of("if a<b and c>d"), "if a\\textless{}b and c\\textgreater{}d\n");
    EXPECT_THAT(body_of("<div>\nkept\n</div>\n"), testing::HasSubstr("kept"));
}

}  // namespace
}  // namespace judge
