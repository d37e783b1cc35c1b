#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/token_lines.h"

namespace judge {

/// A text with some parts removed or replaced, in little more room than the text, however many those are. Places are
/// views of the original, which must outlive this.
class EditedText {
public:
    explicit EditedText(std::string_view original) : original_(original) {}

    void remove(std::string_view place);
    /// Of two replacements for a place the first counts. One that is also removed, before or after, is gone.
    void replace(std::string_view place, std::string_view replacement);

    bool is_changed() const { return !removed_.empty(); }
    bool is_removed(std::string_view place) const { return is_changed() && removed_[offset_of(place)]; }

    std::string text() &&;

private:
    std::size_t offset_of(std::string_view place) const {
        return static_cast<std::size_t>(place.data() - original_.data());
    }
    void copy_original();

    std::string_view original_;
    /// Replacements are written over their places, so that every byte stays where it is until the end.
    std::string copy_;
    std::vector<bool> removed_;
    std::vector<bool> replaced_;          ///< This is indexed by where a place starts.
    std::vector<input::Edit> overflows_;  ///< These go after places that were too short for their replacements.
};

}  // namespace judge
