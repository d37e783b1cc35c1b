#include <algorithm>

#include "base/escape.h"
#include "base/paths.h"
#include "report/failure.h"

namespace judge {
namespace {

/// A line at the margin, and the indented lines below it, which quote the source.
using Message = std::vector<std::string_view>;

constexpr std::size_t kRowsOfScreen = 20;
constexpr std::size_t kMostRowsOfLine = 3;

std::vector<Message> messages_in(const std::vector<std::string_view>& lines) {
    std::vector<Message> messages;
    for (const std::string_view line : lines) {
        if (messages.empty() || (!line.empty() && !is_space(line.front()))) messages.emplace_back();
        messages.back().push_back(line);
    }
    return messages;
}

bool is_error(const Message& message) {
    const std::string line = to_lower(message.front());
    if (contains(line, "undefined reference") || contains(line, "multiple definition")) return true;
    const std::size_t place = std::min({line.find("error:"), line.find("error["), line.find(": error ")});
    return place < std::min(line.find("warning:"), line.find("note:"));
}

bool is_about_library(const Message& message) {
    const std::string_view file = message.front().substr(0, message.front().find(':'));
    return file.starts_with("In file included from") || is_systems(file) || contains(file, "/include/c++/");
}

/// Whether it says which line of the user's has made a library's template fail.
bool names_own_use(const Message& message) {
    const auto says = [&](const char* phrase) { return contains(message.front(), phrase); };
    return !is_about_library(message) && (says("required from") || says("requested here"));
}

/// Warnings can fill a screen before the first error, and a library's templates many screens around it.
std::vector<Message> essentials_of(const std::vector<Message>& messages) {
    const auto error = std::ranges::find_if(messages, is_error);
    if (error == messages.end()) return messages;
    std::vector<Message> kept;
    if (is_about_library(*error)) {
        // GCC names the use before the error, and Clang after it.
        const auto before = std::find_if(std::reverse_iterator(error), messages.rend(), names_own_use);
        const auto use =
            before != messages.rend() ? before.base() - 1 : std::find_if(error, messages.end(), names_own_use);
        if (use != messages.end()) kept.push_back(*use);
    }
    kept.push_back(*error);
    bool is_wanted = !is_about_library(*error);
    for (auto next = error + 1; next != messages.end(); ++next) {
        is_wanted = !is_about_library(*next) && (is_wanted || is_error(*next));
        if (is_wanted) kept.push_back(*next);
    }
    return kept;
}

/// Returns as many of the lines as fit a screen, where a long one takes several rows.
Strings screenful_of(const std::vector<Message>& messages, const Style& style) {
    Strings lines;
    std::size_t rows = 0;
    for (const Message& message : messages) {
        for (const std::string_view line : message) {
            const std::string text = "  " + printable(replace_all(line, "\t", "    "));
            lines.push_back(keep_start(text, kMostRowsOfLine * style.width));
            rows += 1 + (width_of(lines.back()) - 1) / style.width;
            if (rows > kRowsOfScreen) return {lines.begin(), lines.end() - 1};
        }
    }
    return lines;
}

}  // namespace

std::string render_compile_error(const RunResult& run, const Style& style) {
    std::string text =
        fmt::format("{}  {} {}\n", style.bad("CE"), style.bold(printable(run.solution)), run.why_not_run());
    const std::string diagnostics = run.compile_error.value_or("");
    if (style.is_verbose) return text + printable_lines(diagnostics);
    const std::vector<std::string_view> all = split(diagnostics, '\n');
    const std::vector<Message> messages = messages_in(all);
    Strings lines = screenful_of(messages, style);
    if (lines.size() < all.size()) lines = screenful_of(essentials_of(messages), style);
    for (const std::string& line : lines) text += line + '\n';
    if (lines.size() == all.size()) return text;
    const std::string rest = counted(all.size() - lines.size(), "more line");
    return text + style.faint(fmt::format("  ... and {}, which `judge test -v` shows", rest)) + '\n';
}

}  // namespace judge
