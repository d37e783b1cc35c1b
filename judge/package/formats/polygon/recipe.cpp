#include <algorithm>

#include "base/paths.h"
#include "base/text.h"
#include "package/formats/polygon/problem_xml.h"
#include "source/source_files.h"

namespace judge {
namespace {

/// Returns where the generator's source should be, even if it is missing.
fs::path generator_called(const PolygonFile& xml, const std::string& name) {
    for (const pugi::xml_node& executable : xml.at("files/executables").children("executable")) {
        const fs::path source = executable.child("source").attribute("path").value();
        const fs::path binary = executable.child("binary").attribute("path").value();
        if (!source.empty() && (source.stem() == name || source.filename() == name || binary.filename() == name))
            return xml.source_of(executable);
    }
    return xml.inside("files/" + name + ".cpp");
}

}  // namespace

void read_polygon_commands(const PolygonFile& xml, const pugi::xml_node& testset, const std::string& prefix,
                           Description& description) {
    const auto tests = testset.child("tests").children("test");
    std::map<std::string, std::size_t> uses;
    for (const pugi::xml_node& test : tests) ++uses[test.attribute("cmd").value()];
    std::map<fs::path, std::vector<Code>> generators;
    std::vector<Series>& series = description.problem.recipe.value().series;
    std::size_t number = 0;
    for (const pugi::xml_node& test : tests) {
        const std::string name = fmt::format("{}{:02}", prefix, ++number);
        const std::string command = test.attribute("cmd").value();
        const Strings words = split_command(command);
        if (words.empty() || std::string_view(test.attribute("method").value()) == "manual") continue;
        GeneratorCall call{generator_called(xml, words.front()),
                           {words.begin() + 1, words.end()},
                           xml.file_name(test.attribute("from-file"))};
        const auto [code, is_new] = generators.try_emplace(call.generator);
        if (is_new) code->second = code_at(call.generator);
        // testlib's startTest() writes to a file that is called by the test's number.
        if (call.written_file.empty() && uses[command] > 1 && any_has(code->second, {"startTest"}))
            call.written_file = std::to_string(number);
        // testlib's random numbers follow from all the arguments, so one more is a seed.
        if (prefix.empty() && call.written_file.empty() && any_has(code->second, {"registerGen"}))
            series.push_back(
                {.name = name, .generator = call.generator, .arguments = call.arguments, .seed_is_last = true});
        description.sources[name] = {.call = std::move(call)};
    }
}

Recipe polygon_recipe(const PolygonFile& xml) {
    Recipe recipe{.own_command = "its doall.sh, or a full package from Polygon,"};
    for (const pugi::xml_node& resource : xml.at("files/resources").children("file")) {
        const fs::path file = xml.inside(resource.attribute("path").value());
        const bool is_header_or_statement =
            is_one_of(file.extension().native(), {".h", ".hpp", ".tex", ".sty", ".ftl"});
        if (fs::is_regular_file(file) && !is_header_or_statement) recipe.generator_files[file.filename()] = file;
    }
    return recipe;
}

}  // namespace judge
