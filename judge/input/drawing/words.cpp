#include "input/drawing/words.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace judge::input {

WordMaker::WordMaker(Pattern pattern) : pattern_(std::move(pattern)) {
    explore('~');
    if (shortest() == 0) explore(0xFF);
}

void WordMaker::explore(int last_byte) {
    constexpr std::size_t kLongestCycle = 4096;
    const std::size_t states = pattern_.size();
    std::vector<std::set<std::size_t>> sources(states);
    std::vector<bool> finishers(states);
    std::set<char> letters;
    moves_.assign(states, "");
    for (Pattern::State state = Pattern::kStart; state != states; ++state) {
        finishers[state] = pattern_.accepts(state);
        for (int byte = '!'; byte <= last_byte; ++byte) {
            const Pattern::State next = pattern_.after(state, static_cast<char>(byte));
            if (next == Pattern::kDead || byte == 0x7F) continue;
            moves_[state] += static_cast<char>(byte);
            letters.insert(static_cast<char>(byte));
            sources[next].insert(state);
        }
    }
    alphabet_.assign(letters.begin(), letters.end());
    std::ranges::sort(alphabet_, {}, [](char byte) { return static_cast<unsigned char>(byte); });
    std::map<std::vector<bool>, std::size_t> seen;
    finishers_.clear();
    while (seen.try_emplace(finishers, seen.size()).second) {
        finishers_.push_back(std::exchange(finishers, std::vector<bool>(states)));
        // Past this length, such a pattern is taken to have no words.
        for (std::size_t state = 0; state < states && finishers_.size() < kLongestCycle; ++state) {
            if (!finishers_.back()[state]) continue;
            for (const std::size_t source : sources[state]) finishers[source] = true;
        }
    }
    cycle_ = seen.at(finishers);
}

std::size_t WordMaker::shortest() const {
    for (std::size_t length = 1; length <= finishers_.size(); ++length) {
        if (has_length(length)) return length;
    }
    return 0;
}

std::optional<std::size_t> WordMaker::longest() const {
    std::size_t length = finishers_.size() - 1;
    while (length > 0 && !has_length(length)) --length;
    return length >= cycle_ && has_length(length) ? std::nullopt : std::optional(length);
}

std::optional<std::size_t> WordMaker::count() const {
    constexpr std::size_t kPlenty = 100'000'000;
    constexpr std::size_t kLongestCounted = 30;
    const std::size_t steps = longest().value_or(kPlenty);
    if (steps > kLongestCounted) return std::nullopt;
    std::vector<std::size_t> words(pattern_.size());  // From each state, of up to so many steps.
    for (std::size_t step = 0; step < steps; ++step) {
        const std::vector<std::size_t> shorter = words;
        for (Pattern::State state = Pattern::kStart; state != words.size(); ++state) {
            words[state] = 0;
            for (const char byte : moves_[state]) {
                const Pattern::State next = pattern_.after(state, byte);
                words[state] = std::min(kPlenty, words[state] + shorter[next] + (pattern_.accepts(next) ? 1 : 0));
            }
        }
    }
    return words[Pattern::kStart] < kPlenty ? std::optional(words[Pattern::kStart]) : std::nullopt;
}

std::vector<std::string> WordMaker::all() const {
    std::vector<std::string> words;
    std::string word;
    const std::function<void(Pattern::State, std::size_t)> go_on = [&](Pattern::State state, std::size_t left) {
        if (left == 0) return words.push_back(word);
        for (const char byte : moves_[state]) {
            if (!can_finish(pattern_.after(state, byte), left - 1)) continue;
            word += byte;
            go_on(pattern_.after(state, byte), left - 1);
            word.pop_back();
        }
    };
    for (std::size_t length = longest().value(); length > 0; --length) go_on(Pattern::kStart, length);
    std::ranges::sort(words);
    return words;
}

std::string WordMaker::make(std::size_t length, const std::function<char(std::size_t)>& wish,
                            const std::function<std::size_t()>& spare, const std::string& avoided) const {
    constexpr std::size_t kRandomTries = 8;
    std::string word(length, ' ');
    Pattern::State state = Pattern::kStart;
    for (std::size_t at = 0; at < length; state = pattern_.after(state, word[at++])) {
        const auto is_allowed = [&](char byte) { return can_finish(pattern_.after(state, byte), length - at - 1); };
        word[at] = wish(at);
        if (is_allowed(word[at])) continue;
        const std::string& moves = moves_[state];
        for (std::size_t tries = 0, place = 0; tries < kRandomTries + moves.size(); ++tries) {
            place = (tries < kRandomTries ? spare() : place + 1) % moves.size();
            if (!is_allowed(moves[place])) continue;
            word[at] = moves[place];
            if (avoided.find(word[at]) == std::string::npos) break;
        }
    }
    return word;
}

}  // namespace judge::input
