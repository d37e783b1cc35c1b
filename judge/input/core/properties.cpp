#include "input/core/properties.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace judge::input {
namespace {

int compare_rows(const std::vector<Column>& columns, std::size_t one, std::size_t other) {
    for (const Column& column : columns) {
        if (column[one] != column[other]) return column[one] < column[other] ? -1 : 1;
    }
    return 0;
}

/// For each row, the first that is equal to it.
std::vector<std::uint32_t> first_equal_rows(const std::vector<Column>& columns) {
    constexpr std::uint32_t kFree = ~0U;
    const std::size_t count = columns.front().size();
    unsigned bits = 1;
    while ((std::size_t{1} << bits) < 2 * count) ++bits;
    std::vector<std::uint32_t> table(std::size_t{1} << bits, kFree);
    std::vector<std::uint32_t> firsts;
    for (std::uint32_t row = 0; row < count; ++row) {
        std::uint64_t hash = 0;
        for (const Column& column : columns) {
            for (const Integer half : {column[row], column[row] >> 64U}) {
                hash = (hash ^ static_cast<std::uint64_t>(half)) * 0xBF58476D1CE4E5B9U;
                hash ^= hash >> 29U;
            }
        }
        std::size_t slot = hash >> (64 - bits);
        while (table[slot] != kFree && compare_rows(columns, table[slot], row) != 0)
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == kFree) table[slot] = row;
        firsts.push_back(table[slot]);
    }
    return firsts;
}

std::optional<Violation> repetition_in(const std::vector<Column>& columns, const std::string& what) {
    const std::vector<std::uint32_t> firsts = first_equal_rows(columns);
    for (std::size_t row = 0; row < firsts.size(); ++row) {
        if (firsts[row] != row) return Violation{"it repeats " + what + " " + std::to_string(firsts[row] + 1), row};
    }
    return std::nullopt;
}

std::optional<Violation> fault_of_simple(std::vector<Column> ends) {
    for (std::size_t row = 0; row < ends[0].size(); ++row) {
        if (ends[0][row] == ends[1][row]) return Violation{"the edge joins a vertex to itself", row};
        if (ends[0][row] > ends[1][row]) std::swap(ends[0][row], ends[1][row]);
    }
    return repetition_in(ends, "edge");
}

std::optional<Violation> fault_of_connected(const std::vector<Column>& ends, Integer lowest, Integer highest,
                                            bool is_tree) {
    const std::size_t edges = ends[0].size();
    if (highest - lowest > edges) {
        return Violation{text_of(Number{highest - lowest + 1}) + " vertices cannot be joined by the " +
                         std::to_string(edges) + " edges before this"};
    }
    const std::size_t vertices = highest < lowest ? 0 : static_cast<std::size_t>(highest - lowest) + 1;
    DisjointSets sets(vertices);
    for (std::size_t row = 0; row < edges; ++row) {
        if (std::min(ends[0][row], ends[1][row]) < lowest || std::max(ends[0][row], ends[1][row]) > highest)
            return Violation{"an end of the edge is no vertex", row};
        const bool is_new =
            sets.join(static_cast<std::size_t>(ends[0][row] - lowest), static_cast<std::size_t>(ends[1][row] - lowest));
        if (is_tree && !is_new) return Violation{"the edge closes a cycle", row};
    }
    for (std::size_t vertex = 1; vertex < vertices; ++vertex) {
        if (sets.find(vertex) != 0)
            return Violation{"no path joins " + text_of(Number{lowest}) + " and " + text_of(Number{lowest + vertex})};
    }
    return std::nullopt;
}

std::optional<Violation> fault_of_acyclic(const std::vector<Column>& ends) {
    const std::size_t edges = ends[0].size();
    std::vector<Column> all{ends[0]};
    all[0].insert(all[0].end(), ends[1].begin(), ends[1].end());
    const std::vector<std::uint32_t> vertex = first_equal_rows(all);
    std::vector<std::size_t> incoming(2 * edges);
    std::vector<std::size_t> latest(2 * edges, kNone);  // The edges from each vertex, as linked lists.
    std::vector<std::size_t> previous(edges);
    for (std::size_t edge = 0; edge < edges; ++edge) {
        ++incoming[vertex[edges + edge]];
        previous[edge] = latest[vertex[edge]];
        latest[vertex[edge]] = edge;
    }
    std::vector<std::size_t> ready;
    for (std::size_t one = 0; one < 2 * edges; ++one) {
        if (incoming[one] == 0) ready.push_back(one);
    }
    for (std::size_t done = 0; done < ready.size(); ++done) {
        for (std::size_t edge = latest[ready[done]]; edge != kNone; edge = previous[edge]) {
            if (--incoming[vertex[edges + edge]] == 0) ready.push_back(vertex[edges + edge]);
        }
    }
    for (std::size_t edge = 0; edge < edges; ++edge) {
        if (incoming[vertex[edge]] > 0) return Violation{"the edge lies on a cycle, or comes after one", edge};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Violation> violation_of(Property::Kind kind, const std::vector<Column>& columns, Integer lowest,
                                      Integer highest) {
    using Kind = Property::Kind;
    if (kind == Kind::simple) return fault_of_simple(columns);
    if (kind == Kind::acyclic) return fault_of_acyclic(columns);
    if (kind == Kind::tree || kind == Kind::connected)
        return fault_of_connected(columns, lowest, highest, kind == Kind::tree);
    const Column& first = columns.front();
    for (std::size_t row = 0; row < first.size() && kind != Kind::distinct; ++row) {
        if (kind == Kind::sorted && row > 0 && compare_rows(columns, row - 1, row) > 0)
            return Violation{"it is less than the one before", row};
        if (kind == Kind::permutation && (first[row] < 1 || first[row] > first.size()))
            return Violation{"it is not from 1 to " + std::to_string(first.size()), row};
    }
    return kind == Kind::sorted ? std::nullopt : repetition_in(columns, "item");
}

bool is_balanced(std::string_view word) {
    std::string awaited;
    for (const char byte : word) {
        if (const std::size_t kind = kOpeningBrackets.find(byte); kind != std::string_view::npos) {
            awaited += kClosingBrackets[kind];
        } else if (kClosingBrackets.find(byte) != std::string_view::npos) {
            if (awaited.empty() || awaited.back() != byte) return false;
            awaited.pop_back();
        }
    }
    return awaited.empty();
}

DisjointSets::DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
}

std::size_t DisjointSets::find(std::size_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
}

bool DisjointSets::join(std::size_t first, std::size_t second) {
    const std::size_t one = find(first);
    const std::size_t other = find(second);
    parents_[std::max(one, other)] = std::min(one, other);
    return one != other;
}

}  // namespace judge::input
