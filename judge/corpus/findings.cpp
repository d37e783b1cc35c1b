#include "corpus/findings.h"

#include <utility>

namespace judge {

void Findings::add(const std::string& kind, std::size_t place, std::string text) {
    constexpr std::size_t kMostShown = 3;
    const std::lock_guard lock(mutex_);
    has_any_ = true;
    Kind& found = kinds_[kind];
    found.first.emplace(place, std::move(text));
    if (found.first.size() <= kMostShown) return;
    found.first.erase(std::prev(found.first.end()));
    ++found.others;
}

void Findings::append_to(Strings& list) const {
    for (const auto& [name, kind] : kinds_) {
        for (const auto& [place, text] : kind.first) list.push_back(text);
        if (kind.others > 0) list.push_back(fmt::format("... and {} more {}", kind.others, name));
    }
}

}  // namespace judge
