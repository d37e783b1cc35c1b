#include "input/core/pattern.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace judge::input {
namespace {

constexpr std::size_t kMostStates = 2000;
constexpr std::size_t kMostPatternSteps = 2'000'000;

[[noreturn]] void refuse_large_pattern() {
    throw std::invalid_argument("it needs more than the limit of 2000 states; say how long words are with length()");
}

/// Thompson's construction. Node 0 accepts.
class Automaton {
public:
    using Nodes = std::vector<std::size_t>;

    explicit Automaton(const Regex& regex) : nodes_(1), start_(add(regex, 0)), seen_(nodes_.size()) {}

    Nodes start() { return closure({start_}); }

    Nodes after(const Nodes& from, std::size_t byte) {
        Nodes next;
        spend(from.size());
        for (const std::size_t node : from) {
            if (nodes_[node].bytes[byte]) next.push_back(nodes_[node].next.front());
        }
        return closure(std::move(next));
    }

    /// For each byte, the lowest that no node tells from it.
    std::array<std::size_t, 256> alike() const {
        std::map<std::vector<bool>, std::size_t> first;
        std::array<std::size_t, 256> result{};
        for (std::size_t byte = 0; byte < 256; ++byte) {
            std::vector<bool> taken_by;
            for (const Node& node : nodes_) taken_by.push_back(node.bytes[byte]);
            result.at(byte) = first.try_emplace(std::move(taken_by), byte).first->second;
        }
        return result;
    }

private:
    /// Without bytes it leads to all of `next` at once.
    struct Node {
        ByteSet bytes = {};
        Nodes next = {};
    };

    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ > kMostPatternSteps || nodes_.size() > 5 * kMostStates) refuse_large_pattern();
    }

    std::size_t push(Node node) {
        nodes_.push_back(std::move(node));
        return nodes_.size() - 1;
    }

    /// Returns the node from which the regex leads to `then`.
    std::size_t add(const Regex& regex, std::size_t then) {
        spend(1);
        if (regex.kind == Regex::Kind::byte) return push({regex.bytes, regex.bytes.any() ? Nodes{then} : Nodes()});
        if (regex.kind == Regex::Kind::sequence) {
            for (auto part = regex.parts.rbegin(); part != regex.parts.rend(); ++part) then = add(*part, then);
            return then;
        }
        if (regex.kind == Regex::Kind::either) {
            Nodes starts;
            for (const Regex& part : regex.parts) starts.push_back(add(part, then));
            return push({{}, starts});
        }
        std::size_t start = then;
        if (regex.most == Regex::kEndless) {
            start = push({});
            const std::size_t body = add(regex.parts.front(), start);
            nodes_[start].next = {body, then};
        } else {
            for (std::size_t times = regex.least; times < regex.most; ++times)
                start = push({{}, {add(regex.parts.front(), start), then}});
        }
        for (std::size_t times = 0; times < regex.least; ++times) start = add(regex.parts.front(), start);
        return start;
    }

    Nodes closure(Nodes waiting) {
        Nodes reached;
        for (++visit_; !waiting.empty(); spend(1)) {
            const std::size_t node = waiting.back();
            waiting.pop_back();
            if (std::exchange(seen_[node], visit_) == visit_) continue;
            if (node == 0 || nodes_[node].bytes.any()) {
                reached.push_back(node);
            } else {
                waiting.insert(waiting.end(), nodes_[node].next.begin(), nodes_[node].next.end());
            }
        }
        std::sort(reached.begin(), reached.end());
        return reached;
    }

    std::size_t steps_ = 0;
    std::size_t visit_ = 0;
    std::vector<Node> nodes_;
    std::size_t start_;
    Nodes seen_;
};

}  // namespace

Pattern::Pattern(const Regex& regex) {
    Automaton automaton(regex);
    const std::array<std::size_t, 256> alike = automaton.alike();
    std::vector<Automaton::Nodes> sets{{}, automaton.start()};
    std::map<Automaton::Nodes, State> states{{sets[kDead], kDead}, {sets[kStart], kStart}};
    for (std::size_t state = 0; state < sets.size(); ++state) {
        if (state > kMostStates) refuse_large_pattern();
        std::array<State, 256>& steps = steps_.emplace_back();
        for (std::size_t byte = 0; byte < 256; ++byte) {
            if (alike.at(byte) < byte) {
                steps.at(byte) = steps.at(alike.at(byte));
                continue;
            }
            const auto [entry, is_new] =
                states.try_emplace(automaton.after(sets[state], byte), static_cast<State>(sets.size()));
            if (is_new) sets.push_back(entry->first);
            steps.at(byte) = entry->second;
        }
        accepts_.push_back(!sets[state].empty() && sets[state].front() == 0);
    }
}

}  // namespace judge::input
