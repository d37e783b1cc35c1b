#include "cli/help.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

void add_row(Help& help, const std::string& title, Help::Row row) {
    const auto section = std::ranges::find(help.sections, title, &Help::Section::title);
    if (section == help.sections.end()) return help.sections.push_back({title, {std::move(row)}});
    section->rows.push_back(std::move(row));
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
              .notes = command.get_footer()};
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

std::string as_text(const Help& help) {
    constexpr std::size_t kWidestTerm = 23;
    std::string text = fmt::format("{}\nUsage: {}\n\n", help.summary, help.usage);
    for (const Help::Section& section : help.sections) {
        text += section.title + ":\n";
        for (const Help::Row& row : section.rows) {
            const bool fits = row.term.size() <= kWidestTerm;
            if (!fits) text += fmt::format("  {}\n", row.term);
            text += fmt::format("  {:{}} {}\n", fits ? row.term : "", kWidestTerm, row.text);
        }
        text += '\n';
    }
    return text + help.notes + '\n';
}

}  // namespace judge
