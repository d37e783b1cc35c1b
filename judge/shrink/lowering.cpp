#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shrink/shrink_state.h"

namespace judge {
namespace {

/// Indices into EditableParts::numbers, which stay valid while numbers are lowered.
using Places = std::vector<std::size_t>;

/// With no more numbers than this, there is time to be thorough.
constexpr std::size_t kFewNumbers = 8;

class Lowering {
public:
    explicit Lowering(ShrinkState& state) : state_(state) {}

    void run(std::size_t effort) {
        const std::size_t count = state_.editable().numbers.size();
        std::map<input::Id, Places> by_column;
        for (std::size_t place = 0; place < count; ++place) by_column[cell(place).field].push_back(place);
        std::vector<Places> columns;
        for (auto& [column, places] : by_column) columns.push_back(std::move(places));
        std::ranges::sort(columns);
        for (const Places& column : columns) {
            flatten(column, effort);
            if (column.size() == 1) continue;
            rank(column);
            while (change(column, [&](std::size_t place) { return std::max(size(place) / 2, least(place)); })) {
            }
            lower_together(column);
        }
        if (count > effort) return;

        std::map<std::int64_t, Places> by_value;
        for (std::size_t place = 0; place < count; ++place) by_value[size(place)].push_back(place);
        for (const auto& [value, places] : by_value) {
            if (places.size() > 1) lower_together(places);
        }
        // Two numbers that must stay close would otherwise be lowered in turn, in countless small steps.
        for (std::size_t place = 0; place < count; ++place) {
            lower_together({place});
            for (std::size_t other = 0; other < place && count <= kFewNumbers; ++other) lower_together({other, place});
        }
    }

private:
    const Cell& cell(std::size_t place) const { return state_.editable().numbers[place]; }
    input::Number value(std::size_t place) const { return input::plain_number(cell(place).token).value(); }

    /// Of a decimal only the whole part is lowered, or else the failure would end up at the edge of the tolerance.
    std::int64_t size(std::size_t place) const {
        const input::Number number = value(place);
        const input::Integer whole = (number.units < 0 ? -number : number).ceiling();
        return static_cast<std::int64_t>(std::min<input::Integer>(whole, INT64_MAX));
    }

    std::int64_t least(std::size_t place) const { return std::min(size(place), state_.least_size(cell(place))); }

    /// Gives numbers new sizes, if those are smaller. Signs stay.
    bool change(std::span<const std::size_t> places, const std::function<std::int64_t(std::size_t)>& new_size) {
        std::vector<Edit> edits;
        for (const std::size_t place : places) {
            const std::int64_t wanted = new_size(place);
            if (wanted >= size(place)) continue;
            const input::Number old = value(place);
            const input::Number whole{old.units < 0 ? -wanted : wanted};
            edits.push_back({cell(place).token, text_of(input::Number{whole.floor(old.digits), old.digits})});
        }
        return !edits.empty() && state_.attempt(std::move(edits));
    }

    void flatten(std::span<const std::size_t> places, std::size_t effort) {
        for (const std::int64_t floor : {0, 1}) {
            if (change(places, [&](std::size_t place) { return std::max(floor, least(place)); })) return;
        }
        if (places.size() < 2 || effort < 2) return;
        flatten(places.first(places.size() / 2), effort / 2);
        flatten(places.subspan(places.size() / 2), effort / 2);
    }

    /// Keeps nothing but their order.
    void rank(const Places& places) {
        std::map<std::int64_t, std::int64_t> ranks;
        for (const std::size_t place : places) ranks[size(place)] = 0;
        std::int64_t next = ranks.contains(0) ? 0 : std::max<std::int64_t>(1, least(places.front()));
        for (auto& [value, rank] : ranks) rank = next++;
        change(places, [&](std::size_t place) { return std::max(ranks.at(size(place)), least(place)); });
    }

    /// Takes as much as it can off all of them alike.
    void lower_together(const Places& places) {
        const std::int64_t tried_in_turn =
            state_.editable().numbers.size() <= kFewNumbers && places.size() == 1 ? 50 : 10;
        const auto room = [&] {
            const auto above_least = [&](std::size_t place) { return size(place) - least(place); };
            return above_least(std::ranges::min(places, {}, above_least));
        };
        const auto lower_to = [&](std::int64_t left) {
            const std::int64_t step = room() - left;
            return change(places, [&](std::size_t place) { return size(place) - step; });
        };
        // Small values often fail or pass by their remainder, which bisection would miss.
        std::int64_t low = 0;
        for (; low < std::min(room(), tried_in_turn); ++low) {
            if (lower_to(low)) return;
        }
        if (low < room() && !lower_to(room() - 1) && !lower_to(room() - 2) && !lower_to(low + (room() - low) / 2))
            return;
        while (low < room()) {
            const std::int64_t middle = low + (room() - low) / 2;
            if (!lower_to(middle)) low = middle + 1;
        }
    }

    ShrinkState& state_;
};

/// Turns the characters from `first` to before `last`, counted over all strings, into the plainest.
void make_plain(ShrinkState& state, std::size_t first, std::size_t last, std::size_t effort) {
    std::vector<Edit> edits;
    std::size_t start = 0;
    for (const auto& [token, field] : state.editable().strings) {
        const std::size_t begin = std::clamp(first, start, start + token.size()) - start;
        const std::string_view part =
            token.substr(begin, std::clamp(last, start, start + token.size()) - start - begin);
        if (part.find_first_not_of(state.plainest(field)) != std::string_view::npos)
            edits.push_back({part, std::string(part.size(), state.plainest(field))});
        start += token.size();
    }
    if (edits.empty() || state.attempt(std::move(edits)) || last - first < 2 || effort < 2) return;
    make_plain(state, first, (first + last) / 2, effort / 2);
    make_plain(state, (first + last) / 2, last, effort / 2);
}

}  // namespace

void lower_values(ShrinkState& state, std::size_t effort) {
    Lowering(state).run(effort);
    std::size_t characters = 0;
    for (const Cell& cell : state.editable().strings) characters += cell.token.size();
    make_plain(state, 0, characters, effort);
}

}  // namespace judge
