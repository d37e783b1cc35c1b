// Holds the README and docs/ to the product.

#include <regex>
#include <set>

#include <gmock/gmock.h>

#include "base/installation.h"
#include "base/paths.h"
#include "testing/end_to_end.h"

namespace judge {
namespace {

Strings manual_pages() {
    Strings pages{"README.md"};
    for (const fs::path& page : list_folder(installation().kit / "docs")) {
        if (page.extension() == ".md") pages.push_back("docs" / page.filename());
    }
    return pages;
}

std::string text_of_page(const fs::path& page) {
    return read_file(installation().kit / page);
}

/// The first group of each match.
Strings all_matches(const std::string& text, const char* pattern) {
    const std::regex wanted(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), wanted, 1), std::sregex_token_iterator()};
}

/// In an indented block, a line that starts with "$ ", and the lines below it.
struct ShownCommand {
    std::string command;
    std::string output = {};
};

std::vector<ShownCommand> shown_commands(const std::string& page) {
    std::vector<ShownCommand> shown;
    bool in_example = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("    $ ")) {
            shown.push_back({std::string(line.substr(6))});
            in_example = true;
        } else if (in_example && (line.empty() || line.starts_with("    "))) {
            shown.back().output += fmt::format("{}\n", line.substr(line.empty() ? 0 : 4));
        } else {
            in_example = false;
        }
    }
    return shown;
}

/// Without what differs from run to run: times, sizes, rates, and the columns' widths that follow from them.
Strings comparable_lines(const std::string& output) {
    static const std::regex measured(R"([0-9.]+( ms| s| KiB| MiB|%| rounds? a second)(?!\w))");
    static const std::regex gap(R"((\S)  +)");
    Strings lines;
    for (std::string_view line : split(output, '\n')) {
        while (line.ends_with(' ')) line.remove_suffix(1);
        lines.push_back(std::regex_replace(std::regex_replace(std::string(line), measured, "#"), gap, "$1  "));
    }
    while (!lines.empty() && lines.back().empty()) lines.pop_back();
    return lines;
}

/// A shown line that is only "..." stands for one or more lines.
bool lines_agree(std::span<const std::string> shown, std::span<const std::string> printed) {
    if (shown.empty() || printed.empty()) return shown.empty() && printed.empty();
    if (trim(shown[0]) != "...") return shown[0] == printed[0] && lines_agree(shown.subspan(1), printed.subspan(1));
    return lines_agree(shown.subspan(1), printed.subspan(1)) || lines_agree(shown, printed.subspan(1));
}

bool outputs_agree(const std::string& shown, const std::string& printed) {
    return lines_agree(comparable_lines(shown), comparable_lines(printed));
}

TEST(ManualExample, OnlyMeasurementsAndElidedLinesMayDiffer) {
    EXPECT_TRUE(outputs_agree("3 AC  in 4 ms\n...\nend\n", "3 AC    in 1.2 s\none\ntwo\nend\n\n"));
    EXPECT_FALSE(outputs_agree("3 AC in 4 ms\n", "2 AC in 4 ms\n"));
    EXPECT_FALSE(outputs_agree("3 samples\n", "2 samples\n"));
    EXPECT_FALSE(outputs_agree("  ^\n", "   ^\n"));
    EXPECT_FALSE(outputs_agree("a\n", "a\nb\n"));
    EXPECT_FALSE(outputs_agree("a\n...\n", "a\n"));
}

Strings pages_with_examples() {
    Strings pages = manual_pages();
    std::erase_if(pages, [](const std::string& page) { return shown_commands(text_of_page(page)).empty(); });
    return pages;
}

class ManualExamples : public EndToEnd, public testing::WithParamInterface<std::string> {};

/// A page's commands run in one shell, which starts at the top of a copy of the checkout.
TEST_P(ManualExamples, PrintWhatThePageShows) {
    for (const char* part : {"solution", "testcases", "docs/examples"}) {
        for (const std::string& file : list_files_below(installation().kit / part)) {
            if (!contains(file, "/generated/"))
                write({{"kit" / fs::path(part) / file, text_of_page(fs::path(part) / file)}});
        }
    }
    for (const char* link : {"kit/scripts/judge", "bin/judge"}) {
        fs::create_directories(at(link).parent_path());
        fs::create_symlink(executable_, at(link));
    }
    const std::vector<ShownCommand> shown = shown_commands(text_of_page(GetParam()));
    std::string commands = "exec 2>&1; PATH=$PWD/bin:$PATH; cd kit\n";
    for (const ShownCommand& example : shown) commands += example.command + "\nprintf '\\f'\n";
    executable_ = "bash";
    const std::string printed = judge({"-c", commands}).out;

    const std::vector<std::string_view> outputs = split(printed, '\f');
    ASSERT_GE(outputs.size(), shown.size()) << printed;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        EXPECT_TRUE(outputs_agree(shown[i].output, std::string(outputs[i]))) << "$ " << shown[i].command << "\nprints\n"
                                                                             << outputs[i] << "and the page shows\n"
                                                                             << shown[i].output;
    }
}

INSTANTIATE_TEST_SUITE_P(Pages, ManualExamples, testing::ValuesIn(pages_with_examples()),
                         [](const auto& page) { return fs::path(page.param).stem().native(); });

using Manual = EndToEnd;

TEST_F(Manual, EveryCommandLineHasOnlyOptionsThatExist) {
    std::map<std::string, std::string> helps;
    std::size_t options = 0;
    for (const std::string& page : manual_pages()) {
        for (const std::string& line :
             all_matches(text_of_page(page), R"((?:`|\n    (?:\$ )?|scripts/|py \| )judge ([a-z]+[^`|#\n]*))")) {
            const std::string command = split_words(line).front();
            if (!helps.contains(command)) helps[command] = judge({command, "--help"}).out;
            ASSERT_NE(helps[command], "") << page << ": judge " << line;
            for (const std::string& option : all_matches(line, R"([ \[](--?[a-z][a-z-]*))")) {
                EXPECT_THAT(helps[command], testing::ContainsRegex("\n  (-.,)?" + option + "[ ,]"))
                    << page << ": " << line;
                ++options;
            }
        }
    }
    EXPECT_GT(options, 15);
}

std::set<std::string> anchors_in(const std::string& page) {
    std::set<std::string> anchors;
    for (const std::string& title : all_matches(page, "\n#+ (.*)"))
        anchors.insert(std::regex_replace(replace_all(to_lower(title), " ", "-"), std::regex("[^a-z0-9_-]"), ""));
    return anchors;
}

TEST_F(Manual, EveryLinkLeadsSomewhere) {
    std::size_t links = 0;
    for (const fs::path page : manual_pages()) {
        for (const std::string& link : all_matches(text_of_page(page), R"(\]\((?!https:)([^) ]+)\))")) {
            const std::size_t hash = std::min(link.find('#'), link.size());
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            ASSERT_TRUE(fs::exists(installation().kit / target)) << page << ": " << link;
            if (hash < link.size()) {
                EXPECT_TRUE(anchors_in(text_of_page(target)).contains(link.substr(hash + 1))) << page << ": " << link;
            }
            ++links;
        }
    }
    EXPECT_GT(links, 50);
}

}  // namespace
}  // namespace judge
