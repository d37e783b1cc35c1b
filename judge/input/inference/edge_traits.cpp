#include <algorithm>
#include <map>
#include <set>

#include "input/inference/table.h"

namespace judge::input {
namespace {

enum class Direction { forwards, backwards, both };

/// Only of the vertices that have an edge.
using Neighbours = std::map<Integer, std::set<Integer>>;

Neighbours neighbours_in(const Table& edges, Direction direction) {
    Neighbours neighbours;
    for (const auto& edge : edges.rows) {
        std::set<Integer>& of_start = neighbours[edge[0].value];
        std::set<Integer>& of_end = neighbours[edge[1].value];
        if (direction != Direction::backwards) of_start.insert(edge[1].value);
        if (direction != Direction::forwards) of_end.insert(edge[0].value);
    }
    return neighbours;
}

/// Of the vertices that can be reached.
std::map<Integer, std::size_t> distances_from(Integer start, const Neighbours& neighbours) {
    std::map<Integer, std::size_t> distances{{start, 0}};
    std::vector<Integer> queue{start};
    for (std::size_t next = 0; next < queue.size() && neighbours.contains(start); ++next) {
        const Integer vertex = queue[next];
        for (const Integer other : neighbours.at(vertex)) {
            if (distances.try_emplace(other, distances[vertex] + 1).second) queue.push_back(other);
        }
    }
    return distances;
}

template <Direction kDirection>
bool first_reaches_all(const Table& edges, const Table& /*model*/) {
    const std::size_t reached = distances_from(edges.first_label, neighbours_in(edges, kDirection)).size();
    return static_cast<Integer>(reached) == edges.labels;
}

template <Direction kDirection>
bool first_reaches_last(const Table& edges, const Table& /*model*/) {
    return distances_from(edges.first_label, neighbours_in(edges, kDirection))
        .contains(edges.first_label + edges.labels - 1);
}

bool is_strongly_connected(const Table& edges, const Table& model) {
    return first_reaches_all<Direction::forwards>(edges, model) &&
           first_reaches_all<Direction::backwards>(edges, model);
}

bool has_all_vertices(const Table& edges, const Table& /*model*/) {
    return static_cast<Integer>(neighbours_in(edges, Direction::both).size()) == edges.labels;
}

/// Calls `holds` with the distances in each connected part, and the edges in it.
template <typename Holds>
bool all_parts(const Table& edges, const Holds& holds) {
    const Neighbours neighbours = neighbours_in(edges, Direction::both);
    std::set<Integer> done;
    for (const auto& entry : neighbours) {
        if (done.contains(entry.first)) continue;
        const std::map<Integer, std::size_t> distances = distances_from(entry.first, neighbours);
        std::vector<std::pair<Integer, Integer>> own;
        for (const auto& edge : edges.rows) {
            if (distances.contains(edge[0].value)) own.emplace_back(edge[0].value, edge[1].value);
        }
        if (!holds(distances, own)) return false;
        for (const auto& reached : distances) done.insert(reached.first);
    }
    return true;
}

bool is_forest(const Table& edges, const Table& /*model*/) {
    return all_parts(edges, [](const auto& distances, const auto& own) { return own.size() < distances.size(); });
}

bool is_cliques(const Table& edges, const Table& /*model*/) {
    return all_parts(edges, [](const auto& distances, const auto& own) {
        return 2 * own.size() == distances.size() * (distances.size() - 1);
    });
}

bool is_bipartite(const Table& edges, const Table& /*model*/) {
    return all_parts(edges, [](const auto& distances, const auto& own) {
        return std::ranges::none_of(
            own, [&](const auto& edge) { return distances.at(edge.first) == distances.at(edge.second); });
    });
}

}  // namespace

const std::vector<TraitKind>& edge_traits() {
    static const std::vector<TraitKind> kKinds{
        {"the edges {} lead from the first vertex to all", 0.03, first_reaches_all<Direction::forwards>},
        {"the edges {} lead from every vertex to all", 0.02, is_strongly_connected},
        {"the edges {} lead from the first vertex to the last", 0.03, first_reaches_last<Direction::forwards>},
        {"the edges {} join the first vertex and the last", 0.3, first_reaches_last<Direction::both>},
        {"the edges {} touch every vertex", 0.03, has_all_vertices},
        {"the edges {} form no cycle", 0.02, is_forest},
        {"the edges {} form cliques", 0.05, is_cliques},
        {"the edges {} form no odd cycle", 0.01, is_bipartite}};
    return kKinds;
}

}  // namespace judge::input
