#include "cli/help.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "report/style.h"

namespace judge {
namespace {

void add_row(Help& help, const std::string& title, Help::Row row) {
    const auto section = std::ranges::find(help.sections, title, &Help::Section::title);
    if (section == help.sections.end()) return help.sections.push_back({title, {std::move(row)}});
    section->rows.push_back(std::move(row));
}

/// The source breaks a paragraph where its own lines are full.
std::string with_paragraphs_joined(std::string text) {
    bool is_example = false;
    for (std::size_t end = 1; (end = text.find('\n', end)) < text.size() - 1; ++end) {
        const bool was_example = std::exchange(is_example, text[end + 1] == ' ');
        if (!was_example && !is_space(text[end - 1]) && !is_space(text[end + 1])) text[end] = ' ';
    }
    return text;
}

}  // namespace

std::string value_name(const CLI::Option& option) {
    if (option.get_expected_min() == 0) return {};
    return option.get_option_text().empty() ? option.get_type_name() : option.get_option_text();
}

bool is_repeated_operand(const CLI::Option& option) {
    return option.get_positional() && option.get_allow_extra_args();
}

Help help_of(const CLI::App& command) {
    const bool is_judge = command.get_parent() == nullptr;
    Help help{.summary = command.get_description(),
              .usage = is_judge ? "judge COMMAND [OPTIONS]" : fmt::format("judge {} [OPTIONS]", command.get_name()),
              .notes = with_paragraphs_joined(command.get_footer())};
    for (const CLI::App* part : command.get_subcommands({}))
        add_row(help, part->get_group(), {part->get_name(), part->get_description()});
    for (const CLI::Option* option : command.get_options()) {
        if (!option->get_positional()) continue;
        const std::string term = option->get_name() + (is_repeated_operand(*option) ? "..." : "");
        help.usage += option->get_required() ? ' ' + term : " [" + term + ']';
        add_row(help, "Arguments", {term, option->get_description()});
    }
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_positional()) continue;
        const std::string term = option->get_name(false, true) + ' ' + value_name(*option);
        add_row(help, option->get_group(), {std::string(trim(term)), option->get_description()});
    }
    return help;
}

std::string as_text(const Help& help, std::size_t width) {
    constexpr std::size_t kWidestTerm = 23;
    const Style page{.width = width, .is_terminal = true};
    std::size_t column = 0;
    for (const Help::Section& section : help.sections) {
        for (const Help::Row& row : section.rows) column = std::max(column, std::min(row.term.size() + 1, kWidestTerm));
    }
    std::string text = page.prose(fmt::format("{}\nUsage: {}\n\n", help.summary, help.usage));
    for (const Help::Section& section : help.sections) {
        text += section.title + ":\n";
        for (const Help::Row& row : section.rows) {
            const bool fits = row.term.size() <= column;
            if (!fits) text += fmt::format("  {}\n", row.term);
            const std::string line = fmt::format("  {:{}} {}", fits ? row.term : "", column, row.text);
            text += joined(broken_between_words(line, width, column + 3), "\n") + '\n';
        }
        text += '\n';
    }
    return text + page.prose(help.notes) + '\n';
}

}  // namespace judge
