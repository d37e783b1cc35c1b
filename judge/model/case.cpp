#include "model/case.h"

#include <algorithm>

namespace judge {
namespace {

void collect_cases(const Group& group, std::vector<const Case*>& cases) {
    for (const Case& test : group.cases) cases.push_back(&test);
    for (const Group& inner : group.groups) collect_cases(inner, cases);
}

}  // namespace

std::vector<const Case*> cases_in(const Group& group, CaseOrder order) {
    std::vector<const Case*> cases;
    collect_cases(group, cases);
    const auto precedes = [order](const Case* left, const Case* right) {
        return order == CaseOrder::natural ? natural_less(left->name, right->name) : left->name < right->name;
    };
    if (!std::ranges::is_sorted(cases, precedes)) std::ranges::sort(cases, precedes);
    return cases;
}

}  // namespace judge
