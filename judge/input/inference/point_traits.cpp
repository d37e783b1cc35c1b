#include <algorithm>
#include <tuple>
#include <utility>

#include "input/inference/table.h"

namespace judge::input {
namespace {

/// Its numbers fit into 64 bits, so their products are exact.
struct Point {
    Integer x;
    Integer y;

    bool operator==(const Point&) const = default;
};

/// Past the last, it starts again.
Point point_at(const Table& points, std::size_t row) {
    const std::vector<TableCell>& cells = points.rows[row % points.rows.size()];
    return {cells[0].value, cells[1].value};
}

/// 1 for a turn to the left at `middle`, -1 for one to the right, and 0 for none.
int turn(Point from, Point middle, Point to) {
    const Integer left = (middle.x - from.x) * (to.y - from.y);
    const Integer right = (middle.y - from.y) * (to.x - from.x);
    return left > right ? 1 : left < right ? -1 : 0;
}

bool lies_on(Point point, Point from, Point to) {
    return turn(from, to, point) == 0 && std::min(from.x, to.x) <= point.x && point.x <= std::max(from.x, to.x) &&
           std::min(from.y, to.y) <= point.y && point.y <= std::max(from.y, to.y);
}

/// Of a simple polygon: 1 if it runs anticlockwise, else -1.
int orientation_of(const Table& points) {
    const std::size_t count = points.rows.size();
    const auto lowest = static_cast<std::size_t>(
        std::ranges::min_element(points.rows, {},
                                 [](const auto& row) { return std::pair(row[0].value, row[1].value); }) -
        points.rows.begin());
    return turn(point_at(points, lowest + count - 1), point_at(points, lowest), point_at(points, lowest + 1));
}

bool is_polygon(const Table& points, const Table& /*model*/) {
    const std::size_t count = points.rows.size();
    for (std::size_t side = 0; side < count; ++side) {
        const Point from = point_at(points, side);
        const Point to = point_at(points, side + 1);
        for (std::size_t other = side + 2; other < side + count; ++other) {
            const Point start = point_at(points, other);
            const Point end = point_at(points, other + 1);
            const bool crosses =
                turn(from, to, start) * turn(from, to, end) < 0 && turn(start, end, from) * turn(start, end, to) < 0;
            if (crosses || lies_on(start, from, to)) return false;
        }
    }
    return count >= 3;
}

bool is_polygon_like_model(const Table& points, const Table& model) {
    return is_polygon(points, model) && orientation_of(points) == orientation_of(model);
}

bool is_convex(const Table& points, const Table& model) {
    const int way = orientation_of(points);
    for (std::size_t row = 0; row < points.rows.size(); ++row) {
        if (turn(point_at(points, row), point_at(points, row + 1), point_at(points, row + 2)) != way) return false;
    }
    return is_polygon(points, model);
}

bool has_straight_sides(const Table& points, const Table& /*model*/) {
    for (std::size_t row = 0; row + 1 < points.rows.size(); ++row) {
        const Point from = point_at(points, row);
        const Point to = point_at(points, row + 1);
        if ((from.x == to.x) == (from.y == to.y)) return false;
    }
    return true;
}

/// Goes from the leftmost point to the rightmost below the line between them, and back above it.
void order_as_polygon(Table& points, const Table& model) {
    Table old = points;
    std::ranges::sort(old.rows, {}, [](const auto& row) { return std::pair(row[0].value, row[1].value); });
    const std::size_t count = old.rows.size();
    const int way = orientation_of(model);
    std::size_t front = 0;
    std::size_t back = count;
    for (std::size_t row = 0; row < count; ++row) {
        const bool is_on_way_back = turn(point_at(old, 0), point_at(old, count - 1), point_at(old, row)) * way > 0;
        std::vector<TableCell>& cells = points.rows[is_on_way_back ? --back : front++];
        cells[0].set(old.rows[row][0]);
        cells[1].set(old.rows[row][1]);
    }
}

bool has_no_three_in_line(const Table& points, const Table& /*model*/) {
    for (std::size_t last = 2; last < points.rows.size(); ++last) {
        for (std::size_t middle = 1; middle < last; ++middle) {
            for (std::size_t first = 0; first < middle; ++first) {
                if (turn(point_at(points, first), point_at(points, middle), point_at(points, last)) == 0) return false;
            }
        }
    }
    return true;
}

bool are_successive(const Table& intervals, const Table& /*model*/) {
    for (std::size_t row = 0; row < intervals.rows.size(); ++row) {
        const Point own = point_at(intervals, row);
        if (own.y < own.x || (row > 0 && own.x < point_at(intervals, row - 1).y)) return false;
    }
    return true;
}

void sort_all_ends(Table& intervals, const Table& /*model*/) {
    std::vector<TableCell> ends;
    for (const auto& row : intervals.rows) ends.insert(ends.end(), row.begin(), row.end());
    std::ranges::sort(ends, {}, [](const TableCell& cell) { return std::tie(cell.value, cell.text); });
    for (std::size_t at = 0; at < ends.size(); ++at) intervals.rows[at / 2][at % 2].set(ends[at]);
}

}  // namespace

const std::vector<TraitKind>& point_traits() {
    static const std::vector<TraitKind> kKinds{
        {"the points {} form a simple polygon", 0.1, is_polygon, order_as_polygon},
        {"the polygon {} runs the way that the samples' do", 0.03, is_polygon_like_model, order_as_polygon},
        {"the polygon {} is convex", 0.01, is_convex, order_as_polygon},
        {"each step from a point {} to the next is along an axis", 0.002, has_straight_sides},
        {"no three points {} are in line", 0.02, has_no_three_in_line},
        {"the intervals {} follow one another", 0.02, are_successive, sort_all_ends}};
    return kKinds;
}

}  // namespace judge::input
