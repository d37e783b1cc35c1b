#include "source/module_uses.h"

#include <algorithm>

#include "source/definitions.h"

namespace judge {
namespace {

std::string folded_name(std::string_view name, const Code& code) {
    return code.syntax() == Syntax::pascal ? to_lower(name) : std::string(name);
}

std::set<std::size_t> places_bound_in(const Code& code) {
    std::set<std::size_t> places;
    for (const Import& module : imports_in(code)) places.insert(module.bound.begin(), module.bound.end());
    return places;
}

bool names_constant(std::string_view name) {
    return name.starts_with("__") || std::ranges::none_of(name, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

/// The names that a file has from one module, and from all the others.
struct ImportedNames {
    std::set<std::string> own;
    std::set<std::string> others;
    std::set<std::string> opaque;  ///< Those of `own` that stand for the whole module, or for a renamed member.
};

ImportedNames names_imported_by(const std::string& file, const Module& wanted, const ModularProgram& program) {
    const Code& code = program.files.at(file);
    ImportedNames names;
    for (const auto& [path, module] : program.modules) {
        std::set<std::string>& given = &module == &wanted ? names.own : names.others;
        for (const auto& [importer, statement] : module.imports) {
            if (importer != file || (&module != &wanted && !module.is_there)) continue;
            for (const std::size_t place : statement.bound) {
                const std::string name = folded_name(code[place].text, code);
                given.insert(name);
                if (&module == &wanted && std::ranges::count(statement.members, name) == 0) names.opaque.insert(name);
            }
            if (statement.binds_all) given.merge(program.offered_by(module));
        }
    }
    return names;
}

/// Adds the last name of each `a.b.c` that has one of the module's own names in it, and none of the others' before.
void add_names_used(const Code& code, const ImportedNames& names, std::set<std::string>& used) {
    const std::set<std::size_t> bound = places_bound_in(code);
    bool is_own = false;
    bool is_others = false;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (!code[at].is_name()) continue;
        if (!is_one_of(code[at - 1].text, {".", "::"})) is_own = is_others = false;
        const std::string name = folded_name(code[at].text, code);
        is_others = is_others || names.others.contains(name);
        is_own = is_own || (!is_others && names.own.contains(name));
        const bool is_last = !is_one_of(code[at + 1].text, {".", "::"}) || !code[at + 2].is_name();
        const bool is_imported = bound.contains(at) || is_one_of(code[at - 1].text, {"from", "import", "qualified"});
        if (!is_own || !is_last || is_imported) continue;
        if (names.opaque.contains(name)) used.insert("");
        if (code[at + 1] == "(" || !names_constant(name)) used.insert(name);
    }
}

}  // namespace

std::set<std::string> ModularProgram::offered_by(const Module& module) const {
    std::set<std::string> names;
    if (!files.contains(module.file)) return names;
    const Code& code = files.at(module.file);
    for (const std::string_view name : names_defined_in(code)) names.insert(folded_name(name, code));
    for (const Import& statement : code.syntax() == Syntax::python ? imports_in(code) : std::vector<Import>())
        names.insert(statement.members.begin(), statement.members.end());
    return names;
}

std::set<std::string> ModularProgram::taken_from(const Module& module) const {
    std::set<std::string> used;
    for (const auto& [file, statement] : module.imports) {
        if (!files.contains(file) || file == module.file) continue;
        if (statement.bound.empty() && !statement.binds_all) used.insert("");
        const ImportedNames names = names_imported_by(file, module, *this);
        // A module may import a name only to hand it on. In Rust, every file can reach every module.
        for (const auto& [name, code] : files) {
            if (name == file || name == start || (code.syntax() == Syntax::rust && name != module.file))
                add_names_used(code, names, used);
        }
    }
    return used;
}

}  // namespace judge
