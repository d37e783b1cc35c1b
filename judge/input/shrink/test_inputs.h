// For shrink_test.cpp: kinds of input, each with a writer, a bug, and the smallest input that shows it.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <random>
#include <set>
#include <sstream>

#include "base/text.h"
#include "input/core/properties.h"
#include "input/token_lines.h"

namespace judge::test_formats {

using Numbers = std::vector<long>;

/// Reads a candidate as strictly as a validator would.
class StrictReader {
public:
    explicit StrictReader(const std::string& text) : text_(text) {}

    Strings words() {
        std::string line;
        require(static_cast<bool>(std::getline(text_, line)));
        std::istringstream stream(line);
        return {std::istream_iterator<std::string>(stream), {}};
    }
    Numbers numbers(long count, long least = -1'000'000'000, long most = 1'000'000'000) {
        Numbers all;
        for (const std::string& word : words()) {
            all.push_back(input::integer_in(word).value_or(least - 1));
            require(all.back() >= least && all.back() <= most);
        }
        require(count < 0 || std::ssize(all) == count);
        return all;
    }
    std::string word(long length) {
        const Strings all = words();
        require(all.size() == 1 && (length < 0 || std::ssize(all[0]) == length));
        return all[0];
    }
    bool at_end() { return text_.peek() == EOF; }
    static void require(bool holds) {
        if (!holds) throw std::invalid_argument("invalid");
    }

private:
    std::istringstream text_;
};

class Writer {
public:
    explicit Writer(unsigned seed) : random_(seed) {}

    long draw(long least, long most) {
        return least + static_cast<long>(random_() % static_cast<unsigned long>(most - least + 1));
    }
    Numbers line(const Numbers& numbers) {
        text += fmt::format("{}\n", fmt::join(numbers, " "));
        return numbers;
    }
    long count(long least, long most) { return line({draw(least, most)})[0]; }
    Numbers several(long count, long least, long most) {
        Numbers all;
        while (std::ssize(all) < count) all.push_back(draw(least, most));
        return all;
    }
    void list(long count, long least, long most) { line(several(count, least, most)); }
    void word(long length, std::string_view letters) {
        for (long i = 0; i < length; ++i) text += letters[static_cast<std::size_t>(draw(0, std::ssize(letters) - 1))];
        text += '\n';
    }
    void edge(long labels, const Numbers& more = {}) {
        const long from = draw(1, labels);
        Numbers all{from, (from + draw(0, labels - 2)) % labels + 1};
        all.insert(all.end(), more.begin(), more.end());
        line(all);
    }

    std::string text;

private:
    std::mt19937 random_;
};

struct InputFormat {
    const char* name;
    void (*write)(Writer&);
    bool (*fails)(StrictReader&);
    const char* smallest;  ///< As a regular expression.
};

inline bool has_large(const Numbers& numbers) {
    return std::ranges::any_of(numbers, [](long number) { return number >= 900; });
}

/// Whether `round` holds for any of so many; all of them are read.
inline bool any_of(long count, const std::function<bool()>& round) {
    bool found = false;
    for (long i = 0; i < count; ++i) found = round() || found;
    return found;
}

inline long count_in(StrictReader& in) {
    return in.numbers(1, 1)[0];
}

inline const std::vector<InputFormat> kInputFormats{
    {"List", [](Writer& out) { out.list(out.count(50, 200), 1, 1000); },
     [](StrictReader& in) { return has_large(in.numbers(count_in(in), 1)); }, "1\n900\n"},
    {"ListOnOneLine",
     [](Writer& out) {
         out.text = "80 ";
         out.list(80, 1, 1000);
     },
     [](StrictReader& in) {
         const Numbers all = in.numbers(-1, 1);
         StrictReader::require(!all.empty() && all[0] == std::ssize(all) - 1);
         return has_large(all);
     },
     "1 900\n"},
    {"OneNumberToALine",
     [](Writer& out) {
         for (long n = out.count(50, 99); n > 0; --n) out.list(1, 1, 1000);
     },
     [](StrictReader& in) { return any_of(count_in(in), [&] { return has_large(in.numbers(1, 1)); }); }, "1\n900\n"},
    {"ParallelLists",
     [](Writer& out) {
         const long n = out.count(50, 99);
         for (int i = 0; i < 3; ++i) out.list(n, 500, 1000);
     },
     [](StrictReader& in) {
         const long n = count_in(in);
         in.numbers(n, 1);
         const bool found = has_large(in.numbers(n, 1));
         in.numbers(n, 1);
         return found;
     },
     "1\n1\n900\n1\n"},
    {"TwoLists",
     [](Writer& out) {
         for (const long n : out.line(out.several(2, 50, 52))) out.list(n, 1, 1000);
     },
     [](StrictReader& in) {
         const Numbers n = in.numbers(2, 1);
         in.numbers(n[0], 1);
         return has_large(in.numbers(n[1], 1)) && n[0] > 2;
     },
     "3 1\n1 1 1\n900\n"},
    {"RoundsOfLists",
     [](Writer& out) {
         for (long t = out.count(50, 300); t > 0; --t) out.list(out.count(1, 9), 1, 1000);
     },
     [](StrictReader& in) { return any_of(count_in(in), [&] { return has_large(in.numbers(count_in(in), 1)); }); },
     "1\n1\n900\n"},
    {"RoundsToTheEnd",
     [](Writer& out) {
         for (int t = 0; t < 60; ++t) out.list(out.count(1, 9), 1, 1000);
     },
     [](StrictReader& in) {
         bool found = false;
         do {
             found = has_large(in.numbers(count_in(in), 1)) || found;
         } while (!in.at_end());
         return found;
     },
     "1\n900\n"},
    {"RoundsUpToAZero",
     [](Writer& out) {
         for (int t = 0; t < 60; ++t) out.list(out.count(1, 9), 1, 1000);
         out.line({0});
     },
     [](StrictReader& in) {
         bool found = false;
         while (const long n = in.numbers(1, 0)[0]) found = has_large(in.numbers(n, 1)) || found;
         return found;
     },
     "1\n900\n0\n"},
    {"Matrix",
     [](Writer& out) {
         const Numbers size = out.line(out.several(2, 10, 12));
         for (long i = 0; i < size[0]; ++i) out.list(size[1], 1, 1000);
     },
     [](StrictReader& in) {
         const Numbers size = in.numbers(2, 1);
         return any_of(size[0], [&] { return has_large(in.numbers(size[1], 1)); }) && size[1] > 1;
     },
     "1 2\n(1 900|900 1)\n"},
    {"SquareGrid",
     [](Writer& out) {
         const long n = out.count(10, 30);
         for (long i = 0; i < n; ++i) out.word(n, "...#");
     },
     [](StrictReader& in) {
         const long n = count_in(in);
         return any_of(n, [&] { return contains(in.word(n), "##"); });
     },
     "2\n(##\n\\.\\.|\\.\\.\n##)\n"},
    {"RoundsOfGrids",
     [](Writer& out) {
         for (long t = out.count(20, 40); t > 0; --t) {
             const Numbers size = out.line(out.several(2, 1, 8));
             for (long i = 0; i < size[0]; ++i) out.word(size[1], "01");
         }
     },
     [](StrictReader& in) {
         return any_of(count_in(in), [&] {
             const Numbers size = in.numbers(2, 1);
             return any_of(size[0], [&] { return contains(in.word(size[1]), "101"); });
         });
     },
     "1\n1 3\n101\n"},
    {"CountedString", [](Writer& out) { out.word(out.count(100, 300), "abc"); },
     [](StrictReader& in) { return contains(in.word(count_in(in)), "cb"); }, "2\ncb\n"},
    {"BareString", [](Writer& out) { out.word(300, "abc"); },
     [](StrictReader& in) { return contains(in.word(-1), "cc"); }, "cc\n"},
    {"Graph",
     [](Writer& out) {
         const Numbers size = out.line({out.draw(20, 60), out.draw(40, 90)});
         for (long i = 0; i < size[1]; ++i) out.edge(size[0], {out.draw(500, 1000)});
     },
     [](StrictReader& in) {
         const Numbers size = in.numbers(2, 0);
         return any_of(size[1], [&] {
             const Numbers edge = in.numbers(3, 1);
             StrictReader::require(edge[0] != edge[1] && std::max(edge[0], edge[1]) <= size[0]);
             return edge[2] >= 900;
         });
     },
     "2 1\n(1 2|2 1) 900\n"},
    {"RoundsOfGraphsAndQueries",
     [](Writer& out) {
         for (long t = out.count(10, 30); t > 0; --t) {
             const Numbers size = out.line({out.draw(2, 20), out.draw(0, 9), out.draw(1, 9)});
             out.list(size[0], 1, 1000);
             for (long i = 0; i < size[1]; ++i) out.edge(size[0]);
             for (long i = 0; i < size[2]; ++i) out.list(1, 1, size[0]);
         }
     },
     [](StrictReader& in) {
         return any_of(count_in(in), [&] {
             const Numbers size = in.numbers(3, 0);
             const bool found = has_large(in.numbers(size[0], 1));
             StrictReader::require(size[2] > 0);
             any_of(size[1], [&] { return in.numbers(2, 1, size[0]).empty(); });
             any_of(size[2], [&] { return in.numbers(1, 1, size[0]).empty(); });
             return found;
         });
     },
     "1\n(1 0 1\n900|2 1 1\n(1 900|900 1)\n(1 2|2 1))\n1\n"},
    {"Tree",
     [](Writer& out) {
         const long n = out.count(40, 90);
         for (long i = 2; i <= n; ++i) out.line({out.draw(1, i - 1), i});
     },
     [](StrictReader& in) {
         const long n = count_in(in);
         input::DisjointSets joined(static_cast<std::size_t>(n) + 1);
         std::map<long, int> degree;
         return any_of(n - 1, [&] {
             const Numbers edge = in.numbers(2, 1, n);
             StrictReader::require(joined.join(static_cast<std::size_t>(edge[0]), static_cast<std::size_t>(edge[1])));
             return std::max(++degree[edge[0]], ++degree[edge[1]]) > 2;
         });
     },
     "4\n([1-4] [1-4]\n){3}"},
    {"Parents",
     [](Writer& out) {
         Numbers parents;
         for (long i = 1, n = out.count(40, 90); i < n; ++i) parents.push_back(out.draw(1, i));
         out.line(parents);
     },
     [](StrictReader& in) {
         Numbers depth{0, 0};
         for (const long parent : in.numbers(count_in(in) - 1, 1)) {
             StrictReader::require(parent < std::ssize(depth));
             depth.push_back(depth[static_cast<std::size_t>(parent)] + 1);
         }
         return std::ranges::max(depth) > 2;
     },
     "4\n1 2 3\n"},
    {"Permutation",
     [](Writer& out) {
         Numbers all;
         for (long i = 1, n = out.count(40, 90); i <= n; ++i) all.insert(all.begin() + out.draw(0, i - 1), i);
         out.line(all);
     },
     [](StrictReader& in) {
         const long n = count_in(in);
         const Numbers all = in.numbers(n, 1, n);
         StrictReader::require(std::ssize(std::set(all.begin(), all.end())) == n);
         return !std::ranges::is_sorted(all);
     },
     "2\n2 1\n"},
    {"RangeQueries",
     [](Writer& out) {
         const Numbers size = out.line(out.several(2, 40, 90));
         out.list(size[0], 1, 1000);
         for (long i = 0; i < size[1]; ++i) {
             const long left = out.draw(1, size[0]);
             out.line(i % 3 == 0 ? Numbers{1, left} : Numbers{2, left, i == 1 ? left : out.draw(left, size[0])});
         }
     },
     [](StrictReader& in) {
         const Numbers size = in.numbers(2, 1);
         const Numbers all = in.numbers(size[0], 1);
         return any_of(size[1], [&] {
             const Numbers query = in.numbers(-1, 1);
             StrictReader::require(query.size() > 1 && query[0] == std::ssize(query) - 1 && query[0] < 3 &&
                                   query[1] <= query.back() && query.back() <= size[0]);
             return query[0] == 2 && has_large({all.begin() + query[1] - 1, all.begin() + query[2]});
         });
     },
     "1 1\n900\n2 1 1\n"},
    {"WindowSize", [](Writer& out) { out.list(out.line({out.draw(50, 90), out.draw(5, 40)})[0], 1, 1000); },
     [](StrictReader& in) {
         const Numbers size = in.numbers(2, 1);
         StrictReader::require(size[1] <= size[0]);
         return has_large(in.numbers(size[0], 1)) && size[1] > 1;
     },
     "2 2\n(1 900|900 1)\n"},
    {"EqualValues", [](Writer& out) { out.list(out.count(100, 200), 1000, 1200); },
     [](StrictReader& in) {
         const Numbers all = in.numbers(count_in(in), 1);
         return std::set(all.begin(), all.end()).size() < all.size();
     },
     "2\n1 1\n"},
};

}  // namespace judge::test_formats
