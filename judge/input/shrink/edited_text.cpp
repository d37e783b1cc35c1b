#include "input/shrink/edited_text.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace judge {

void EditedText::copy_original() {
    if (is_changed()) return;
    copy_ = original_;
    removed_.resize(original_.size());
    replaced_.resize(original_.size());
}

void EditedText::remove(std::string_view place) {
    if (place.empty()) return;
    copy_original();
    const auto first = removed_.begin() + static_cast<std::ptrdiff_t>(offset_of(place));
    std::fill(first, first + std::ssize(place), true);
}

void EditedText::replace(std::string_view place, std::string_view replacement) {
    copy_original();
    if (replaced_[offset_of(place)]) return;
    replaced_[offset_of(place)] = true;
    const std::size_t written = replacement.copy(&copy_[offset_of(place)], place.size());
    remove(place.substr(written));
    if (written < replacement.size()) overflows_.push_back({place, std::string(replacement.substr(written))});
}

std::string EditedText::text() && {
    copy_original();
    std::erase_if(overflows_, [&](const input::Edit& overflow) { return is_removed(overflow.place); });
    std::ranges::sort(overflows_, {}, [](const input::Edit& overflow) { return overflow.place.data(); });
    std::string copy = std::move(copy_);
    char* const bytes = copy.data();
    std::size_t kept = 0;
    std::size_t at = 0;
    const auto close_gaps_up_to = [&](std::size_t end) {
        for (auto is_gone = removed_.cbegin() + static_cast<std::ptrdiff_t>(at); at < end; ++at, ++is_gone) {
            if (!*is_gone) bytes[kept++] = bytes[at];
        }
    };
    for (input::Edit& overflow : overflows_) {
        close_gaps_up_to(offset_of(overflow.place) + overflow.place.size());
        overflow.place = std::string_view(copy).substr(kept, 0);
    }
    close_gaps_up_to(copy.size());
    return input::edited({bytes, kept}, std::move(overflows_));
}

}  // namespace judge
