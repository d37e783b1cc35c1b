#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "input/core/evaluator.h"
#include "input/core/properties.h"
#include "shrink/shrink_state.h"

namespace judge {
namespace {

/// Merges the ends of some edges. A connected graph stays so, and a tree a tree.
class Contraction {
public:
    Contraction(const ShrinkState& state, const Graph& graph)
        : parsed_(state.parsed()),
          graph_(graph),
          vertices_(state.editable().dimensions[graph.vertices]),
          edges_(state.editable().dimensions[graph.edges]),
          sets_(vertices_.size) {}

    std::vector<Edit> of_edges(std::size_t first, std::size_t last) {
        for (std::size_t edge = first; edge < last; ++edge) sets_.join(end_of(edge, 0), end_of(edge, 1));
        const std::size_t edges_left = remove_edges();
        if (&edges_ != &vertices_)
            edits_.push_back({edges_.number, std::to_string(edges_.size - (graph_.rows.size() - edges_left))});
        remove_vertices();
        return std::move(edits_);
    }

private:
    std::size_t index_of(std::string_view token) const {
        const std::int64_t index = input::integer_in(token).value_or(0) - vertices_.labels.front().first;
        return static_cast<std::size_t>(
            std::clamp<std::int64_t>(index, 0, static_cast<std::int64_t>(vertices_.size) - 1));
    }

    std::size_t end_of(std::size_t edge, std::size_t side) const {
        const input::RowEvaluator row(parsed_, graph_.rows.scope, graph_.rows.rows.first + edge);
        return index_of(row.token(graph_.property->columns[side]));
    }

    void remove_from(const Dimension& dimension, std::size_t size, std::size_t item) {
        for (const Sequence& sequence : dimension.sequences) {
            if (sequence.size() == size) edits_.push_back({text_of_items(parsed_, sequence, item, item + 1)});
        }
    }

    /// Those that have become loops, or repeat another where none may. Returns how many are left.
    std::size_t remove_edges() {
        std::set<std::pair<std::size_t, std::size_t>> kept;
        std::size_t left = 0;
        for (std::size_t edge = 0; edge < graph_.rows.size(); ++edge) {
            const std::size_t from = sets_.find(end_of(edge, 0));
            const std::size_t to = sets_.find(end_of(edge, 1));
            if (from == to || (graph_.is_simple && !kept.insert(std::minmax(from, to)).second)) {
                remove_from(edges_, graph_.rows.size(), edge);
            } else {
                ++left;
            }
        }
        return left;
    }

    void remove_vertices() {
        std::vector<std::int64_t> ranks(vertices_.size);
        std::int64_t left = 0;
        for (std::size_t vertex = 0; vertex < vertices_.size; ++vertex) {
            const std::size_t lowest = sets_.find(vertex);
            ranks[vertex] = lowest == vertex ? left++ : ranks[lowest];
            if (lowest != vertex) remove_from(vertices_, vertices_.size, vertex);
        }
        for (const Label& label : vertices_.labels)
            edits_.push_back({label.token, std::to_string(label.first + ranks[index_of(label.token)])});
        edits_.push_back({vertices_.number, std::to_string(left)});
    }

    const input::ParsedInput& parsed_;
    const Graph& graph_;
    const Dimension& vertices_;
    const Dimension& edges_;
    input::DisjointSets sets_;
    std::vector<Edit> edits_;
};

}  // namespace

void contract_edges(ShrinkState& state, std::size_t effort) {
    for (std::size_t index = 0; index < state.editable().graphs.size() && index < effort; ++index) {
        const auto edges = [&]() -> std::size_t {
            if (index >= state.editable().graphs.size()) return 0;
            const Graph& graph = state.editable().graphs[index];
            const Dimension& vertices = state.editable().dimensions[graph.vertices];
            // Far more vertices than the input has room for are first renumbered.
            return vertices.size == 0 || vertices.size > state.parsed().text.size() || vertices.labels.empty()
                       ? 0
                       : graph.rows.size();
        };
        try_in_chunks(edges, effort, [&](std::size_t first, std::size_t last) {
            state.attempt(Contraction(state, state.editable().graphs[index]).of_edges(first, last));
        });
    }
}

}  // namespace judge
