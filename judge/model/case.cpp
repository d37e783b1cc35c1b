#include "model/case.h"

#include <algorithm>
#include <utility>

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

const Group* find_group(const Group& root, std::string_view name) {
    if (root.name == name) return &root;
    for (const Group& inner : root.groups) {
        if (const Group* found = find_group(inner, name)) return found;
    }
    return nullptr;
}

Group* find_group(Group& root, std::string_view name) {
    return const_cast<Group*>(find_group(std::as_const(root), name));
}

}  // namespace judge
