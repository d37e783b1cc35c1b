#include "corpus/latex.h"

#include <optional>

#include <fmt/format.h>

#include "base/text.h"

namespace judge {
namespace {

std::string latex_escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '\\' || byte == '~' || byte == '^') {
            result +=
                fmt::format("\\text{}{{}}", byte == '\\' ? "backslash" : (byte == '~' ? "asciitilde" : "asciicircum"));
        } else {
            result += contains("#$%&_{}", {&byte, 1}) ? std::string{'\\', byte} : std::string{byte};
        }
    }
    return result;
}

std::string latex_spans(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        std::size_t taken = 1;
        const auto between = [&](std::string_view open, std::string_view close) -> std::optional<std::string_view> {
            const std::size_t end = text.starts_with(open) ? text.find(close, open.size()) : std::string_view::npos;
            if (end == std::string_view::npos || (open.starts_with('*') && is_space(text[open.size()])))
                return std::nullopt;
            taken = end + close.size();
            return text.substr(open.size(), end - open.size());
        };
        if (text.starts_with('\\') && text.size() > 1) {
            result += latex_escaped(text.substr(taken++, 1));
        } else if (const auto displayed = between("$$", "$$")) {
            result += fmt::format("\\[{}\\]", *displayed);
        } else if (const auto formula = between("$", "$")) {
            result += fmt::format("${}$", *formula);
        } else if (const auto code = between("`", "`")) {
            result += fmt::format("\\texttt{{{}}}", latex_escaped(*code));
        } else if (const auto strong = between("**", "**")) {
            result += fmt::format("\\textbf{{{}}}", latex_spans(*strong));
        } else if (const auto stressed = between("*", "*")) {
            result += fmt::format("\\emph{{{}}}", latex_spans(*stressed));
        } else if (const auto picture = between("![", ")")) {
            result +=
                fmt::format("\\includegraphics[width=0.6\\textwidth]{{{}}}", picture->substr(picture->rfind('(') + 1));
        } else {
            result += latex_escaped(text.substr(0, 1));
        }
        text.remove_prefix(taken);
    }
    return result;
}

std::string latex_environment(std::string_view name, std::string_view body) {
    return fmt::format("\\begin{{{0}}}\n{1}\\end{{{0}}}\n", name, body);
}

/// Lines with no blank one among them.
std::string latex_block(std::string_view block) {
    if (block.starts_with('#')) {
        const std::size_t level = block.find_first_not_of('#');
        return fmt::format("\\{}section*{{{}}}\n", level > 2 ? "sub" : "", latex_spans(trim(block.substr(level))));
    }
    if (block.starts_with("    ") || block.starts_with('|')) return latex_environment("verbatim", block);
    if (!block.starts_with("- ") && !block.starts_with("* ") && !block.starts_with("1. ")) return latex_spans(block);
    std::string items;
    for (const std::string_view line : split(block, '\n')) {
        const bool opens = line.starts_with("- ") || line.starts_with("* ") ||
                           (is_digit(line.front()) && contains(line.substr(0, 4), ". "));
        items += (opens ? "\\item" + latex_spans(line.substr(line.find(' '))) : latex_spans(line)) + '\n';
    }
    return latex_environment(is_digit(block.front()) ? "enumerate" : "itemize", items);
}

}  // namespace

std::string latex_from_markdown(std::string_view markdown, std::string_view title) {
    std::string result = fmt::format("\\problemname{{{}}}\n", latex_escaped(title));
    std::string block;
    bool fenced = false;
    const auto end_block = [&] {
        if (!block.empty()) result += '\n' + (fenced ? latex_environment("verbatim", block) : latex_block(block));
        block.clear();
    };
    for (const std::string_view line : split(markdown, '\n')) {
        const bool is_fence = line.starts_with("```");
        const bool is_heading = !fenced && line.starts_with('#');
        const bool is_gap = !fenced && trim(line).empty();
        if (is_fence || is_heading || is_gap) end_block();
        fenced = fenced != is_fence;
        if (!is_fence && !is_gap) block.append(line).push_back('\n');
        if (is_heading) end_block();
    }
    end_block();
    return result;
}

}  // namespace judge
