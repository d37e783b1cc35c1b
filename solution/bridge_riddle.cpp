// Bridge riddle: the card that is bound to turn up.
//
// Of n shuffled decks, half is seen and put beneath the other half. Then m lines are dealt, each counted up to ten,
// and as many more cards as their opening values add up to. A line that opens with v takes 1 + (10 - v) cards and
// adds v to that sum, which is 11 whatever v is. So the last card is number 11m of the pile, and number
// x = 11m - 26n of the seen half.
//
// Time and memory are linear in the input. Bad input gets one line on stderr and exit status 1.

#include <cctype>
#include <cstdio>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::string_view kRanks = "A23456789TJQK";
constexpr std::string_view kSuits = "cdsh";

using BadInput = std::runtime_error;

/// The next word, or nothing at the end. Whitespace, the punctuation of pasted lists and the bytes of a UTF-8 byte
/// order mark or no-break space separate words.
std::string next_word() {
    constexpr std::string_view kSeparators = ",;[](){}'\"\xEF\xBB\xBF\xC2\xA0";
    constexpr std::size_t kLongest = 24;  // Enough to show in a message.
    std::string word;
    for (int byte = 0; word.size() < kLongest && (byte = std::getchar()) != EOF;) {
        if (byte > ' ' && kSeparators.find(static_cast<char>(byte)) == std::string_view::npos) {
            word += static_cast<char>(byte);
        } else if (!word.empty()) {
            break;
        }
    }
    return word;
}

std::size_t read_number(const std::string& name, std::size_t most) {
    const std::string word = next_word();
    if (word.empty()) throw BadInput("the input ends before " + name);
    const bool is_number = word.size() <= 9 && word.find_first_not_of("0123456789") == std::string::npos;
    const std::size_t number = is_number ? std::stoul(word) : 0;
    if (number < 1 || number > most)
        throw BadInput(name + " must be from 1 to " + std::to_string(most) + ", not \"" + word + '"');
    return number;
}

/// 4 * rank + suit, both counted from 0, or npos. Takes either letter case, and 10 for T.
std::size_t parse_card(std::string word) {
    if (word.size() == 3 && word.compare(0, 2, "10") == 0) word.replace(0, 2, "T");
    if (word.size() != 2) return std::string::npos;
    const std::size_t rank = kRanks.find(static_cast<char>(std::toupper(static_cast<unsigned char>(word[0]))));
    const std::size_t suit = kSuits.find(static_cast<char>(std::tolower(static_cast<unsigned char>(word[1]))));
    return rank == std::string::npos || suit == std::string::npos ? std::string::npos : 4 * rank + suit;
}

[[noreturn]] void refuse_card(std::size_t place, const std::string& word, const char* fault) {
    throw BadInput("card " + std::to_string(place + 1) + ", \"" + word + "\", " + fault);
}

/// The seen half followed by the other, which together must be that many full decks.
std::vector<std::size_t> read_cards(std::size_t decks) {
    const std::string total = std::to_string(52 * decks);
    std::vector<std::size_t> cards;
    std::vector<std::size_t> copies(52);
    for (std::string word = next_word(); !word.empty(); word = next_word()) {
        if (cards.size() == 52 * decks) refuse_card(cards.size(), word, "is one too many");
        const std::size_t card = parse_card(word);
        if (card == std::string::npos)
            refuse_card(cards.size(), word, "is unknown: a card is a rank from A23456789TJQK and a suit from cdsh");
        if (++copies[card] > decks) refuse_card(cards.size(), word, "occurs more often than there are decks");
        cards.push_back(card);
    }
    if (cards.size() < 52 * decks)
        throw BadInput("there are only " + std::to_string(cards.size()) + " of " + total + " cards");
    return cards;
}

}  // namespace

int main() {
    try {
        const std::size_t decks = read_number("the number of decks", 10'000);
        const std::size_t lines = read_number("the number of lines", 50'000);
        const std::vector<std::size_t> cards = read_cards(decks);

        const std::size_t dealt = 11 * lines;
        if (dealt > 52 * decks) {
            std::cout << "impossible\n";
        } else if (dealt <= 26 * decks) {
            std::cout << "unseen\n";
        } else {
            const std::size_t x = dealt - 26 * decks;
            std::cout << x << ' ' << kRanks[cards[x - 1] / 4] << kSuits[cards[x - 1] % 4] << '\n';
        }
    } catch (const BadInput& fault) {
        std::cerr << fault.what() << '\n';
        return 1;
    }
}
