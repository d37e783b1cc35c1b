#include "source/imports.h"

#include <gmock/gmock.h>

#include "source/modules.h"
#include "testing/test_folder.h"

namespace judge {
namespace {

std::string imported(const std::string& source, Syntax syntax) {
    Strings paths;
    for (const Import& module : imports_in(Code(source, syntax))) paths.push_back(module.path);
    return joined(paths, " ");
}

TEST(Imports, AreReadFromStatementsAndNotFromProse) {
    EXPECT_EQ(imported("'''\nimport no\n'''\nimport a.b as c, d; from e import (f,\n g)  # import no\n"
                       "if x: from .. import h\nraise i from j\nimport k\nimportlib.import_module('l.m')\n",
                       Syntax::python),
              "a/b d e ../h k l/m");
    EXPECT_EQ(
        imported(
            "require('fs'); // require('./no')\nimport {a} from \"./lib/a.js\"; x = './no'; require(__dirname + '/b')",
            Syntax::javascript),
        "lib/a.js b");
    EXPECT_EQ(imported("pub mod a; mod no {} // mod no;\n#[path = \"b.rs\"] mod c; include!(\"d.rs\");", Syntax::rust),
              "a b.rs d.rs");
    EXPECT_EQ(imported("{ uses no; } Uses A in 'a.pas',\n B; var c;", Syntax::pascal), "a b");
    EXPECT_EQ(imported("import qualified A.B as C\n-- import No\nimport D (e)", Syntax::haskell), "A/B D");
}

TEST(Imports, NeighboursAreNamedOnlyWhereAModuleMayBeLoaded) {
    EXPECT_THAT(
        names_near_imports(Code("from a.b import c  # import no\nd = __import__(e)\nf()", Syntax::python), {"import"}),
        testing::UnorderedElementsAre("a", "d", "__import__", "e"));
}

TEST(Imports, AreFollowedThroughTheProgramsOwnFolder) {
    const TestFolder folder;
    folder.write({{"main.py", "import a, os\nfrom lib import b"},
                  {"a.py", "import c"},
                  {"lib/b.py", "from . import d"},
                  {"unused.py", "import no"}});
    const std::vector<Language> languages = built_in_languages();
    const auto reached = [&](const std::string& left_out) {
        Strings files;
        for (const auto& [path, module] :
             modules_reached_from(folder.at("main.py"), *language_of("a.py", languages), left_out))
            files.push_back(module.file + (module.is_there ? "" : "?"));
        return joined(files, " ");
    };
    EXPECT_EQ(reached(""), "a.py c.py? lib/b.py lib/d.py? os.py?");
    EXPECT_EQ(reached("a"), "lib/b.py lib/d.py? os.py?");
}

}  // namespace
}  // namespace judge
