#pragma once

#include <set>
#include <string>

#include "base/text.h"
#include "source/code.h"

namespace judge {

/// A module that a source asks for.
struct Import {
    /// As a file's path: "os/path" for os.path. It has an extension only if the source spells one. Pascal's is in
    /// lower case, which is how its compiler finds a file whatever the spelling.
    std::string path;
    bool is_relative = false;  ///< The path starts at the importing file, and no library can provide the module.
    Strings members = {};      ///< What Python's `from` takes out of it. In a package these may be modules too.
    /// The places of the tokens by which the file then knows the module or its members, as `c` in `import a.b as c`.
    std::vector<std::size_t> bound = {};
    bool binds_all = false;  ///< The file gets every name that the module defines, as by Python's `*`.
};

/// Reads the statements of Python, JavaScript, Rust, Pascal and Haskell, and leaves out JavaScript's packages. In any
/// other language, each literal such as "./a" counts.
std::vector<Import> imports_in(const Code& code);

/// Every name that could be that of an imported neighbour: how each import's path starts, and what stands on a line
/// with one of `import_words`, where a module may be loaded in some other way.
std::set<std::string> names_near_imports(const Code& code, const Strings& import_words);

/// Whether a module states its own name, which its file must then have.
inline bool declares_modules(Syntax syntax) {
    return syntax == Syntax::pascal || syntax == Syntax::haskell;
}

/// Returns the name that a module states, spelled as an Import's path. It is empty for a whole program.
std::string module_declared_in(const Code& code);

}  // namespace judge
