// Plays against the solution, and rejects it at its first illegal or needlessly losing move. Who is winning comes from
// a search of the game, so that this does not rest on the formula that solutions use.
// The input validator describes the case's format.

#include <algorithm>
#include <csignal>
#include <cstdint>
#include <string>
#include <vector>

#include "kit.h"

namespace {

struct Game {
    std::size_t cards = 0;
    std::size_t most = 0;
    std::string rule;
    std::string opponent;
    std::uint64_t seed = 0;
    std::size_t slip = 0;
};

/// For each number of cards, whether the player to move can force a win. With none left, the other has just lost.
std::vector<bool> search(const Game& game) {
    std::vector<bool> wins(game.cards + 1);
    wins[0] = true;
    for (std::size_t left = 1; left <= game.cards; ++left) {
        for (std::size_t take = std::min(game.most, left); take > 0 && !wins[left]; --take)
            wins[left] = !wins[left - take];
    }
    return wins;
}

class Table {
public:
    Table(const kit::Referee& referee, const Game& game)
        : referee_(referee), game_(game), wins_(search(game)), random_(game.seed), left_(game.cards) {}

    [[noreturn]] void play() {
        kit::Referee::say(std::to_string(game_.cards) + ' ' + std::to_string(game_.most) + ' ' + game_.rule);
        for (bool solutions_turn = game_.rule == "first" || hear_choice(); left_ > 0;
             solutions_turn = !solutions_turn) {
            left_ -= solutions_turn ? hear_take() : make_take();
        }
        output_.require_end();
        referee_.accept();
    }

private:
    bool hear_choice() {
        const std::string word = output_.one_of("the choice of turn", {"first", "second"});
        if ((word == "first") != wins_[left_]) referee_.reject("chose to be " + word + ", and so gave the win away");
        return word == "first";
    }

    std::size_t hear_take() {
        const auto most = static_cast<std::int64_t>(std::min(game_.most, left_));
        const std::string of_left = " of " + std::to_string(left_);
        const auto take = static_cast<std::size_t>(output_.integer("a take" + of_left, 1, most));
        if (wins_[left_] && wins_[left_ - take]) {
            referee_.reject("took " + std::to_string(take) + of_left + ", and so gave the win away");
        }
        return take;
    }

    std::size_t make_take() {
        std::vector<std::size_t> winning;
        std::vector<std::size_t> losing;
        for (std::size_t take = 1; take <= std::min(game_.most, left_); ++take)
            (wins_[left_ - take] ? losing : winning).push_back(take);
        std::size_t take = 0;
        if (game_.opponent == "random" || winning.empty() || losing.empty()) {
            take = 1 + random_.below(winning.size() + losing.size());
        } else {
            const std::vector<std::size_t>& takes = ++chances_to_slip_ == game_.slip ? losing : winning;
            take = takes[random_.below(takes.size())];
        }
        kit::Referee::say(std::to_string(take));
        return take;
    }

    const kit::Referee& referee_;
    kit::TokenReader output_ = referee_.output_tokens();
    const Game& game_;
    std::vector<bool> wins_;
    kit::Random random_;
    std::size_t left_;
    std::size_t chances_to_slip_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    // Some judges close the pipe when the solution ends, and that must lead to a verdict.
    (void)std::signal(SIGPIPE, SIG_IGN);
    kit::Referee referee(argc, argv);
    Game game;
    if (!(referee.input() >> game.cards >> game.most >> game.rule >> game.opponent >> game.seed >> game.slip))
        kit::fail("cannot read the case");
    Table(referee, game).play();
}
