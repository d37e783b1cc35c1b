#include <algorithm>
#include <utility>

#include "base/files.h"
#include "base/text.h"
#include "package/formats/polygon/problem_xml.h"
#include "source/bundle.h"
#include "source/language.h"
#include "source/source_type.h"

namespace judge {
namespace {

std::optional<Expectation> expectation_of_tag(const std::string& tag) {
    using enum Verdict;
    if (tag == "main" || tag == "accepted") return all_accepted();
    if (tag == "wrong-answer" || tag == "presentation-error")
        return Expectation{.permitted = {AC, WA}, .required = {WA}};
    if (tag == "time-limit-exceeded") return Expectation{.permitted = {AC, TLE}, .required = {TLE}};
    if (tag == "time-limit-exceeded-or-accepted") return Expectation{.permitted = {AC, TLE}};
    if (tag == "time-limit-exceeded-or-memory-limit-exceeded")
        return Expectation{.permitted = {AC, TLE, MLE}, .required = {TLE, MLE}};
    if (tag == "memory-limit-exceeded") return Expectation{.permitted = {AC, MLE}, .required = {MLE}};
    if (tag == "runtime-error") return Expectation{.permitted = {AC, RTE}, .required = {RTE}};
    if (tag == "rejected") return Expectation{.required = {WA, TLE, RTE}};
    return std::nullopt;
}

/// An extra tag is for one testset or group, where it takes the place of the solution's own.
void read_extra_tags(const pugi::xml_node& solution, const PolygonParts& parts, Variant& variant, Strings& notes) {
    std::set<std::string> others;
    for (const auto& [label, names] : parts) others.insert(names.begin(), names.end());
    for (const pugi::xml_node& extra : solution.child("extra-tags").children("extra-tag")) {
        const char* const kind = extra.attribute("group") ? "group" : "testset";
        const std::string label = fmt::format("{} {}", kind, extra.attribute(kind).value());
        const std::set<std::string> members = parts.contains(label) ? parts.at(label) : std::set<std::string>();
        const std::string tag = extra.attribute("tag").value();
        std::optional<Expectation> demand = expectation_of_tag(tag);
        if (!demand)
            notes.push_back(fmt::format("{} is not checked on {}, where its tag is {}", variant.name, label, tag));
        for (const std::string& name : members) others.erase(name);
        if (!demand) continue;
        demand->cases = label;
        demand->members = members;
        variant.expectations.push_back(*demand);
    }
    if (!solution.child("extra-tags").child("extra-tag")) return;
    // The solution's own tag now restricts only the other cases, but what it requires may still happen on any case.
    const std::set<Verdict> permitted = std::exchange(variant.expectations.front().permitted, Expectation().permitted);
    variant.expectations.push_back({.permitted = permitted, .members = others});
}

void read_tagged_solutions(const PolygonFile& xml, const PolygonParts& parts, Problem& problem) {
    for (const pugi::xml_node& solution : xml.at("assets/solutions").children("solution")) {
        const std::string tag = solution.attribute("tag").value();
        const fs::path source = solution.child("source") ? xml.source_of(solution) : fs::path();
        const std::optional<Expectation> expectation = expectation_of_tag(tag);
        if (!expectation || !fs::is_regular_file(source)) {
            problem.setter_notes.push_back(fmt::format("skipped the solution {}: {}", source.filename().native(),
                                                       expectation ? "its source is missing" : "its tag is " + tag));
            continue;
        }
        if (tag == "main") problem.programs.reference = source;
        Variant variant{source.filename(), source, {*expectation}};
        const std::string type = solution.child("source").attribute("type").value();
        if (type == "python.2" || type == "python.pypy2") variant.language = "python2";
        read_extra_tags(solution, parts, variant, problem.setter_notes);
        problem.programs.variants.push_back(std::move(variant));
    }
}

/// Reads the tests that a validator or the checker has of its own, each with the verdict that it must give.
void read_program_tests(const PolygonFile& xml, const pugi::xml_node& program, Problem& problem) {
    const pugi::xml_node testset = program.child("testset");
    std::size_t number = 0;
    for (const pugi::xml_node& test : testset.child("tests").children("test")) {
        const auto file = [&, own = ++number](const char* pattern) {
            return xml.file_of_test(testset, pattern, "", own);
        };
        const fs::path input = file("input-path-pattern");
        const std::string verdict = test.attribute("verdict").value();
        const CaseSettings settings{
            .testlib_options = testlib_options_for(test.attribute("testset").value(), test.attribute("group").value())};
        Case given{shown(input), input, "", std::make_shared<const CaseSettings>(settings)};
        JuryTests& tests = problem.jury_tests;
        if (!fs::exists(input)) {
            problem.setter_notes.push_back(fmt::format("skipped {}: it is missing", input));
        } else if (verdict == "valid" || verdict == "invalid") {
            (verdict == "valid" ? tests.valid_inputs : tests.invalid_inputs).push_back(given);
        } else if (is_one_of(verdict, {"ok", "wrong-answer", "presentation-error"})) {
            given.answer = file("answer-path-pattern");
            tests.outputs.push_back({given, file("output-path-pattern"), verdict == "ok"});
        } else {
            problem.setter_notes.push_back(fmt::format("skipped {}: its verdict is {}", input, verdict));
        }
    }
}

/// Headers and modules are built into solutions too, and are found beside the grader.
void read_polygon_graders(const PolygonFile& xml, Programs& programs) {
    std::vector<fs::path> sources;
    for (const pugi::xml_node& resource : xml.at("files/resources").children("file")) {
        if (!resource.child("assets").find_child_by_attribute("asset", "name", "solution")) continue;
        const fs::path file = xml.inside(resource.attribute("path").value());
        const bool is_header = file.extension() == ".h" || file.extension() == ".hpp";
        if (is_header && std::ranges::count(programs.header_folders, file.parent_path()) == 0)
            programs.header_folders.push_back(file.parent_path());
        if (!is_header && language_of(file, built_in_languages()) != nullptr) sources.push_back(file);
    }
    const auto is_called_grader = [](const fs::path& file) {
        return contains(to_lower(file.stem().native()), "grader");
    };
    for (const bool only_those_called_so : {true, false}) {
        for (const fs::path& source : sources) {
            const auto is_rival = [&](const fs::path& other) { return are_in_one_language(source, other); };
            if (is_called_grader(source) != only_those_called_so) continue;
            const auto rival = std::ranges::find_if(programs.graders, is_rival);
            if (rival == programs.graders.end()) {
                programs.graders.push_back(source);
            } else if (source_type_of(source).syntax == Syntax::c_like &&
                       !bundle(*rival, {}).headers.contains(source.lexically_normal())) {
                throw Error(
                    "{}: both {} and {} are compiled into solutions, and judge takes one grader for each language",
                    xml.path(), *rival, source);
            }
        }
    }
}

}  // namespace

void read_polygon_assets(const PolygonFile& xml, const PolygonParts& parts, Problem& problem) {
    Programs& programs = problem.programs;
    read_polygon_graders(xml, programs);
    if (const pugi::xml_node checker = xml.at("assets/checker")) {
        const std::string type = checker.attribute("type").as_string("testlib");
        if (type != "testlib") throw Error("{}: the checker's type is {}, and only testlib is known", xml.path(), type);
        programs.checkers = {{xml.source_of(checker), Convention::testlib}};
        read_program_tests(xml, checker, problem);
    }
    if (const pugi::xml_node interactor = xml.at("assets/interactor"))
        programs.interactor = {xml.source_of(interactor), Convention::testlib};
    for (const pugi::xml_node& parent : {xml.at("assets"), xml.at("assets/validators")}) {
        for (const pugi::xml_node& validator : parent.children("validator")) {
            programs.validators.push_back({xml.source_of(validator), Convention::testlib});
            read_program_tests(xml, validator, problem);
        }
    }
    read_tagged_solutions(xml, parts, problem);
}

}  // namespace judge
