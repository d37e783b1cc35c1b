#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "input/shrink/ranks.h"
#include "input/shrink/shrink_state.h"

namespace judge {
namespace {

/// A number's field times 2^32 plus its row. These stay valid while numbers are lowered.
using Place = std::size_t;
using Places = input::PackedList<Place>;

Place place_of(input::Id field, std::size_t row) {
    return field << 32U | row;
}

Places places_of(std::initializer_list<Place> few) {
    Places places;
    for (const Place place : few) places.push_back(place);
    return places;
}

/// More numbers than this could not be lowered one by one in any time that a person would wait.
constexpr std::size_t kMostSingleNumbers = 50'000;
/// With no more numbers than this, there is time to be thorough.
constexpr std::size_t kFewNumbers = 8;

class Lowering {
public:
    explicit Lowering(ShrinkState& state) : state_(state) {}

    void run(std::size_t effort) {
        for (const Places& column : columns()) {
            flatten(column, {0, column.size()}, effort);
            if (column.size() == 1) continue;
            rank(column);
            while (change(column, [&](Place place) { return std::max(size(place) / 2, least(place)); })) {
            }
            lower_together(column);
        }
        if (count_ > std::min(effort, kMostSingleNumbers)) return;

        std::vector<Place> all;
        for (const auto& [field, row] : first_numbers(state_.parsed(), state_.editable().values, count_))
            all.push_back(place_of(field, row));
        std::map<std::int64_t, Places> by_value;
        for (const Place place : all) by_value[size(place)].push_back(place);
        for (const auto& [value, places] : by_value) {
            if (places.size() > 1) lower_together(places);
        }
        // Two numbers that must stay close would otherwise be lowered in turn, in countless small steps.
        for (std::size_t at = 0; at < all.size(); ++at) {
            lower_together(places_of({all[at]}));
            for (std::size_t other = 0; other < at && count_ <= kFewNumbers; ++other)
                lower_together(places_of({all[other], all[at]}));
        }
    }

private:
    /// Returns the numbers of each field, with the fields in the order of the text. It also sets `count_`.
    std::vector<Places> columns() {
        std::vector<Places> columns;
        for (const ValueField& own : state_.editable().values) {
            Places column;
            for (std::size_t row = 0; row < state_.parsed().tokens[own.field].size(); ++row) {
                if (own.is_number(state_.parsed().token(own.field, row))) column.push_back(place_of(own.field, row));
            }
            count_ += column.size();
            if (!column.empty()) columns.push_back(std::move(column));
        }
        std::ranges::sort(columns, {}, [&](const Places& column) { return cell(column[0]).token.data(); });
        return columns;
    }

    Cell cell(Place place) const {
        // A step over millions of numbers takes seconds.
        if ((place & 0xFFFFU) == 0xFFFFU) state_.throw_if_out_of_time();
        return {state_.parsed().token(place >> 32U, place & 0xFFFFFFFFU), place >> 32U};
    }
    input::Number value(Place place) const { return input::plain_number(cell(place).token).value(); }

    /// Of a decimal only the whole part is lowered, or else the failure would end up at the edge of the tolerance.
    std::int64_t size(Place place) const {
        const input::Number number = value(place);
        const input::Integer whole = (number.units < 0 ? -number : number).ceiling();
        return static_cast<std::int64_t>(std::min<input::Integer>(whole, INT64_MAX));
    }

    std::int64_t least(Place place) const { return std::min(size(place), state_.least_size(cell(place))); }

    /// Gives numbers new sizes, if those are smaller. Signs stay.
    bool change(const Places& places, input::RowRange some, const std::function<std::int64_t(Place)>& new_size) {
        EditedText text(state_.parsed().text);
        for (std::size_t at = some.first; at < some.last; ++at) {
            const Place place = places[at];
            const std::int64_t wanted = new_size(place);
            if (wanted >= size(place)) continue;
            const input::Number old = value(place);
            const input::Number whole{old.units < 0 ? -wanted : wanted};
            text.replace(cell(place).token, text_of(input::Number{whole.floor(old.digits), old.digits}));
        }
        return text.is_changed() && state_.attempt(std::move(text));
    }

    bool change(const Places& places, const std::function<std::int64_t(Place)>& new_size) {
        return change(places, {0, places.size()}, new_size);
    }

    void flatten(const Places& places, input::RowRange some, std::size_t effort) {
        for (const std::int64_t floor : {0, 1}) {
            if (change(places, some, [&](Place place) { return std::max(floor, least(place)); })) return;
        }
        if (some.size() < 2 || effort < 2) return;
        const std::size_t middle = some.first + some.size() / 2;
        flatten(places, {some.first, middle}, effort / 2);
        flatten(places, {middle, some.last}, effort / 2);
    }

    /// Replaces the numbers by their ranks, which keeps nothing but their order.
    void rank(const Places& places) {
        input::PackedList<std::int64_t> sizes;
        std::int64_t first = std::max<std::int64_t>(1, least(places[0]));
        for (std::size_t at = 0; at < places.size(); ++at) {
            sizes.push_back(size(places[at]));
            if (sizes.back() == 0) first = 0;
        }
        const Ranks ranks(std::exchange(sizes, {}));
        // If the first rank were near the largest integer, the sum would overflow.
        first = std::min(first, INT64_MAX - ranks.distinct());
        change(places, [&](Place place) { return std::max(first + ranks.of(size(place)), least(place)); });
    }

    /// Subtracts the same amount from all these numbers, and as much as it can.
    void lower_together(const Places& places) {
        const std::int64_t tried_in_turn = count_ <= kFewNumbers && places.size() == 1 ? 50 : 10;
        const auto room = [&] {
            std::int64_t most = INT64_MAX;
            for (std::size_t at = 0; at < places.size() && most > 0; ++at)
                most = std::min(most, size(places[at]) - least(places[at]));
            return most;
        };
        const auto lower_to = [&](std::int64_t left) {
            const std::int64_t step = room() - left;
            return change(places, [&](Place place) { return size(place) - step; });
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
    std::size_t count_ = 0;
};

template <typename Visit>
void for_each_word(const ShrinkState& state, const Visit& visit) {
    for (const ValueField& own : state.editable().values) {
        if (own.holds == ValueField::Holds::numbers) continue;
        for (std::size_t row = 0; row < state.parsed().tokens[own.field].size(); ++row) {
            if (const std::string_view token = state.parsed().token(own.field, row); !own.is_number(token))
                visit(token, own.field);
        }
    }
}

/// Turns the characters from `first` to before `last`, counted over all strings, into the plainest.
void make_plain(ShrinkState& state, std::size_t first, std::size_t last, std::size_t effort) {
    EditedText text(state.parsed().text);
    std::size_t start = 0;
    for_each_word(state, [&](std::string_view token, input::Id field) {
        const std::size_t begin = std::clamp(first, start, start + token.size()) - start;
        const std::string_view part =
            token.substr(begin, std::clamp(last, start, start + token.size()) - start - begin);
        if (part.find_first_not_of(state.plainest(field)) != std::string_view::npos)
            text.replace(part, std::string(part.size(), state.plainest(field)));
        start += token.size();
    });
    if (!text.is_changed() || state.attempt(std::move(text)) || last - first < 2 || effort < 2) return;
    make_plain(state, first, (first + last) / 2, effort / 2);
    make_plain(state, (first + last) / 2, last, effort / 2);
}

}  // namespace

void lower_values(ShrinkState& state, std::size_t effort) {
    Lowering(state).run(effort);
    std::size_t characters = 0;
    for_each_word(state, [&](std::string_view token, input::Id) { characters += token.size(); });
    make_plain(state, 0, characters, effort);
}

}  // namespace judge
