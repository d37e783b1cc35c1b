#pragma once

#include <utility>
#include <vector>

#include "input/drawing/style.h"

namespace judge::input {

struct GraphRequest {
    Span vertices;
    std::size_t edges = 0;
    GraphShape shape = GraphShape::random;
    bool is_connected = false;
    bool is_simple = false;
    bool is_acyclic = false;
    bool has_no_loops = false;
    bool is_rising = false;  ///< Each edge has its lower end first.
    /// The first edges are those of a tree from the lowest vertex, each with the parent first.
    bool is_rooted = false;
};

using Edges = std::vector<std::pair<Integer, Integer>>;

/// Too few if there is no such graph. It takes time in proportion to the edges.
Edges draw_edges(const GraphRequest& request, kit::Random& random);

}  // namespace judge::input
