#include "package/formats/polygon/problem_xml.h"

#include <algorithm>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

namespace judge {

PolygonFile::PolygonFile(const fs::path& file) : file_(file) {
    const std::string text = read_file(file, mebibytes(64));
    const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
    if (parsed) return;
    const std::string_view before = std::string_view(text).substr(0, static_cast<std::size_t>(parsed.offset));
    throw Error("{}:{}: not valid XML ({})", file, std::ranges::count(before, '\n') + 1, parsed.description());
}

std::optional<double> PolygonFile::number(const pugi::xml_node& node, double least, double most) const {
    const std::optional<double> value = parse_number(trim(node.child_value()));
    if (!node || (value && *value >= least && *value <= most)) return value;
    throw Error("{}: {} should be a number from {} to {}, but is \"{}\"", file_, node.name(), least, most,
                node.child_value());
}

std::string PolygonFile::file_name(const pugi::xml_attribute& attribute) const {
    std::string name = attribute.value();
    if (name.empty() || name == "stdin" || name == "stdout") return {};
    if (!is_plain_file_name(name))
        throw Error("{}: {} should be a file's name alone, but is \"{}\"", file_, attribute.name(), name);
    return name;
}

fs::path PolygonFile::inside(const std::string& relative) const {
    const fs::path path = (file_.parent_path() / relative).lexically_normal();
    if (!is_within(path, file_.parent_path())) throw Error("{}: {} lies outside the package", file_, relative);
    return path;
}

fs::path PolygonFile::source_of(const pugi::xml_node& program) const {
    const pugi::xml_node source = program.child("source") ? program.child("source") : program.child("copy");
    if (!source) {
        throw Error("{} gives no source for its {} {}; get the package again, with its sources", file_, program.name(),
                    program.attribute("name").value());
    }
    // Packages often have a second copy of a program at the top, and some are stripped to that.
    const fs::path path = inside(source.attribute("path").value());
    const fs::path copy = file_.parent_path() / path.filename();
    return !fs::exists(path) && fs::exists(copy) ? copy : path;
}

fs::path PolygonFile::file_of_test(const pugi::xml_node& testset, const char* pattern, const std::string& otherwise,
                                   std::size_t number) const {
    std::string text = testset.child(pattern) ? std::string(trim(testset.child_value(pattern))) : otherwise;
    const std::size_t open = text.find('%');
    const std::size_t close = open == std::string::npos ? open : text.find_first_not_of("0123456789", open + 1);
    if (close == std::string::npos || text[close] != 'd' || close - open > 3)
        throw Error("{}: {} should be a path with a number, such as tests/%02d, but is \"{}\"", file_, pattern, text);
    const int width = close - open > 1 ? text[close - 1] - '0' : 1;
    return inside(text.replace(open, close + 1 - open, fmt::format("{:0{}}", number, std::max(width, 1))));
}

Strings testlib_options_for(const std::string& testset, const std::string& group) {
    return (testset.empty() ? Strings() : Strings{"--testset", testset}) +
           (group.empty() ? Strings() : Strings{"--group", group});
}

}  // namespace judge
