#include <regex>

#include "base/escape.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

class NarrowTerminal : public EndToEnd {
protected:
    /// What stays on a screen of 80 columns, without colours.
    Strings screen(const Strings& arguments) const {
        Invocation shell = invocation(arguments);
        shell.arguments = Strings{"sh", "-c", R"(stty cols 80 rows 24; exec "$@")", "sh"} + shell.arguments;
        shell.on_terminal = true;
        shell.environment["TERM"] = "xterm";
        const std::string text = std::regex_replace(Child(shell).wait().text(), std::regex("\033\\[[0-9;]*[mK]"), "");
        const std::string ended = replace_all(text, "\r\n", "\n");
        Strings lines;
        for (const std::string_view line : split(ended, '\n')) lines.emplace_back(line.substr(line.rfind('\r') + 1));
        return lines;
    }

    Strings too_wide(const Strings& arguments) const {
        Strings lines = screen(arguments);
        EXPECT_GT(lines.size(), 1);
        std::erase_if(lines, [](const std::string& line) { return width_of(line) <= 80; });
        return lines;
    }
};

TEST_F(NarrowTerminal, EveryHelpFits) {
    EXPECT_EQ(too_wide({"--help"}), Strings());
    for (const std::string& command : split_words("test run listen submit bundle stress shrink format diff new "
                                                  "generate verify mutate export report doctor completion manual"))
        EXPECT_EQ(too_wide({command, "--help"}), Strings());
}

TEST_F(NarrowTerminal, NotesErrorsAndFindsFitAndStayOnOneLineElsewhere) {
    write({{"main.py", "print(1 // int(input()))\n"}, {"1.in", "1\n"}, {"1.out", "1\n"}, {"2.in", "0\n"}});
    EXPECT_EQ(too_wide({"stress", "--seed", "1"}), Strings());
    EXPECT_EQ(too_wide({"stress", "--large"}), Strings());
    EXPECT_EQ(split(refusal({"stress", "--large"}), '\n').size(), 1);
}

TEST_F(NarrowTerminal, AnAgainLineAndACheckersWordsAreNeverBroken) {
    const std::string words = joined(Strings(20, "some"), " ");
    write({{words + ".sh", kEcho}, {"c.py", "def check(i, o, a):\n    assert o == a, '" + words + "'\n"}});
    write(kSumCase);
    EXPECT_THAT(
        too_wide({"test", words + ".sh", "cases", "--checker", "c.py"}),
        testing::ElementsAre(testing::EndsWith(words), AllOf(HasSubstr("again"), testing::EndsWith("--only 1"))));
}

TEST_F(NarrowTerminal, ALongCompileErrorShowsItsFirstLineInTheUsersFileOnOneScreen) {
    std::string warnings;
    for (int i = 0; i < 300; ++i) warnings += fmt::format("long g{} = 1 << 40; ", i);
    for (const std::string& fault :
         Strings{"struct P {}; int main() { P p[2]; std::sort(p, p + 2); }",
                 "int main() { std::cout << std::vector<int>(); }", "int main() { return oops; }"}) {
        write({{"main.cpp", "#include <algorithm>\n#include <iostream>\n#include <vector>\n" +
                                replace_all(warnings, "; ", ";\n") + fault + '\n'}});
        const Strings lines = screen({"run", "/dev/null"});
        std::size_t rows = 0;
        for (const std::string& line : lines) rows += 1 + width_of(line) / 81;
        EXPECT_LT(rows, 24);
        EXPECT_THAT(joined(lines, "\n"), AllOf(HasSubstr("main.cpp:304:"), HasSubstr("error: ")));
    }
    write({{"main.cpp", replace_all(warnings.substr(0, 10 * warnings.find("long g1")), "; ", ";\n") +
                            "int f(); int main() { return f(); }\n"}});
    EXPECT_THAT(joined(screen({"run", "/dev/null"}), "\n"), HasSubstr("undefined reference"));
}

}  // namespace
}  // namespace judge
