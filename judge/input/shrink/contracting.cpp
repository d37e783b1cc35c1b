#include <algorithm>
#include <utility>
#include <vector>

#include "input/core/evaluator.h"
#include "input/core/properties.h"
#include "input/shrink/shrink_state.h"

namespace judge {
namespace {

/// Merges the ends of some edges. A connected graph stays connected, and a tree stays a tree.
class Contraction {
public:
    Contraction(const ShrinkState& state, const Graph& graph)
        : parsed_(state.parsed()),
          graph_(graph),
          vertices_(state.editable().dimensions[graph.vertices]),
          edges_(state.editable().dimensions[graph.edges]),
          sets_(vertices_.size) {}

    EditedText of_edges(std::size_t first, std::size_t last) {
        for (std::size_t edge = first; edge < last; ++edge) sets_.join(end_of(edge, 0), end_of(edge, 1));
        const std::size_t edges_left = remove_edges();
        if (&edges_ != &vertices_)
            text_.replace(edges_.number, std::to_string(edges_.size - (graph_.rows.size() - edges_left)));
        remove_vertices();
        return std::move(text_);
    }

private:
    std::size_t index_of(std::string_view token) const {
        const std::int64_t index = input::integer_in(token).value_or(0) - vertices_.labels.front().first;
        return static_cast<std::size_t>(
            std::clamp<std::int64_t>(index, 0, static_cast<std::int64_t>(vertices_.size) - 1));
    }

    std::size_t end_of(std::size_t edge, std::size_t side) const {
        const input::RowEvaluator row(parsed_, graph_.property->loop, graph_.rows.first + edge);
        return index_of(row.token(graph_.property->columns[side]));
    }

    /// Removes the marked items from each sequence of the dimension that is as long as `goes`.
    void remove_from(const Dimension& dimension, const std::vector<bool>& goes) {
        for (const Sequences& sequences : dimension.sequences) {
            for (std::size_t row = sequences.rows.first; row < sequences.rows.last; ++row) {
                const Sequence sequence(parsed_, sequences, row);
                for (std::size_t item = 0; item < goes.size() && sequence.size() == goes.size(); ++item) {
                    if (goes[item]) text_.remove(sequence.text(item, item + 1));
                }
            }
        }
    }

    /// Removes the edges that have become loops, and in a simple graph those that repeat another. Returns how many are
    /// left.
    std::size_t remove_edges() {
        std::vector<bool> goes(graph_.rows.size());
        std::vector<input::Column> ends(2);
        for (std::size_t edge = 0; edge < goes.size(); ++edge) {
            const std::size_t from = sets_.find(end_of(edge, 0));
            const std::size_t to = sets_.find(end_of(edge, 1));
            goes[edge] = from == to;
            if (from == to || !graph_.is_simple) continue;
            ends[0].push_back(std::min(from, to));
            ends[1].push_back(std::max(from, to));
        }
        input::EqualRows equal(ends);
        for (std::size_t edge = 0, row = 0; row < ends[0].size(); ++edge) {
            if (goes[edge]) continue;
            goes[edge] = equal.first_like(row) != row;
            ++row;
        }
        remove_from(edges_, goes);
        return static_cast<std::size_t>(std::count(goes.begin(), goes.end(), false));
    }

    void remove_vertices() {
        std::vector<bool> goes(vertices_.size);
        input::PackedList<std::int64_t> ranks;
        std::int64_t left = 0;
        for (std::size_t vertex = 0; vertex < vertices_.size; ++vertex) {
            const std::size_t lowest = sets_.find(vertex);
            goes[vertex] = lowest != vertex;
            ranks.push_back(lowest == vertex ? left++ : ranks[lowest]);
        }
        remove_from(vertices_, goes);
        for_each_label(parsed_, vertices_, [&](std::string_view token, std::int64_t, std::int64_t first) {
            if (!text_.is_removed(token)) text_.replace(token, std::to_string(first + ranks[index_of(token)]));
        });
        text_.replace(vertices_.number, std::to_string(left));
    }

    const input::ParsedInput& parsed_;
    const Graph& graph_;
    const Dimension& vertices_;
    const Dimension& edges_;
    input::DisjointSets sets_;
    EditedText text_{parsed_.text};
};

}  // namespace

void contract_edges(ShrinkState& state, std::size_t effort) {
    for (std::size_t index = 0; index < state.editable().graphs.size() && index < effort; ++index) {
        const auto edges = [&]() -> std::size_t {
            if (index >= state.editable().graphs.size()) return 0;
            const Graph& graph = state.editable().graphs[index];
            const Dimension& vertices = state.editable().dimensions[graph.vertices];
            // If there are more vertices than the input has bytes, another pass must renumber them first.
            const bool needs_renumbering = vertices.size > state.parsed().text.size();
            const bool has_vertices = vertices.size > 0 && !vertices.labels.empty();
            return has_vertices && !needs_renumbering ? graph.rows.size() : 0;
        };
        try_in_chunks(edges, effort, [&](std::size_t first, std::size_t last) {
            state.attempt(Contraction(state, state.editable().graphs[index]).of_edges(first, last));
        });
    }
}

}  // namespace judge
