#include "input/core/format.h"

#include <algorithm>

#include "input/core/layout.h"
#include "input/core/rules.h"

namespace judge::input {
namespace {

std::vector<WrittenLine> written_lines(std::string_view text) {
    std::vector<WrittenLine> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + (text.substr(line.size(), 2) == "\r\n" ? 2 : 1), text.size()));
        if (line.find('\0') != std::string_view::npos) throw FormatFault(number, "this is no text: it has a NUL byte");
        if (!Scanner(line, number).at_end())
            lines.push_back({line.substr(0, line.find_first_not_of(" \t")), line, number});
    }
    return lines;
}

void skip_version(std::vector<WrittenLine>& lines) {
    if (lines.empty()) return;
    Scanner first(lines.front().text, lines.front().number);
    if (!first.take_word("format") || first.peek() < '0' || first.peek() > '9') return;
    if (const std::string version = first.bare_token(); version != "1")
        first.fail("this is format " + version + ", and this release reads format 1; use a newer one");
    first.require_end();
    lines.erase(lines.begin());
}

WrittenRule narrowing_rule(const std::string& word) {
    Scanner scanner(word, 0);
    try {
        const Expression name = scanner.expression();
        scanner.require("=");
        const Expression low = scanner.expression();
        const Expression high = scanner.take("..") ? scanner.expression() : low;
        scanner.require_end();
        return {{{low}, {name}, {high}}, {"<=", "<="}, "", {word, 0}};
    } catch (const FormatFault& fault) {
        throw FormatFault(0, word + " should narrow a range, as in n=1..5: " + fault.what());
    }
}

}  // namespace

Format parse_format(std::string_view text, const std::vector<std::string>& narrowings) {
    if (text.size() > kLargestFormat) throw FormatFault(1, "the format is larger than the limit of 64 KiB");
    std::vector<WrittenLine> lines = written_lines(text);
    skip_version(lines);
    const auto where = std::find_if(lines.begin(), lines.end(), [](const WrittenLine& line) {
        return Scanner(line.text, line.number).take_word("where");
    });
    if (where == lines.begin()) throw FormatFault(1, "the format has no layout; start with a line such as: n m");
    Format format = parse_layout({lines.begin(), where});
    std::vector<WrittenRule> rules;
    for (auto line = where; line != lines.end(); ++line) {
        Scanner scanner(line->text, line->number);
        if (line != where) {
            rules.push_back(parse_rule(scanner));
            continue;
        }
        scanner.take_word("where");
        scanner.take(":");
        if (!scanner.at_end()) scanner.fail("each rule goes on a line of its own, below `where`");
    }
    for (const std::string& word : narrowings) rules.push_back(narrowing_rule(word));
    add_rules(format, rules);
    return format;
}

std::vector<std::string> narrowings_among(const std::vector<std::string>& arguments, const Format& format) {
    std::vector<std::string> own;
    for (const std::string& word : arguments) {
        const std::string name = word.substr(0, word.find('='));
        const auto has_name = [&](const Field& field) { return !name.empty() && field.name == name; };
        if (name != word && std::any_of(format.fields.begin(), format.fields.end(), has_name)) own.push_back(word);
    }
    return own;
}

}  // namespace judge::input
