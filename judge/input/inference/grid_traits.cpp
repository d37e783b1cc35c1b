#include <algorithm>
#include <map>

#include "input/inference/table.h"

namespace judge::input {
namespace {

/// The cell that another should equal; null if it may be anything.
using Wanted = const TableCell* (*)(const Table& table, const Table& model, std::size_t row, std::size_t column);

template <Wanted kWanted>
void set_wanted_cells(Table& table, const Table& model) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
            if (const TableCell* wanted = kWanted(table, model, row, column)) table.rows[row][column].set(*wanted);
        }
    }
}

template <Wanted kWanted>
bool has_wanted_cells(const Table& table, const Table& model) {
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; column < table.rows[row].size(); ++column) {
            const TableCell* const wanted = kWanted(table, model, row, column);
            if (wanted != nullptr && wanted->value != table.rows[row][column].value) return false;
        }
    }
    return true;
}

bool is_square(const Table& table) {
    return table.rows.size() == table.rows.front().size();
}

template <Wanted kWanted>
bool is_square_with_wanted_cells(const Table& table, const Table& model) {
    return is_square(table) && has_wanted_cells<kWanted>(table, model);
}

const TableCell* mirrored(const Table& table, const Table& /*model*/, std::size_t row, std::size_t column) {
    return is_square(table) && column < row ? &table.rows[column][row] : nullptr;
}

const TableCell* on_diagonal(const Table& /*table*/, const Table& model, std::size_t row, std::size_t column) {
    return row == column ? model.rows.front().data() : nullptr;
}

const TableCell* on_border(const Table& table, const Table& model, std::size_t row, std::size_t column) {
    const bool is_inside = row > 0 && row + 1 < table.rows.size() && column > 0 && column + 1 < table.rows[row].size();
    return is_inside ? nullptr : model.rows.front().data();
}

const TableCell* at_start(const Table& /*table*/, const Table& model, std::size_t row, std::size_t column) {
    return row == 0 && column == 0 ? model.rows.front().data() : nullptr;
}

const TableCell* in_corners(const Table& table, const Table& model, std::size_t row, std::size_t column) {
    const bool is_last = row + 1 == table.rows.size() && column + 1 == table.rows[row].size();
    return is_last ? &model.rows.back().back() : at_start(table, model, row, column);
}

std::map<Integer, std::size_t> times_by_value(const Table& table) {
    std::map<Integer, std::size_t> times;
    for (const auto& row : table.rows) {
        for (const TableCell& cell : row) ++times[cell.value];
    }
    return times;
}

template <std::size_t kTimes>
bool has_each_value(const Table& table, const Table& /*model*/) {
    return std::ranges::all_of(times_by_value(table), [](const auto& entry) { return entry.second == kTimes; });
}

bool has_all_kinds(const Table& table, const Table& model) {
    constexpr std::size_t kMostKinds = 5;
    const auto kinds = times_by_value(model);
    const auto own = times_by_value(table);
    return kinds.size() <= kMostKinds &&
           std::ranges::all_of(kinds, [&](const auto& entry) { return own.contains(entry.first); });
}

bool has_all_labels(const Table& table, const Table& /*model*/) {
    return static_cast<Integer>(times_by_value(table).size()) == table.labels;
}

std::vector<TableCell*> cells_by_value(Table& list) {
    std::vector<TableCell*> cells;
    for (TableCell& cell : list.rows.front()) cells.push_back(&cell);
    std::ranges::sort(cells, {}, [](const TableCell* cell) { return std::pair(cell->value, cell); });
    return cells;
}

void pair_values(Table& list, const Table& /*model*/) {
    const std::vector<TableCell*> cells = cells_by_value(list);
    for (std::size_t at = 0; at + 1 < cells.size(); at += 2) cells[at + 1]->set(*cells[at]);
}

bool never_rises(const Table& list, const Table& /*model*/) {
    return std::ranges::is_sorted(list.rows.front(), std::greater(), &TableCell::value);
}

void sort_downwards(Table& list, const Table& /*model*/) {
    Table old = list;
    const std::vector<TableCell*> cells = cells_by_value(old);
    for (std::size_t at = 0; at < cells.size(); ++at) list.rows.front()[cells.size() - 1 - at].set(*cells[at]);
}

bool has_unlike_neighbours(const Table& list, const Table& /*model*/) {
    return std::ranges::adjacent_find(list.rows.front(), {}, &TableCell::value) == list.rows.front().end();
}

}  // namespace

const std::vector<TraitKind>& grid_traits() {
    static const std::vector<TraitKind> kKinds{
        {"{} is symmetric", 0.05, is_square_with_wanted_cells<mirrored>, set_wanted_cells<mirrored>},
        {"{} has the samples' diagonal", 0.05, is_square_with_wanted_cells<on_diagonal>, set_wanted_cells<on_diagonal>},
        {"{} has the samples' border", 0.05, has_wanted_cells<on_border>, set_wanted_cells<on_border>},
        {"{} has the samples' first and last cell", 0.1, has_wanted_cells<in_corners>, set_wanted_cells<in_corners>},
        {"all cells of {} differ", 0.03, has_each_value<1>},
        {"{} has every kind of cell", 0.03, has_all_kinds}};
    return kKinds;
}

const std::vector<TraitKind>& list_traits() {
    static const std::vector<TraitKind> kKinds{
        {"{} has every label", 0.05, has_all_labels},
        {"{} has each value twice", 0.02, has_each_value<2>, pair_values},
        {"{} never rises", 0.005, never_rises, sort_downwards},
        {"{} starts as the samples do", 0.002, has_wanted_cells<at_start>, set_wanted_cells<at_start>},
        {"neighbours in {} differ", 0, has_unlike_neighbours}};
    return kKinds;
}

}  // namespace judge::input
