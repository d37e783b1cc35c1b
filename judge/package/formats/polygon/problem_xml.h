#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include <pugixml.hpp>

#include "package/formats/formats.h"

namespace judge {

/// A package's problem.xml. What is wrong in it is an Error that names the file.
class PolygonFile {
public:
    explicit PolygonFile(const fs::path& file);

    const fs::path& path() const { return file_; }
    pugi::xml_node at(const char* path) const { return document_.child("problem").first_element_by_path(path); }
    /// Returns nothing if there is no such element.
    std::optional<double> number(const pugi::xml_node& node, double least, double most) const;
    /// Returns an empty name for a standard stream.
    std::string file_name(const pugi::xml_attribute& attribute) const;
    fs::path source_of(const pugi::xml_node& program) const;
    /// Returns a file of the test with this number, counted from 1. Its path follows the testset's element `pattern`,
    /// or `otherwise` if there is no such element.
    fs::path file_of_test(const pugi::xml_node& testset, const char* pattern, const std::string& otherwise,
                          std::size_t number) const;
    /// Resolves a path from the package's folder, which it must not leave.
    fs::path inside(const std::string& relative) const;

private:
    fs::path file_;
    pugi::xml_document document_;
};

/// The names of the cases in each testset and in each group, by labels such as "testset tests" and "group 1".
using PolygonParts = std::map<std::string, std::set<std::string>>;

/// Reads the checker, interactor and validators with their own tests, the graders and the solutions.
void read_polygon_assets(const PolygonFile& xml, const PolygonParts& parts, Problem& problem);

/// Reads all of the recipe but its commands.
Recipe polygon_recipe(const PolygonFile& xml);

/// Adds the commands that make a testset's inputs. The names of its cases open with `prefix`.
void read_polygon_commands(const PolygonFile& xml, const pugi::xml_node& testset, const std::string& prefix,
                           Description& description);

/// Gives `root` a scoring if the main testset has points. `root` must hold only that testset's cases and groups.
void read_polygon_scoring(const PolygonFile& xml, const pugi::xml_node& testset, Group& root);

/// Returns the options by which Polygon tells a testlib program where a test belongs.
Strings testlib_options_for(const std::string& testset, const std::string& group);

}  // namespace judge
