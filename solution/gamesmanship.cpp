// Gamesmanship: two players take 1 to m cards in turn, and whoever takes the last card loses. Interactive.
//
// A player who faces 1 card more than a multiple of m + 1 is lost: whatever they take, the opponent fills it up to
// m + 1, until one card is left. So the winning move takes (cards - 1) mod (m + 1). Where that is 0 there is none,
// and taking a single card gives the opponent the most chances to slip.
//
// Constant time for each move. Bad input gets one line on stderr and exit status 1.

#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <string>

namespace {

constexpr int kMostCards = 5'000;

using BadInput = std::runtime_error;

/// 0 if there is none.
int winning_take(int cards, int most) {
    return (cards - 1) % (most + 1);
}

std::string read_word(const std::string& name) {
    std::string word;
    if (!(std::cin >> word)) throw BadInput("the input ends before " + name);
    if (word.compare(0, 3, "\xEF\xBB\xBF") == 0) word.erase(0, 3);  // A byte order mark.
    return word;
}

int read_number(const std::string& name, int most) {
    const std::string word = read_word(name);
    const bool is_number =
        !word.empty() && word.size() <= 9 && word.find_first_not_of("0123456789") == std::string::npos;
    const int number = is_number ? std::stoi(word) : 0;
    if (number < 1 || number > most)
        throw BadInput(name + " must be from 1 to " + std::to_string(most) + ", not \"" + word + '"');
    return number;
}

/// Whether we start.
bool settle_turn(int cards, int most) {
    const std::string rule = read_word("the word choose or first");
    if (rule == "first") return true;
    if (rule != "choose") throw BadInput("expected choose or first, found \"" + rule + '"');
    const bool we_start = winning_take(cards, most) != 0;
    std::cout << (we_start ? "first\n" : "second\n") << std::flush;
    return we_start;
}

}  // namespace

int main() {
    try {
        int cards = read_number("the number of cards", kMostCards);
        const int most = read_number("the largest take", kMostCards);
        for (bool our_turn = settle_turn(cards, most); cards > 0; our_turn = !our_turn) {
            if (our_turn) {
                const int take = std::max(winning_take(cards, most), 1);
                std::cout << take << '\n' << std::flush;
                cards -= take;
            } else {
                cards -= read_number("the opponent's take", std::min(most, cards));
            }
        }
    } catch (const BadInput& fault) {
        std::cerr << fault.what() << '\n';
        return 1;
    }
}
