#include <algorithm>
#include <set>

#include "package/formats/polygon/problem_xml.h"

namespace judge {
namespace {

/// Returns nothing if the node has no attribute `points`.
std::optional<double> points_of(const PolygonFile& xml, const pugi::xml_node& node) {
    const pugi::xml_attribute attribute = node.attribute("points");
    if (!attribute) return std::nullopt;
    const std::optional<double> points = parse_number(trim(attribute.value()));
    if (!points || *points < 0)
        throw Error("{}: points should be a number from 0 up, but is \"{}\"", xml.path(), attribute.value());
    return points;
}

Scoring scoring_of_group(const PolygonFile& xml, const pugi::xml_node& declaration, const Group& group,
                         const std::map<std::string, double>& points) {
    Scoring scoring{.worth = 0};
    double total = 0;
    for (const Case& test : group.cases) {
        if (points.contains(test.name)) total += scoring.worth_by_case[test.name] = points.at(test.name);
    }
    const double stated = points_of(xml, declaration).value_or(0);
    const std::string policy = declaration.attribute("points-policy").as_string("each-test");
    if (policy == "complete-group") {
        const double whole = stated > 0 ? stated : total;
        // Often one test has all the group's points, and the others none.
        std::erase_if(scoring.worth_by_case, [](const auto& test) { return test.second == 0; });
        return {.aggregation = Aggregation::min_share,
                .max_score = whole,
                .worth_by_case = scoring.worth_by_case,
                .worth = whole};
    }
    if (policy != "each-test") {
        throw Error("{}: the points-policy of the group {} is \"{}\"; there are complete-group and each-test",
                    xml.path(), group.name, policy);
    }
    return total == 0 && stated > 0 ? Scoring{.max_score = stated} : scoring;
}

void refuse_cycles(const PolygonFile& xml, const Group& root) {
    std::set<std::string> settled;
    const auto is_settled = [&](const std::string& name) { return settled.contains(name); };
    for (std::size_t before = -1UL; before != settled.size();) {
        before = settled.size();
        for (const Group& group : root.groups) {
            if (std::ranges::all_of(group.scoring.value().required_groups, is_settled)) settled.insert(group.name);
        }
    }
    const auto open = std::ranges::find_if_not(root.groups, is_settled, &Group::name);
    if (open != root.groups.end())
        throw Error("{}: the dependencies of the group {} go round in a circle", xml.path(), open->name);
}

}  // namespace

void read_polygon_scoring(const PolygonFile& xml, const pugi::xml_node& testset, Group& root) {
    const auto has_points = [&](const pugi::xml_node& node) { return points_of(xml, node).value_or(0) > 0; };
    if (!testset.find_node(has_points)) return;
    std::map<std::string, double> points;
    std::size_t number = 0;
    for (const pugi::xml_node& test : testset.child("tests").children("test"))
        points[fmt::format("{:02}", ++number)] = points_of(xml, test).value_or(0);

    root.scoring = scoring_of_group(xml, {}, root, points);
    const pugi::xml_node declarations = testset.child("groups");
    const auto declaration_of = [&](const std::string& name) {
        return declarations.find_child_by_attribute("group", "name", name.c_str());
    };
    for (Group& group : root.groups) {
        const pugi::xml_node declaration = declaration_of(group.name);
        Scoring scoring = scoring_of_group(xml, declaration, group, points);
        for (const pugi::xml_node& dependency : declaration.child("dependencies").children("dependency")) {
            const std::string name = dependency.attribute("group").value();
            if (std::ranges::count(root.groups, name, &Group::name) > 0) {
                scoring.required_groups.push_back(name);
            } else if (!declaration_of(name)) {
                throw Error("{}: the group {} depends on {}, and there is no such group", xml.path(), group.name, name);
            }
        }
        group.scoring = std::move(scoring);
    }
    refuse_cycles(xml, root);
}

}  // namespace judge
