#include "compare/cursor.h"

#include <algorithm>
#include <cstring>

namespace judge {
namespace {

/// Counts the offsets in [1, size) that satisfy `test`. Runs of a fixed length let the compiler use vectors.
template <typename Test>
std::uint64_t count_offsets(std::size_t size, Test test) {
    constexpr std::size_t kRun = 240;
    std::uint64_t total = 0;
    std::size_t at = 1;
    for (; at + kRun <= size; at += kRun) {
        unsigned char count = 0;
        for (std::size_t i = 0; i < kRun; ++i) count = static_cast<unsigned char>(count + test(at + i));
        total += count;
    }
    for (; at < size; ++at) total += test(at);
    return total;
}

/// is_space() as 0 or 1, without a branch.
unsigned char space_bit(char byte) {
    return static_cast<unsigned char>(static_cast<unsigned char>(byte == ' ') |
                                      static_cast<unsigned char>(static_cast<unsigned char>(byte - '\t') < 5));
}

}  // namespace

void Cursor::Place::pass(std::string_view bytes) {
    if (bytes.empty()) return;
    const char* const data = bytes.data();
    const std::uint64_t breaks = (data[0] == '\n' ? 1 : 0) + count_offsets(bytes.size(), [data](std::size_t i) {
                                     return static_cast<unsigned char>(data[i] == '\n');
                                 });
    if (breaks > 0) {
        line_breaks += breaks;
        tokens_begun = 0;
        bytes.remove_prefix(bytes.rfind('\n'));
    }
    const char* const line = bytes.data();
    tokens_begun += (!in_token && !is_space(line[0]) ? 1 : 0) + count_offsets(bytes.size(), [line](std::size_t i) {
                        return static_cast<unsigned char>(space_bit(line[i - 1]) > space_bit(line[i]));
                    });
    in_token = !is_space(bytes.back());
}

Cursor::Cursor(ByteStream& source, std::size_t reach, std::size_t block)
    : source_(source),
      reach_(reach),
      block_(block),
      capacity_(2 * reach + block),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity_)),
      position_(buffer_.get()),
      end_(buffer_.get()) {}

bool Cursor::fill() {
    if (ended_) return false;
    char* const begin = buffer_.get();
    if (static_cast<std::size_t>(end_ - begin) + block_ > capacity_) {
        // Fewer than `reach` bytes lie ahead whenever more are wanted, so this frees a whole block.
        const auto stale = static_cast<std::size_t>(position_ - begin) - reach_;
        dropped_.pass({begin, stale});
        position_ -= stale;
        end_ -= stale;
        std::memmove(begin, begin + stale, static_cast<std::size_t>(end_ - begin));
    }
    const std::size_t count = source_.read({end_, block_});
    end_ += count;
    ended_ = count == 0;
    return !ended_;
}

void Cursor::look_ahead(std::size_t count) {
    while (available().size() < count && fill()) {
    }
}

bool Cursor::starts_line() const {
    std::string_view past(buffer_.get(), position_);
    past.remove_prefix(past.size() - std::min(past.size(), reach_));
    return trim(past.substr(past.rfind('\n') + 1)).empty();
}

bool Cursor::ends_line() {
    look_ahead(reach_);
    const std::string_view ahead = available().substr(0, reach_);
    return trim(ahead.substr(0, ahead.find('\n'))).empty();
}

bool Cursor::is_on_last_line() {
    look_ahead(reach_);
    const std::string_view ahead = available();
    return ahead.size() < reach_ && trim(ahead.substr(std::min(ahead.find('\n'), ahead.size()))).empty();
}

std::string_view Cursor::token() {
    look_ahead(reach_);
    const char* const earliest = position_ - std::min(reach_, static_cast<std::size_t>(position_ - buffer_.get()));
    const char* begin = position_;
    while (begin != earliest && !is_space(begin[-1])) --begin;
    return {begin, std::find_if(position_, position_ + std::min(reach_, available().size()), is_space)};
}

Excerpt Cursor::excerpt(bool mid_token) {
    const std::size_t side = std::min<std::size_t>(200, reach_ - 1);
    look_ahead(side + 1);
    const std::string_view past(buffer_.get(), position_);
    const std::string_view line_before = past.substr(past.rfind('\n') + 1);
    const std::string_view line_after = available().substr(0, available().find('\n'));

    Excerpt excerpt;
    excerpt.clipped_left = line_before.size() > side;
    excerpt.clipped_right = line_after.size() > side;
    excerpt.at_end = available().empty();
    excerpt.text = line_before.substr(line_before.size() - std::min(side, line_before.size()));
    excerpt.point = excerpt.token_begin = excerpt.token_end = excerpt.text.size();
    excerpt.text += line_after.substr(0, side);
    while (mid_token && excerpt.token_begin > 0 && !is_space(excerpt.text[excerpt.token_begin - 1])) {
        --excerpt.token_begin;
    }
    while (excerpt.token_end < excerpt.text.size() && !is_space(excerpt.text[excerpt.token_end])) ++excerpt.token_end;

    if (excerpt.at_end && trim(excerpt.text).empty()) {
        const std::string_view last = last_line(past.substr(past.size() - std::min(past.size(), reach_)));
        excerpt.last_line =
            (last.size() > side ? "..." : "") + std::string(last.substr(last.size() - std::min(side, last.size())));
    }

    Place place = dropped_;
    place.pass(past);
    excerpt.line = place.line_breaks + 1;
    excerpt.token = place.tokens_begun + (mid_token ? 0 : 1);
    return excerpt;
}

}  // namespace judge
