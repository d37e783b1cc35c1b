#include "toolchain/precompiled.h"

#include <algorithm>

#include "base/files.h"
#include "base/sha256.h"
#include "base/text.h"
#include "process/launch.h"
#include "process/sandbox.h"
#include "toolchain/compilation.h"
#include "toolchain/dependencies.h"
#include "toolchain/directives.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

// What an entry holds beside the header.
constexpr const char* kIncluder = "all.h";  ///< Written before the compiler starts, so it tells when that was.
constexpr const char* kRules = "all.d";
constexpr const char* kKnownShadows = "shadows";

/// Only GCC picks up a .gch file beside a header.
bool is_gcc(const Tool& tool) {
    return !contains(fs::canonical(tool.path).filename().native(), "clang");
}

/// The system headers that a source includes before anything else.
Strings opening_includes(std::string_view source) {
    const std::string code = code_only(source);
    Strings headers;
    std::size_t end = 0;
    for (const Directive& directive : directives_in(source, code)) {
        if (directive.name != "include" || !directive.argument.starts_with('<') ||
            !trim(code.substr(end, directive.begin - end)).empty())
            break;
        headers.push_back(directive.subject);
        end = directive.end;
    }
    return headers;
}

}  // namespace

bool opens_with_include(std::string_view source, std::string_view header) {
    const Strings headers = opening_includes(source);
    return !headers.empty() && headers.front() == header;
}

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Tool& tool, PrecompiledSettings settings)
    : cache_(cache), tool_(tool), settings_(std::move(settings)) {
    Sha256 hash;
    hash.add_field("precompiled").add_field(tool.identity).add_field(settings_.header);
    for (const std::string& flag : settings_.flags) hash.add_field(flag);
    for (const fs::path& folder : settings_.include_folders) hash.add_field(folder.native());
    key_ = hash.finish();
    entry_ = cache.find_unchecked(key_);
    if (entry_ && !check_entry()) discard();
}

bool PrecompiledHeader::check_entry() {
    try {
        files_ = parse_make_rules(read_file(entry_->folder / kRules));
        const std::string listed = read_file(entry_->folder / kKnownShadows);
        const std::vector<std::string_view> known = split(listed, '\0');
        const auto is_new = [&](const std::string& shadow) { return std::ranges::count(known, shadow) == 0; };
        return !changed_since(entry_->folder / kIncluder, files_) &&
               std::ranges::none_of(possible_shadows(files_, settings_.include_folders), is_new);
    } catch (const Error&) {
        return false;
    }
}

Strings PrecompiledHeader::flags_to_use(const std::vector<fs::path>& more_folders) const {
    if (!entry_ || !possible_shadows(files_, more_folders).empty()) return {};
    // Without -fpch-deps, the make rules would leave out the files in it.
    return {"-Winvalid-pch", "-fpch-deps", "-I" + entry_->folder.native()};
}

bool PrecompiledHeader::is_suspect(bool succeeded, std::string_view diagnostics, const fs::path& source) const {
    if (!entry_) return false;
    if (contains(diagnostics, ".gch") || contains(diagnostics, "PCH")) return true;
    const bool blames_source = contains(diagnostics, source.native()) && contains(diagnostics, ": error: ");
    return !succeeded && (!blames_source || contains(diagnostics, "internal compiler error"));
}

void PrecompiledHeader::discard() {
    entry_.reset();
    cache_.discard(key_);
}

void PrecompiledHeader::request(const Strings& read) const {
    if (entry_ || cache_.folder().empty() || !is_gcc(tool_)) return;
    std::error_code refused;
    fs::create_directories(cache_.folder(), refused);
    std::string draft = cache_.folder() / "judge-XXXXXX";
    if (mkdtemp(draft.data()) == nullptr) return;
    try {
        write_file(fs::path(draft) / kIncluder, fmt::format("#include <{}>\n", settings_.header));
        write_file(fs::path(draft) / kKnownShadows,
                   joined(possible_shadows(read, settings_.include_folders), std::string(1, '\0')));
        fs::create_directories((fs::path(draft) / settings_.header).parent_path());
    } catch (const std::runtime_error&) {
        return;  // A full disk only makes the next compilation slower.
    }
    start_in_background({.arguments = Strings{tool_.path} + settings_.flags +
                                      Strings{"-MD", "-MF", kRules, "-c", "-x", "c++-header", kIncluder, "-o",
                                              settings_.header + ".gch"},
                         .environment = build_environment(settings_.left_out_variables) + Strings{"TMPDIR=" + draft},
                         .deadline = std::chrono::minutes(2),
                         .lock = cache_.folder() / "precompiling.lock",
                         .draft = draft,
                         .destination = cache_.folder() / key_});
}

Strings precompile_opening(std::string_view source, const Language& language, const Tool& tool,
                           const fs::path& folder) {
    const Strings headers = opening_includes(source);
    if (language.precompiled_header.empty() || !is_gcc(tool) || headers.empty()) return {};
    const std::string header = folder / "opening.h";
    write_file(header, fmt::format("#include <{}>\n", fmt::join(headers, ">\n#include <")));
    const Command command{
        Strings{tool.path} + language.flags + Strings{"-c", "-x", "c++-header", header, "-o", header + ".gch"},
        build_environment()};
    const Outcome outcome = Sandbox(Containment::off, Purpose::build).run(command, kCompileLimits, -1);
    return outcome.succeeded() ? Strings{"-include", header} : Strings();
}

}  // namespace judge
