#include <algorithm>
#include <optional>

#include <pugixml.hpp>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "package/formats/formats.h"

namespace judge {
namespace {

class PolygonFile {
public:
    explicit PolygonFile(const fs::path& file) : file_(file) {
        const std::string text = read_file(file, mebibytes(64));
        const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
        if (parsed) return;
        const std::string_view before = std::string_view(text).substr(0, static_cast<std::size_t>(parsed.offset));
        throw Error("{}:{}: not valid XML ({})", file, std::ranges::count(before, '\n') + 1, parsed.description());
    }

    pugi::xml_node at(const char* path) const { return document_.child("problem").first_element_by_path(path); }

    std::optional<double> number(const pugi::xml_node& node, double least, double most) const {
        const std::optional<double> value = parse_number(trim(node.child_value()));
        if (!node || (value && *value >= least && *value <= most)) return value;
        throw Error("{}: {} should be a number from {} to {}, but is \"{}\"", file_, node.name(), least, most,
                    node.child_value());
    }

    std::string file_name(const pugi::xml_attribute& attribute) const {
        std::string name = attribute.value();
        if (name.empty() || name == "stdin" || name == "stdout") return {};
        if (!is_plain_file_name(name))
            throw Error("{}: {} should be a file's name alone, but is \"{}\"", file_, attribute.name(), name);
        return name;
    }

    /// Packages often have a second copy of a program at the top, and some are stripped to that.
    fs::path source_of(const pugi::xml_node& program) const {
        const fs::path folder = file_.parent_path();
        const fs::path path = (folder / program.child("source").attribute("path").value()).lexically_normal();
        if (!is_within(path, folder))
            throw Error("{}: the {} {} lies outside the package", file_, program.name(), path);
        return !fs::exists(path) && fs::exists(folder / path.filename()) ? folder / path.filename() : path;
    }

private:
    fs::path file_;
    pugi::xml_document document_;
};

std::optional<Expectation> expectation_of_tag(const std::string& tag) {
    using enum Verdict;
    if (tag == "main" || tag == "accepted") return all_accepted();
    if (tag == "wrong-answer" || tag == "presentation-error")
        return Expectation{.permitted = {AC, WA}, .required = {WA}};
    if (tag == "time-limit-exceeded") return Expectation{.permitted = {AC, TLE}, .required = {TLE}};
    if (tag == "time-limit-exceeded-or-accepted") return Expectation{.permitted = {AC, TLE}};
    if (tag == "memory-limit-exceeded") return Expectation{.permitted = {AC, RTE}, .required = {RTE}};
    if (tag == "rejected") return Expectation{.required = {WA, TLE, RTE}};
    return std::nullopt;
}

void read_polygon_assets(const PolygonFile& xml, Problem& problem) {
    if (xml.at("assets/checker/source"))
        problem.programs.checkers = {{xml.source_of(xml.at("assets/checker")), Convention::testlib}};
    if (xml.at("assets/interactor/source"))
        problem.programs.interactor = {xml.source_of(xml.at("assets/interactor")), Convention::testlib};
    for (const pugi::xml_node& validator : xml.at("assets/validators").children("validator")) {
        problem.programs.validators.push_back({xml.source_of(validator), Convention::testlib});
    }
    for (const pugi::xml_node& solution : xml.at("assets/solutions").children("solution")) {
        const std::string tag = solution.attribute("tag").value();
        const fs::path source = xml.source_of(solution);
        if (!fs::is_regular_file(source)) continue;
        if (tag == "main") problem.programs.reference = source;
        if (const std::optional<Expectation> expectation = expectation_of_tag(tag)) {
            problem.programs.variants.push_back({source.filename(), source, {*expectation}});
        } else {
            problem.notes.push_back(fmt::format("skipped {}: the tag {} is not supported", source, tag));
        }
    }
}

}  // namespace

void read_polygon(const fs::path& file, Description& description) {
    Problem& problem = description.problem;
    const PolygonFile xml(file);
    const pugi::xml_node judging = xml.at("judging");
    if (judging.attribute("run-count").as_int() > 1)
        throw Error("{}: this is a multi-pass problem, a kind that judge cannot run", file);
    pugi::xml_node tests = judging.find_child_by_attribute("testset", "name", "tests");
    if (!tests) tests = judging.child("testset");
    if (const auto time = xml.number(tests.child("time-limit"), 1, kMostSeconds * 1000))
        problem.limits.time = from_seconds(*time / 1000);
    constexpr double kMebibyte = 1 << 20;
    if (const auto size = xml.number(tests.child("memory-limit"), kMebibyte, kMostMebibytes * kMebibyte))
        problem.limits.memory = mebibytes(*size / kMebibyte);
    description.promised_cases = static_cast<std::size_t>(xml.number(tests.child("test-count"), 0, 1e9).value_or(0));
    problem.task.named_files = {xml.file_name(judging.attribute("input-file")),
                                xml.file_name(judging.attribute("output-file"))};
    read_polygon_assets(xml, problem);
}

}  // namespace judge
