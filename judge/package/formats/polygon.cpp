#include <algorithm>
#include <vector>

#include "base/text.h"
#include "package/formats/polygon_file.h"

namespace judge {
namespace {

/// The limits that a testset states.
CaseSettings limits_of_testset(const PolygonFile& xml, const pugi::xml_node& testset) {
    constexpr double kMebibyte = 1 << 20;
    CaseSettings settings;
    if (const auto time = xml.number(testset.child("time-limit"), 1, kMostSeconds * 1000))
        settings.time_limit = from_seconds(*time / 1000);
    if (const auto size = xml.number(testset.child("memory-limit"), kMebibyte, kMostMebibytes * kMebibyte))
        settings.memory_limit = mebibytes(*size / kMebibyte);
    return settings;
}

/// The main testset's cases are called by their numbers alone, and those of the others as in "pretests/01".
void list_testset(const PolygonFile& xml, const pugi::xml_node& testset, bool is_main, Description& description,
                  PolygonParts& parts) {
    const std::string name = testset.attribute("name").as_string("tests");
    CaseSettings settings = limits_of_testset(xml, testset);
    if (settings.time_limit == description.problem.limits.time) settings.time_limit.reset();
    if (settings.memory_limit == description.problem.limits.memory) settings.memory_limit.reset();

    Strings groups;
    for (const pugi::xml_node& test : testset.child("tests").children("test"))
        groups.emplace_back(test.attribute("group").value());
    if (const auto count = xml.number(testset.child("test-count"), 0, kMostListedCases))
        groups.resize(static_cast<std::size_t>(*count));
    std::map<std::string, SharedSettings> of_group;
    for (std::size_t number = 1; number <= groups.size(); ++number) {
        const std::string& group = groups[number - 1];
        settings.testlib_options = testlib_options_for(name, group);
        if (!of_group.contains(group)) of_group[group] = std::make_shared<const CaseSettings>(settings);
        const fs::path input = xml.file_of_test(testset, "input-path-pattern", name + "/%02d", number);
        const std::string case_name = fmt::format("{}{:02}", is_main ? "" : name + '/', number);
        description.listed_cases.push_back({case_name, input,
                                            xml.file_of_test(testset, "answer-path-pattern", name + "/%02d.a", number),
                                            of_group[group]});
        parts["testset " + name].insert(case_name);
        parts["group " + group].insert(case_name);
    }
}

}  // namespace

void read_polygon(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const PolygonFile xml(file);
    const pugi::xml_node judging = xml.at("judging");
    if (judging.attribute("run-count").as_int() > 1)
        throw Error("{}: this is a multi-pass problem, a kind that judge cannot run", file);
    problem.task.named_files = {xml.file_name(judging.attribute("input-file")),
                                xml.file_name(judging.attribute("output-file"))};

    pugi::xml_node main = judging.find_child_by_attribute("testset", "name", "tests");
    if (!main) main = judging.child("testset");
    const CaseSettings limits = limits_of_testset(xml, main);
    problem.limits.time = limits.time_limit;
    problem.limits.memory = limits.memory_limit.value_or(problem.limits.memory);
    problem.root.settings = std::make_shared<const CaseSettings>(
        CaseSettings{.testlib_options = testlib_options_for(main.attribute("name").as_string("tests"), "")});

    PolygonParts parts;
    for (const pugi::xml_node& testset : judging.children("testset"))
        list_testset(xml, testset, testset == main, description, parts);
    if (judging.find_node([](const pugi::xml_node& node) { return node.attribute("points").as_double() > 0; }))
        problem.notes.emplace_back(kScoringNote);
    read_polygon_assets(xml, parts, problem);
}

}  // namespace judge
