#pragma once

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fmt/format.h>

namespace judge {

namespace fs = std::filesystem;

/// A fault of the usage, the problem or the harness; never of a solution, whose faults are verdicts.
/// The message names the place, what was found, and what would be right.
class Error : public std::runtime_error {
public:
    template <typename... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

/// Throws an Error that ends with the system's words for `errno`.
template <typename... Values>
[[noreturn]] void throw_errno(fmt::format_string<Values...> attempt, Values&&... values) {
    const std::error_code cause(errno, std::generic_category());
    throw Error("{}: {}", fmt::format(attempt, std::forward<Values>(values)...), cause.message());
}

/// Unpacked and altered copies lie below a folder of this name, and are shown from there on: "tests.zip/1.in".
constexpr std::string_view kCopiesFolder = "judge-copies";

/// A path as the user would type it: relative if it lies below the working folder.
std::string shown(const fs::path& path);

}  // namespace judge

/// Paths appear in messages as shown() writes them.
template <>
struct fmt::formatter<std::filesystem::path> : fmt::formatter<fmt::string_view> {
    auto format(const std::filesystem::path& path, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(judge::shown(path), context);
    }
};
