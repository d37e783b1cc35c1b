#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace judge {
namespace {

/// Takes a run of digits off the front of `text`, and returns it without its leading zeros.
std::string_view take_digits(std::string_view& text) {
    std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
    return digits;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (to_lower(letter) == to_lower(to[i - 1]) ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) letter = static_cast<char>(to_lower(letter));
    return lowered;
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(text.substr(0, text.find(separator)));
        text.remove_prefix(std::min(pieces.back().size() + 1, text.size()));
    }
    return pieces;
}

Strings split_words(std::string_view text) {
    Strings words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
    }
    return words;
}

std::string_view last_line(std::string_view text) {
    text = trim(text);
    return trim(text.substr(text.rfind('\n') + 1));
}

std::string first_few(Strings names, std::size_t most) {
    const std::size_t count = names.size();
    names.resize(std::min(count, most));
    return joined(names, ", ") + (count > most ? fmt::format(" and {} more", count - most) : "");
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<double> parse_number(std::string_view text) {
    const bool has_sign = text.starts_with('+') || text.starts_with('-');
    const std::string_view magnitude = text.substr(has_sign ? 1 : 0);
    if (magnitude.empty() || !(is_digit(magnitude.front()) || magnitude.front() == '.')) return std::nullopt;

    double value = 0;
    const char* const end = magnitude.end();
    const auto [stop, failure] = std::from_chars(magnitude.begin(), end, value);
    if (stop != end) return std::nullopt;
    // from_chars does not say which way a value is out of range, and one too close to zero is fine.
    if (failure != std::errc()) value = std::strtod(std::string(magnitude).c_str(), nullptr);
    if (!std::isfinite(value)) return std::nullopt;
    return text.front() == '-' ? -value : value;
}

bool natural_less(std::string_view left, std::string_view right) {
    std::string_view a = left;
    std::string_view b = right;
    while (!a.empty() && !b.empty()) {
        if (is_digit(a.front()) && is_digit(b.front())) {
            const std::string_view first = take_digits(a);
            const std::string_view second = take_digits(b);
            if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
        } else if (a.front() != b.front()) {
            return a < b;
        } else {
            a.remove_prefix(1);
            b.remove_prefix(1);
        }
    }
    return a.empty() && b.empty() ? left < right : a.empty();
}

std::string suggestion(std::string_view given, const Strings& known) {
    const auto distance = [&](const std::string& word) { return edit_distance(given.substr(0, 100), word); };
    const auto nearest = std::ranges::min_element(known, {}, distance);
    if (nearest == known.end() || distance(*nearest) > std::max<std::size_t>(2, nearest->size() / 3)) return {};
    return fmt::format(" (did you mean {}?)", *nearest);
}

}  // namespace judge
