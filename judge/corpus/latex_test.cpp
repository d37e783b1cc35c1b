#include "corpus/latex.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

TEST(Latex, TextIsEscapedAndFormulasAndCodeAreNot) {
    EXPECT_EQ(
        latex_from_markdown("5% of $a_i$, *all* `x_y`, 2 * 3 * 4\n## In\n- a\n- b\n\n```\n# $\n\n_\n```\n", "A & B"),
        "\\problemname{A \\& B}\n\n5\\% of $a_i$, \\emph{all} \\texttt{x\\_y}, 2 * 3 * 4\n\n\\section*{In}\n\n"
        "\\begin{itemize}\n\\item a\n\\item b\n\\end{itemize}\n\n\\begin{verbatim}\n# $\n\n_\n\\end{verbatim}\n");
}

}  // namespace
}  // namespace judge
