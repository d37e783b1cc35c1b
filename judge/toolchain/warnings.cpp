#include "toolchain/warnings.h"

#include <algorithm>
#include <optional>

#include "base/paths.h"

namespace judge {
namespace {

struct Warning {
    std::string_view place;  ///< As in a.cpp:3:5 or a.pas(3,5).
    std::string_view text;
};

/// Most compilers write "PLACE: warning: TEXT". Rust has the place on the next line, and GHC the text.
std::optional<Warning> warning_in(std::string_view line, std::string_view next) {
    if (line.starts_with("warning: ")) {
        if (!trim(next).starts_with("--> ")) return std::nullopt;
        return Warning{trim(next).substr(4), line.substr(line.find(' ') + 1)};
    }
    for (const std::string_view marker : {": warning", " Warning", ": SyntaxWarning"}) {
        const std::size_t at = line.find(marker);
        const std::size_t colon = at == std::string_view::npos ? at : line.find(':', at + marker.size());
        if (colon == std::string_view::npos) continue;
        const std::string_view text = trim(line.substr(colon + 1));
        return Warning{line.substr(0, at),
                       text.empty() || (text.starts_with('[') && text.ends_with(']')) ? trim(next) : text};
    }
    return std::nullopt;
}

}  // namespace

Strings warnings_about(const fs::path& folder, std::string_view messages) {
    const std::vector<std::string_view> lines = split(messages, '\n');
    Strings found;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::optional<Warning> warning = warning_in(lines[i], i + 1 < lines.size() ? lines[i + 1] : "");
        if (!warning) continue;
        const std::string_view place = warning->place;
        const std::size_t end_of_file = place.find_last_not_of("0123456789:(,)-") + 1;
        const fs::path file = place.substr(0, end_of_file);
        if (end_of_file == place.size() || !is_there(file) || !is_within(resolved(file), folder)) continue;

        const std::string_view numbers = place.substr(end_of_file + 1);
        const std::string_view text = warning->text.substr(0, warning->text.rfind(" [-W"));
        std::string line =
            fmt::format("{}:{}: {}", file.native(), numbers.substr(0, numbers.find_first_of(":,)")), text);
        if (std::ranges::count(found, line) == 0) found.push_back(std::move(line));
    }
    return found;
}

}  // namespace judge
