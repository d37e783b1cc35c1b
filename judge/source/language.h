#pragma once

#include <map>

#include "base/error.h"
#include "base/text.h"
#include "model/known_judges.h"
#include "source/syntax.h"

namespace judge {

/// How to build and run programs in one language. docs/languages.md explains each field and placeholder.
struct Language {
    std::string name;
    Strings extensions = {};
    Strings tools = {};  ///< The first that is installed is {tool}.
    Strings probe = {};  ///< Arguments that make the tool print its version or real path, and folders that it needs.
    Strings compile = {};
    Strings flags = {};
    /// These choose the language's own in a judge's row. They go before `flags`, or into {properties}.
    std::string_view KnownJudge::Standards::* standard = nullptr;
    std::string_view KnownJudge::Macros::* macros = nullptr;
    bool has_users_flags = false;  ///< They take the place of those of a judge of which nothing is known.
    std::map<std::string, Strings> flags_by_extension = {};
    Strings static_flags = {};  ///< Left out where the libraries for them are missing.
    Strings debug_flags = {};   ///< They replace static_flags in a build that explains a crash.
    Strings gdb_flags = {};     ///< They replace static_flags in a build for gdb.
    Strings local_flags = {};   ///< They are added for `run` and `test --local`.
    Strings warning_flags = {};
    std::string include_flag = {};
    /// The environment variable that adds folders of headers, beside CPATH, or of an interpreter's libraries.
    std::string include_variable = {};
    Strings caches = {};  ///< The compiler may write in these folders when it builds the user's own programs.
    /// This variable names a cache that the compiler keeps by contents, and that no source can write to. So hand-ins
    /// may share one.
    std::string cache_variable = {};
    Strings run = {"{program}"};
    std::string prelude = {};  ///< The text of the file {prelude}.
    Strings environment = {};
    Strings out_of_memory = {};  ///< A crash that ends with one of these on stderr is MLE.

    /// The compiler reads sources where they lie, and its stdout is not for people. Otherwise it works on a copy, which
    /// then also has the neighbours named on lines with one of `import_words`.
    bool reads_in_place = false;
    Strings import_words = {};
    bool named_after_class = false;  ///< A source must be called what its public class is.
    std::string precompiled_header = {};
    /// For a compiler that runs on a JVM, this is a source for which it loads the classes that it usually needs.
    std::string usual_source = {};
    Syntax syntax = Syntax::c_like;

    /// Whether it has C's preprocessor and linker.
    bool is_c_family() const { return !include_flag.empty(); }
    /// Whether a program is started from one file, and takes those that it imports along.
    bool imports_neighbours() const { return !import_words.empty(); }
};

std::vector<Language> built_in_languages();

/// Returns null if no language claims the file's extension. Later languages win, so a user's own go first.
const Language* language_of(const fs::path& file, const std::vector<Language>& languages);

}  // namespace judge
