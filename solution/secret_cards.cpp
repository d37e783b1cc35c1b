// Secret cards (the Kruskal count).
//
// Each round is a secret number n from 1 to 10 and a deck of 52 cards. The n-th card is the first secret card, and
// each secret card's value says how many cards further the next one lies. Prints a line of secret cards per round.
//
// Time is linear in the input and memory is constant. A bad round gets one line on stderr and exit status 1.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace {

constexpr std::string_view kRanks = "A23456789TJQK";
constexpr std::string_view kSuits = "cdsh";
constexpr std::size_t kDeckSize = 52;
constexpr std::size_t kLargestSecret = 10;

/// A card is 4 * rank + suit, both counted from 0. Anything from kDeckSize up is none.
using Card = std::size_t;
using Deck = std::array<Card, kDeckSize>;

/// An ace counts 1, two to ten their number, and a jack, queen or king 5.
constexpr std::size_t value_of(Card card) {
    const std::size_t rank = card / 4 + 1;
    return rank <= 10 ? rank : 5;
}

/// Calls `visit` with each secret card in turn.
template <typename Visit>
void walk(std::size_t secret, const Deck& deck, Visit visit) {
    for (std::size_t place = secret - 1; place < kDeckSize; place += value_of(deck[place])) visit(deck[place]);
}

/// For every byte, its place among some letters in either case, or kDeckSize if it is not among them.
class Alphabet {
public:
    constexpr explicit Alphabet(std::string_view letters) {
        for (std::uint8_t& place : places_) place = kDeckSize;
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const auto byte = static_cast<unsigned char>(letters[i]);
            const bool has_case = (byte | 32) >= 'a' && (byte | 32) <= 'z';
            places_[byte] = places_[has_case ? byte ^ 32U : byte] = static_cast<std::uint8_t>(i);
        }
    }

    constexpr std::size_t operator[](char letter) const { return places_[static_cast<unsigned char>(letter)]; }
    constexpr bool has(char letter) const { return (*this)[letter] != kDeckSize; }

private:
    std::array<std::uint8_t, 256> places_{};
};

constexpr Alphabet kRankOf(kRanks);
constexpr Alphabet kSuitOf(kSuits);
/// Whitespace and the punctuation of pasted lists separate words.
constexpr Alphabet kSeparators(" \t\n\v\f\r,;[](){}'\"");

/// Beyond ASCII, a byte order mark, the spaces of web pages and curly quotes separate words.
constexpr std::array<std::string_view, 12> kWideSeparators{"\uFEFF", "\u00A0", "\u2002", "\u2003", "\u2009", "\u200B",
                                                           "\u202F", "\u3000", "\u2018", "\u2019", "\u201C", "\u201D"};

/// Splits standard input into words.
class Words {
public:
    /// Empty at the end of the input. Valid until the next call.
    std::string_view next() {
        constexpr std::size_t kLongest = 24;  // Enough to show in a message.
        word_.clear();
        while (word_.size() < kLongest && (!rest_.empty() || refill())) {
            const char byte = rest_.front();
            rest_.remove_prefix(1);
            if (!kSeparators.has(byte)) word_ += byte;
            const bool at_separator = kSeparators.has(byte) || ((byte & 0x80) != 0 && drop_wide_separator());
            if (at_separator && !word_.empty()) break;
        }
        return word_;
    }

    /// The input that has arrived and is not read yet.
    std::string_view ahead() const { return rest_; }
    void skip(std::size_t size) { rest_.remove_prefix(size); }

private:
    bool drop_wide_separator() {
        const std::size_t size = word_.size();
        for (const std::string_view separator : kWideSeparators)
            word_.resize(std::min(word_.size(), word_.find(separator)));
        return word_.size() < size;
    }

    /// Takes what input has arrived, and waits only if there is none. Reading std::cin flushes std::cout, so whoever
    /// types a round sees its answer at once.
    bool refill() {
        std::streamsize size = std::cin.readsome(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
        if (size == 0 && std::cin.get(buffer_[0])) size = 1;
        rest_ = {buffer_.data(), static_cast<std::size_t>(size)};
        return size > 0;
    }

    std::array<char, 1 << 16> buffer_{};
    std::string_view rest_;
    std::string word_;
};

/// What is wrong with a round.
using BadRound = std::runtime_error;

std::string in_quotes(std::string_view word) {
    std::string text(word);
    std::replace_if(text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, '?');
    return '"' + text + '"';
}

Card parse_card(std::string_view word) {
    if (word.size() == 2) return 4 * kRankOf[word[0]] + kSuitOf[word[1]];
    if (word.size() == 3 && word.substr(0, 2) == "10") return 4 * kRankOf['T'] + kSuitOf[word[2]];
    return kDeckSize;
}

std::size_t parse_secret(std::string_view word) {
    std::size_t secret = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), secret);
    if (end == word.data() + word.size() && secret >= 1 && secret <= kLargestSecret) return secret;
    if (parse_card(word) < kDeckSize) throw BadRound("expected the secret number, found the card " + in_quotes(word));
    throw BadRound("the secret number must be from 1 to 10, not " + in_quotes(word));
}

/// Explains why `word` cannot follow `count` good cards.
[[noreturn]] void refuse_card(std::string_view word, std::size_t count) {
    // A number in place of a card most likely opens the next round.
    if (word.find_first_not_of("0123456789") == std::string_view::npos) {
        const std::string sequel = word.empty() ? "" : ", and then comes " + in_quotes(word);
        throw BadRound("the deck has only " + std::to_string(count) + " of 52 cards" + sequel);
    }
    const std::string card = "card " + std::to_string(count + 1) + ", " + in_quotes(word);
    if (parse_card(word) < kDeckSize) throw BadRound(card + ", is in the deck twice");
    throw BadRound(card + ", is unknown: a card is a rank from A23456789TJQK and a suit from cdsh");
}

/// Nearly every deck is 52 times a card and one separator. Taking that in one go is several times as fast as going
/// word by word. False, with nothing read, if anything else lies ahead.
bool read_tidy_deck(Words& words, Deck& deck) {
    const std::string_view text = words.ahead();
    if (text.size() < 3 * kDeckSize) return false;
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < kDeckSize; ++i) {
        const Card card = 4 * kRankOf[text[3 * i]] + kSuitOf[text[3 * i + 1]];
        if (card >= kDeckSize || !kSeparators.has(text[3 * i + 2])) return false;
        seen |= std::uint64_t{1} << card;
        deck[i] = card;
    }
    const bool all_different = seen == (std::uint64_t{1} << kDeckSize) - 1;
    if (all_different) words.skip(3 * kDeckSize);
    return all_different;
}

Deck read_deck(Words& words) {
    Deck deck;
    if (read_tidy_deck(words, deck)) return deck;
    std::array<bool, kDeckSize> seen{};
    for (std::size_t count = 0; count < kDeckSize; ++count) {
        const std::string_view word = words.next();
        const Card card = parse_card(word);
        if (card >= kDeckSize || seen[card]) refuse_card(word, count);
        seen[card] = true;
        deck[count] = card;
    }
    return deck;
}

void print_secret_cards(std::size_t secret, const Deck& deck) {
    std::array<char, 3 * kDeckSize> line;
    std::size_t size = 0;
    walk(secret, deck, [&](Card card) {
        line[size++] = kRanks[card / 4];
        line[size++] = kSuits[card % 4];
        line[size++] = ' ';
    });
    line[size - 1] = '\n';
    std::cout.write(line.data(), static_cast<std::streamsize>(size));
}

}  // namespace

int main() {
    std::ios::sync_with_stdio(false);
    Words words;
    std::uint64_t round = 1;
    try {
        for (std::string_view word = words.next(); !word.empty(); word = words.next(), ++round) {
            const std::size_t secret = parse_secret(word);
            print_secret_cards(secret, read_deck(words));
        }
        if (round == 1) throw BadRound("there is no input; expected a secret number and 52 cards");
    } catch (const BadRound& fault) {
        std::cerr << "round " << round << ": " << fault.what() << '\n';
        return 1;
    }
    if (std::cout.flush()) return 0;
    std::cerr << "cannot write the output\n";
    return 1;
}
