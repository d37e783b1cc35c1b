#include "toolchain/precompiled.h"

#include "base/sha256.h"
#include "base/text.h"
#include "process/launch.h"
#include "process/sandbox.h"
#include "toolchain/compilation.h"
#include "toolchain/directives.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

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

PrecompiledHeader::PrecompiledHeader(Cache& cache, const Tool& tool, std::string header, Strings flags)
    : cache_(cache), tool_(tool), header_(std::move(header)), flags_(std::move(flags)) {
    Sha256 hash;
    hash.add_field("precompiled").add_field(tool.identity).add_field(header_);
    for (const std::string& flag : flags_) hash.add_field(flag);
    key_ = hash.finish();
    entry_ = cache.find_unchecked(key_);
}

Strings PrecompiledHeader::flags_to_use() const {
    return entry_ ? Strings{"-Winvalid-pch", "-I" + entry_->folder.native()} : Strings();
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

void PrecompiledHeader::request() const {
    if (entry_ || cache_.folder().empty() || !is_gcc(tool_)) return;
    std::error_code refused;
    fs::create_directories(cache_.folder(), refused);
    std::string draft = cache_.folder() / "judge-XXXXXX";
    if (mkdtemp(draft.data()) == nullptr) return;
    try {
        write_atomically(fs::path(draft) / "all.h", fmt::format("#include <{}>\n", header_));
        fs::create_directories((fs::path(draft) / header_).parent_path());
    } catch (const std::runtime_error&) {
        return;  // A full disk only makes the next compilation slower.
    }
    start_in_background(
        {.arguments = Strings{tool_.path} + flags_ + Strings{"-c", "-x", "c++-header", "all.h", "-o", header_ + ".gch"},
         .environment = build_environment() + Strings{"TMPDIR=" + draft},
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
