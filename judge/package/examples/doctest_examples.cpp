#include "package/examples/doctest_examples.h"

#include <algorithm>

#include "base/text.h"
#include "source/code.h"

namespace judge {
namespace {

constexpr std::string_view kPrompt = ">>>";
constexpr std::string_view kContinuation = "...";

std::string with_tabs_expanded(std::string_view line) {
    constexpr std::size_t kTabStop = 8;
    std::string expanded;
    for (const char byte : line)
        expanded.append(byte == '\t' ? kTabStop - expanded.size() % kTabStop : 1, byte == '\t' ? ' ' : byte);
    return expanded;
}

/// From the first line after a traceback's heading that starts with a name.
std::string exception_in(const std::string& want) {
    if (!want.starts_with("Traceback (most recent call last):") && !want.starts_with("Traceback (innermost last):"))
        return {};
    for (std::size_t at = want.find('\n'); at + 1 < want.size(); at = want.find('\n', at + 1)) {
        if (Code(std::string(want.substr(at + 1, 1)), Syntax::plain)[0].is_name()) return want.substr(at + 1);
    }
    return {};
}

class DoctestParser {
public:
    DoctestParser(std::string_view text, const fs::path& file) : file_(file) {
        for (const std::string_view line : split(text, '\n')) lines_.push_back(with_tabs_expanded(line));
    }

    std::vector<DoctestExample> parse() {
        std::vector<DoctestExample> examples;
        while (at_ < lines_.size()) {
            if (!next_starts_with(kPrompt)) {
                ++at_;
                continue;
            }
            DoctestExample example = take_example();
            const std::string_view code = trim(example.source);
            const bool is_comment = code.empty() || (code.starts_with('#') && !contains(code, "\n"));
            if (!is_skipped(example) && !is_comment) examples.push_back(std::move(example));
        }
        return examples;
    }

private:
    bool next_starts_with(std::string_view start) const {
        return at_ < lines_.size() && trim(lines_[at_]).starts_with(start);
    }

    std::string take_line(std::size_t indent) {
        const std::string& line = lines_[at_++];
        if (line.find_first_not_of(' ') < indent)
            throw Error("{}:{}: this line is indented less than the >>> above it", file_, at_);
        return line.substr(indent) + '\n';
    }

    std::string take_code(std::size_t indent, std::string_view prompt) {
        const std::string line = take_line(indent);
        if (!line.starts_with(prompt)) throw Error("{}:{}: this ... should stand right below the >>>", file_, at_);
        if (!is_space(line[prompt.size()])) throw Error("{}:{}: a space is missing after {}", file_, at_, prompt);
        return line.substr(std::min(prompt.size() + 1, line.size() - 1));
    }

    /// Unlike in doctest, so does the end of a block in Markdown or of a docstring.
    bool is_at_end_of_example() const {
        if (at_ == lines_.size() || next_starts_with(kPrompt)) return true;
        const std::string_view line = trim(lines_[at_]);
        return line.empty() || line == "```" || line == R"(""")" || line == "'''";
    }

    DoctestExample take_example() {
        const std::size_t indent = lines_[at_].find(kPrompt);
        DoctestExample example{.line = at_ + 1};
        example.source = take_code(indent, kPrompt);
        while (next_starts_with(kContinuation)) example.source += take_code(indent, kContinuation);
        while (!is_at_end_of_example()) example.want += take_line(indent);
        example.exception = exception_in(example.want);
        return example;
    }

    /// Checks its directives too.
    bool is_skipped(const DoctestExample& example) const {
        constexpr std::string_view kMark = "doctest:";
        const Strings known = split_words(
            "DONT_ACCEPT_TRUE_FOR_1 DONT_ACCEPT_BLANKLINE NORMALIZE_WHITESPACE ELLIPSIS SKIP IGNORE_EXCEPTION_DETAIL "
            "REPORT_UDIFF REPORT_CDIFF REPORT_NDIFF REPORT_ONLY_FIRST_FAILURE FAIL_FAST");
        bool skipped = false;
        for (const std::string_view line : split(example.source, '\n')) {
            const std::size_t mark = line.rfind(kMark);
            if (mark == std::string_view::npos || !trim(line.substr(0, mark)).ends_with('#') ||
                line.find_first_of("'\"", mark) != std::string_view::npos)
                continue;
            for (const std::string& word : split_words(replace_all(line.substr(mark + kMark.size()), ",", " "))) {
                if ((word[0] != '+' && word[0] != '-') || std::ranges::count(known, word.substr(1)) == 0)
                    throw Error("{}:{}: {} is no directive of doctest's, such as +ELLIPSIS", file_, example.line, word);
                if (word.substr(1) == "SKIP") skipped = word[0] == '+';
            }
        }
        return skipped;
    }

    const fs::path& file_;
    Strings lines_;
    std::size_t at_ = 0;
};

}  // namespace

bool DoctestExample::is_preparation() const {
    const Code code(source, Syntax::python);
    if (!want.empty() || code.size() == 0) return false;
    if (is_one_of(code[0].text, {"import", "from", "def", "class", "del", "for", "while", "with", "if", "try", "@"}))
        return true;
    const auto sign = std::ranges::find_if(code.tokens(), [](const Token& token) {
        return token == "(" || (token.kind == Token::Kind::sign && token.text.ends_with('='));
    });
    return code[0] != "assert" && sign != code.tokens().end() && !is_one_of(sign->text, {"(", "==", "!=", "<=", ">="});
}

bool has_doctest_examples(std::string_view text) {
    return std::ranges::any_of(split(text, '\n'), [](std::string_view line) {
        if (!trim(line).starts_with(kPrompt)) return false;
        const Code code(std::string(trim(line).substr(kPrompt.size())), Syntax::python);
        return !code[0].text.starts_with('>') && !code.names().empty() &&
               (code.has({"("}) || code.has({"="}) || code.has({"=="}) || code.has({"import"}));
    });
}

std::vector<DoctestExample> parse_doctest_examples(std::string_view text, const fs::path& file) {
    return DoctestParser(text, file).parse();
}

}  // namespace judge
