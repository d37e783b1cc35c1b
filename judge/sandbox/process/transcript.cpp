#include "sandbox/process/transcript.h"

#include <algorithm>

namespace judge {

void Transcript::add(bool from_solution, std::string_view bytes) {
    while (!bytes.empty()) {
        if (!line_is_open_ || line(count_ - 1).from_solution != from_solution) {
            if (whole_) unsent_.append(line_is_open_ ? "\n" : "").push_back(from_solution ? '>' : '<');
            DialogueLine& fresh = line(count_++);
            fresh.from_solution = from_solution;
            fresh.text.clear();
        }
        const std::size_t size = std::min(bytes.find('\n'), bytes.size());
        line_is_open_ = size == bytes.size();
        std::string& kept = line(count_ - 1).text;
        kept += bytes.substr(0, std::min(size, kBytesKept - kept.size()));
        if (whole_) unsent_ += bytes.substr(0, size + 1);
        bytes.remove_prefix(line_is_open_ ? size : size + 1);
    }
    if (unsent_.empty()) return;
    whole_(unsent_);
    unsent_.clear();
}

std::vector<DialogueLine> Transcript::finish() {
    if (whole_ && line_is_open_) whole_("\n");
    line_is_open_ = false;
    std::vector<DialogueLine> last;
    for (std::size_t number = count_ - std::min(count_, kLinesKept); number < count_; ++number) {
        last.push_back(line(number));
    }
    return last;
}

}  // namespace judge
