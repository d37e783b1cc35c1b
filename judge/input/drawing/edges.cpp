#include "input/drawing/edges.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace judge::input {
namespace {

/// Builds a graph on the vertices from 0, with the lower end of each edge first.
class GraphBuilder {
public:
    GraphBuilder(const GraphRequest& request, std::size_t vertices, kit::Random& random)
        : request_(request), vertices_(vertices), random_(random) {}

    std::vector<std::pair<std::size_t, std::size_t>> run() {
        if (request_.is_connected || (request_.shape != GraphShape::random && request_.shape != GraphShape::dense)) {
            for (std::size_t child = 1; child < vertices_; ++child) add(parent_of(child), child);
        }
        if (vertices_ < (allows_loops() ? 1 : 2)) return std::move(edges_);
        const bool is_crowded = request_.is_simple && vertices_ * (vertices_ - 1) / 4 < request_.edges;
        if (is_crowded || request_.shape == GraphShape::dense) add_every_pair(is_crowded);
        while (!is_full() && !is_crowded) {
            const std::size_t one = random_.below(vertices_);
            const std::size_t other = random_.below(vertices_);
            if (one != other || allows_loops()) add(std::min(one, other), std::max(one, other));
        }
        return std::move(edges_);
    }

private:
    bool is_full() const { return edges_.size() == request_.edges; }
    bool allows_loops() const { return !request_.is_simple && !request_.is_acyclic && !request_.has_no_loops; }

    std::size_t parent_of(std::size_t child) {
        const std::size_t spine = (vertices_ + 1) / 2;
        switch (request_.shape) {
            case GraphShape::path:
                return child - 1;
            case GraphShape::star:
                return 0;
            case GraphShape::caterpillar:
                return child < spine ? child - 1 : child - spine;
            case GraphShape::binary:
                return (child - 1) / 2;
            default:
                return random_.below(child);
        }
    }

    void add(std::size_t low, std::size_t high) {
        if (is_full()) return;
        // A tree has no edge twice, so nothing need be looked up for it.
        const bool may_repeat = request_.is_simple && !(request_.is_connected && request_.edges < vertices_);
        if (!may_repeat || used_.insert(low * vertices_ + high).second) edges_.emplace_back(low, high);
    }

    void add_every_pair(bool in_any_order) {
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        for (std::size_t high = 1; high < vertices_ && (in_any_order || pairs.size() < request_.edges); ++high) {
            for (std::size_t low = 0; low < high; ++low) pairs.emplace_back(low, high);
        }
        if (in_any_order) random_.shuffle(pairs);
        for (const auto& [low, high] : pairs) add(low, high);
    }

    const GraphRequest& request_;
    std::size_t vertices_;
    kit::Random& random_;
    std::vector<std::pair<std::size_t, std::size_t>> edges_;
    std::unordered_set<std::size_t> used_;
};

}  // namespace

Edges draw_edges(const GraphRequest& request, kit::Random& random) {
    const Integer range = request.vertices.high - request.vertices.low + 1;
    if (range < 1 || (request.is_connected && range > request.edges + 1)) return {};
    // Of far more vertices than the edges can touch, some are taken from all over the range.
    const auto vertices = static_cast<std::size_t>(std::min<Integer>(range, 2 * request.edges + 2));
    std::vector<Integer> labels(vertices, request.vertices.high);
    for (std::size_t vertex = 0; vertex + 1 < vertices; ++vertex)
        labels[vertex] = request.vertices.low + range / vertices * vertex;
    // Some programs are slowest on a path that is numbered in order, and others on one that is not.
    const bool is_in_order = one_in(random, 3) || (request.is_rising && request.is_rooted);
    if (!is_in_order) random.shuffle(labels);
    if (request.is_rooted) std::iter_swap(labels.begin(), std::ranges::min_element(labels));
    Edges edges;
    for (const auto& [low, high] : GraphBuilder(request, vertices, random).run()) {
        auto& [from, to] = edges.emplace_back(labels[low], labels[high]);
        const bool may_turn = !request.is_acyclic && !request.is_rooted && (!is_in_order || edges.size() >= vertices);
        if (request.is_rising ? from > to : may_turn && one_in(random, 2)) std::swap(from, to);
    }
    if (!is_in_order && !request.is_rooted) random.shuffle(edges);
    return edges;
}

}  // namespace judge::input
