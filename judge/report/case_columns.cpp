#include "report/case_columns.h"

#include <functional>
#include <list>
#include <map>
#include <unordered_map>

namespace judge {

std::vector<std::vector<const CaseResult*>> in_columns(const std::vector<const RunResult*>& runs,
                                                       std::vector<std::string_view>& names) {
    // Each run has its cases in corpus order, so a new one belongs after the one before it in that run.
    std::list<std::string_view> order;
    std::unordered_map<std::string_view, std::list<std::string_view>::iterator> places;
    std::multimap<std::size_t, const RunResult*, std::greater<>> longest_first;
    for (const RunResult* run : runs) longest_first.emplace(run->cases.size(), run);
    for (const auto& [size, run] : longest_first) {
        auto next = order.begin();
        for (const CaseResult& result : run->cases) {
            if (!places.contains(result.name)) places[result.name] = order.insert(next, result.name);
            next = std::next(places[result.name]);
        }
    }
    names.assign(order.begin(), order.end());

    std::unordered_map<std::string_view, std::size_t> columns;
    for (const std::string_view name : names) columns.emplace(name, columns.size());
    std::vector<std::vector<const CaseResult*>> rows;
    for (const RunResult* run : runs) {
        std::vector<const CaseResult*>& row = rows.emplace_back();
        for (const CaseResult& result : run->cases) {
            const std::size_t column = columns[result.name];
            row.resize(std::max(row.size(), column + 1));
            row[column] = &result;
        }
    }
    return rows;
}

}  // namespace judge
