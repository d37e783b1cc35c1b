#include "package/hand_ins/by_products.h"

#include <algorithm>
#include <vector>

#include "base/paths.h"
#include "source/source_type.h"

namespace judge {
namespace {

/// A file that shows which tool was at work in a folder, and what that tool makes beside it.
struct ToolMark {
    Strings names;  ///< One that starts with a star stands for an extension.
    Strings products;
};

bool is_mark(const ToolMark& tool, const std::string& name) {
    return std::ranges::any_of(tool.names, [&](std::string_view mark) {
        return mark.starts_with('*') ? name.ends_with(mark.substr(1)) : name == mark;
    });
}

const std::vector<ToolMark>& tool_marks() {
    static const std::vector<ToolMark> marks{
        // An environment may be made right in the project's folder, so the rest of that stays.
        {{"pyvenv.cfg"}, {"bin", "etc", "include", "lib64", "man", "share", "Include", "Scripts"}},
        {{"CMakeCache.txt"}, {"_deps", "Testing"}},
        {{"Cargo.toml"}, {"target"}},
        {{"pom.xml"}, {"target", "mvnw"}},
        {{"build.gradle", "build.gradle.kts"}, {"bin", "build", "gradle", "gradlew"}},
        {{".idea", "*.iml"}, {"out"}},
        {{".classpath"}, {"bin"}},
        {{"nbproject"}, {"build", "dist"}},
        {{"*.csproj"}, {"bin", "obj"}},
        {{"*.sln", "*.slnx", "*.vcxproj"}, {"ARM64", "Debug", "Release", "x64", "x86"}},
        {{"*.xcodeproj"}, {"DerivedData"}},
        {{"setup.py", "pyproject.toml"}, {"build", "dist"}},
        {{"package.json"}, {"coverage"}},
    };
    return marks;
}

bool is_by_product_anywhere(const std::string& name) {
    // Cargo's settings are the only hidden files that a build reads.
    return (is_clutter(name) && name != ".cargo") ||
           is_one_of(name, {"CMakeFiles", "node_modules", "site-packages", "Thumbs.db", "desktop.ini"}) ||
           name.starts_with("tempCodeRunnerFile.");
}

}  // namespace

std::set<std::string> by_products_among(const std::set<std::string>& names) {
    const bool is_cmakes = names.contains("CMakeCache.txt") && !names.contains("CMakeLists.txt");
    const bool is_cache = names.contains("CACHEDIR.TAG") && !names.contains("pyvenv.cfg");
    const bool is_environments =
        names.contains("conda-meta") || names.contains("activate") || names.contains("activate_this.py");
    if (is_cmakes || is_cache || is_environments) return names;
    std::set<std::string> products;
    // Beside a student's own sources, lib/ may be the student's too.
    if (names.contains("pyvenv.cfg") && std::ranges::none_of(names, has_source_extension)) products = {"lib", "Lib"};
    for (const std::string& name : names) {
        if (is_by_product_anywhere(name)) products.insert(name);
        for (const ToolMark& tool : tool_marks()) {
            if (is_mark(tool, name)) products.insert(tool.products.begin(), tool.products.end());
        }
    }
    return products;
}

bool marks_project(const std::string& name) {
    return is_one_of(name, {".git", ".github", "CMakeLists.txt", "Makefile", "src"}) ||
           std::ranges::any_of(tool_marks(), [&](const ToolMark& tool) { return is_mark(tool, name); });
}

}  // namespace judge
