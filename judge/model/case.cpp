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

CaseSettings CaseSettings::without_validation() const {
    CaseSettings rest = *this;
    rest.validator_arguments.clear();
    rest.answer_validator_arguments.clear();
    rest.validator_calls.reset();
    return rest;
}

std::vector<const Case*> cases_in(const Group& group, CaseOrder order) {
    std::vector<const Case*> cases;
    collect_cases(group, cases);
    const auto precedes = [order](const Case* left, const Case* right) {
        if (left->is_counterexample != right->is_counterexample) return right->is_counterexample;
        return order == CaseOrder::natural ? natural_less(left->name, right->name) : left->name < right->name;
    };
    if (!std::ranges::is_sorted(cases, precedes)) std::ranges::sort(cases, precedes);
    return cases;
}

void change_settings(Group& group, const std::function<void(CaseSettings&)>& change) {
    const auto changed = [&](CaseSettings settings) {
        change(settings);
        return std::make_shared<const CaseSettings>(std::move(settings));
    };
    const SharedSettings before = std::exchange(group.settings, changed(*group.settings));
    for (Case& test : group.cases) test.settings = test.settings == before ? group.settings : changed(*test.settings);
    for (Group& inner : group.groups) change_settings(inner, change);
}

}  // namespace judge
