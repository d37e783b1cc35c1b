#include "cli/option_values.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/text.h"

namespace judge {

double number_between(std::string_view option, const std::string& text, double least, double most,
                      std::string_view unit) {
    const std::optional<double> value = parse_number(text);
    if (value && *value >= least && *value <= most) return *value;
    throw Error("{} takes a plain number of {} from {} to {}, not \"{}\"", option, unit, least, most, text);
}

std::size_t whole_number_between(std::string_view option, const std::string& text, std::size_t least,
                                 std::size_t most) {
    std::size_t value = 0;
    const auto [stop, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure == std::errc() && stop == text.data() + text.size() && value >= least && value <= most) return value;
    throw Error("{} takes a whole number from {} to {}, not \"{}\"", option, least, most, text);
}

double tolerance_from(const std::string& text) {
    const std::optional<double> value = parse_number(text);
    if (value && *value >= 0 && *value < 1) return *value;
    throw Error("--tolerance takes a number from 0 to below 1, such as 1e-6, not \"{}\"", text);
}

std::size_t choice_among(std::string_view option, const std::string& text, const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end()) throw Error("{} takes one of {}, not \"{}\"", option, fmt::join(choices, ", "), text);
    return static_cast<std::size_t>(found - choices.begin());
}

Shard shard_from(const std::string& text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) throw Error("--shard takes I/N, such as 2/4, not \"{}\"", text);
    const std::size_t count = whole_number_between("the N of --shard I/N", text.substr(slash + 1), 1, 100'000);
    return {whole_number_between("the I of --shard I/N", text.substr(0, slash), 1, count), count};
}

}  // namespace judge
