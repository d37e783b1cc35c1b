#include "package/pairing.h"

#include <algorithm>
#include <array>
#include <optional>

namespace judge {
namespace {

/// Patterns match the end of a path, in any letter case. `*` is any name and `#` a number; what they stand for is
/// the same in the input and its answer.
struct NamingRule {
    std::string_view input;
    std::array<std::string_view, 4> answers;  ///< If there are several, the first wins.
    bool loose = false;                       ///< The pattern also fits files that are no cases.
};

/// A file belongs to the first rule under which the other half of its case exists, else to the first that fits it.
constexpr std::array<NamingRule, 15> kNamingRules{{
    {"in/*.in", {"out/*.ans", "out/*.out"}},            // Library Checker
    {"input/*.in", {"output/*.ans", "output/*.out"}},   //
    {"input/input#.txt", {"output/output#.txt"}},       // CMS, HackerRank
    {"in/*", {"out/*"}, true},                          // AtCoder
    {"test_in/*", {"test_out/*"}, true},                // yukicoder
    {"input/*", {"output/*"}, true},                    //
    {"*.in", {"*.ans", "*.out", "*.sol", "*.ok"}},      // ICPC, Kattis, oj, CSES, USACO
    {"*.in.txt", {"*.ans.txt", "*.out.txt"}},           // The same, saved by Notepad
    {"input#.txt", {"answer#.txt", "output#.txt"}},     // HackerRank
    {"input_#.txt", {"answer_#.txt", "output_#.txt"}},  //
    {"in#.txt", {"ans#.txt", "out#.txt"}},              // cf-tool
    {"in#", {"ans#", "out#"}},                          //
    {"i.#", {"o.#"}},                                   // USACO
    {"tests/#", {"tests/#.a"}},                         // Polygon
    {"#", {"#.a"}, true},                               // Polygon's tests/ itself
}};

/// What a path has in common with the other half of its case.
struct Key {
    std::string_view folder;
    std::string_view stem;
    std::size_t rule;

    auto operator<=>(const Key&) const = default;
};

struct Match {
    Key key;
    std::size_t rank;  ///< 0 for an input, else 1 + the answer's place in its rule.
};

bool same_letters(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text, lower, {}, [](char letter) { return static_cast<char>(to_lower(letter)); });
}

std::optional<Key> fit(std::string_view path, std::string_view pattern, std::size_t rule) {
    const std::size_t wild = pattern.find_first_of("*#");
    if (wild == std::string_view::npos) return std::nullopt;
    std::size_t start = path.rfind('/') + 1;
    if (contains(pattern, "/")) {
        if (start < 2) return std::nullopt;
        start = path.rfind('/', start - 2) + 1;
    }
    const std::string_view tail = path.substr(start);
    if (tail.size() < pattern.size()) return std::nullopt;
    const std::string_view stem = tail.substr(wild, tail.size() - pattern.size() + 1);
    const bool fits = same_letters(tail.substr(wild + stem.size()), pattern.substr(wild + 1)) &&
                      same_letters(tail.substr(0, wild), pattern.substr(0, wild)) &&
                      (pattern[wild] == '*' || std::ranges::all_of(stem, is_digit));
    return fits ? std::optional(Key{path.substr(0, start), stem, rule}) : std::nullopt;
}

/// A file can fit several rules, as input/1.in does, and only the other half of its case tells which is meant.
std::vector<Match> matches_of(std::string_view path) {
    std::vector<Match> matches;
    for (std::size_t rule = 0; rule < kNamingRules.size(); ++rule) {
        if (const auto key = fit(path, kNamingRules[rule].input, rule)) matches.push_back({*key, 0});
        for (std::size_t i = 0; i < kNamingRules[rule].answers.size(); ++i) {
            if (const auto key = fit(path, kNamingRules[rule].answers[i], rule)) matches.push_back({*key, i + 1});
        }
    }
    return matches;
}

/// A file that could be the input or an answer of a case.
struct Claim {
    Match match;
    std::size_t file;
};

class FilePairer {
public:
    explicit FilePairer(Strings files) : files_(std::move(files)), taken_(files_.size()) {
        std::ranges::sort(files_);
        for (std::size_t file = 0; file < files_.size(); ++file) {
            for (const Match& match : matches_of(files_[file])) claims_.push_back({match, file});
        }
        std::ranges::sort(claims_, {}, [](const Claim& claim) {
            return std::tuple(claim.match.key.rule, claim.match.key.folder, claim.match.key.stem, claim.match.rank,
                              claim.file);
        });
    }

    Pairing pair() {
        for (std::size_t at = 0; at < claims_.size();) {
            std::vector<Claim> group;
            for (const Key key = claims_[at].match.key; at < claims_.size() && claims_[at].match.key == key; ++at) {
                if (!taken_[claims_[at].file]) group.push_back(claims_[at]);
            }
            if (!group.empty() && group.front().match.rank == 0 && group.back().match.rank > 0) join(group);
        }
        for (const Claim& claim : claims_) {
            if (!taken_[claim.file]) leave_single(claim);
        }
        put_in_order();
        return std::move(result_);
    }

private:
    static std::string name_of(const Key& key) {
        const bool has_extension = kNamingRules[key.rule].input.ends_with('*') && to_lower(key.stem).ends_with(".txt");
        return std::string(key.folder).append(key.stem.substr(0, key.stem.size() - (has_extension ? 4 : 0)));
    }

    void join(const std::vector<Claim>& group) {
        for (std::size_t i = 0; i < group.size(); ++i) {
            taken_[group[i].file] = true;
            if (i > 0 && group[i].match.rank == group[i - 1].match.rank) {
                result_.ambiguities.push_back(fmt::format("{} and {} could both be the {} of the same case",
                                                          files_[group[i - 1].file], files_[group[i].file],
                                                          group[i].match.rank == 0 ? "input" : "answer"));
            } else if (i > 1) {
                result_.outranked.push_back(files_[group[i].file]);
            }
        }
        const Key& key = group.front().match.key;
        result_.pairs.push_back({name_of(key), files_[group[0].file], files_[group[1].file]});
        rules_in_use_[key.rule] = true;
    }

    void leave_single(const Claim& claim) {
        const Key& key = claim.match.key;
        const bool numbered = std::ranges::any_of(key.stem, is_digit);
        const bool has_folder = contains(kNamingRules[key.rule].input, "/");
        if (kNamingRules[key.rule].loose && !(numbered && (has_folder || rules_in_use_[key.rule]))) return;
        taken_[claim.file] = true;
        if (claim.match.rank == 0) {
            result_.pairs.push_back({name_of(key), files_[claim.file], ""});
        } else {
            result_.orphans.push_back(files_[claim.file]);
        }
    }

    /// Cases of different layouts that would share a name are called after their inputs.
    void put_in_order() {
        std::vector<Pair>& pairs = result_.pairs;
        const auto sort = [&] {
            std::ranges::sort(pairs, [](const Pair& left, const Pair& right) {
                return left.name != right.name ? natural_less(left.name, right.name) : left.input < right.input;
            });
        };
        sort();
        bool renamed = false;
        for (std::size_t first = 0, last = 0; first < pairs.size(); first = last) {
            while (last < pairs.size() && pairs[last].name == pairs[first].name) ++last;
            for (std::size_t i = first; last - first > 1 && i < last; ++i) pairs[i].name = pairs[i].input;
            renamed = renamed || last - first > 1;
        }
        if (renamed) sort();
    }

    Strings files_;
    std::vector<bool> taken_;
    std::vector<Claim> claims_;
    std::array<bool, kNamingRules.size()> rules_in_use_{};
    Pairing result_;
};

}  // namespace

Pairing pair_files(Strings files) {
    return FilePairer(std::move(files)).pair();
}

bool holds_halves_of_cases(const std::string& folder_name) {
    const std::string prefix = to_lower(folder_name) + '/';
    return prefix != "tests/" && std::ranges::any_of(kNamingRules, [&](const NamingRule& rule) {
               return rule.input.starts_with(prefix) || rule.answers.front().starts_with(prefix);
           });
}

}  // namespace judge
