#include "toolchain/toolchain.h"

#include "base/sha256.h"
#include "base/text.h"
#include "toolchain/compilation.h"

namespace judge {
namespace {

bool is_ready_to_run(const fs::path& path) {
    if (!fs::is_regular_file(path)) return false;
    const std::string start = read_start(open_to_read(path).get(), Bytes{4});
    if (start != "\177ELF" && !start.starts_with("#!")) return false;
    if (access(path.c_str(), X_OK) != 0) throw Error("{} is a program but may not be run; chmod +x it", path);
    return true;
}

Program as_it_is(const fs::path& executable) {
    Program program;
    program.source = executable;
    program.identity = sha256_of_file(executable);
    program.run = {"{program}"};
    program.placeholders = {{"program", {executable}}};
    program.out_of_memory = {"std::bad_alloc"};
    program.needs = {executable};
    return program;
}

}  // namespace

Toolchain::Toolchain(Settings settings, const fs::path& cache_root, Observer& observer)
    : settings_(std::move(settings)), cache_(cache_root, settings_.cache_capacity, observer) {}

Build Toolchain::build(const BuildRequest& request) {
    if (!fs::exists(request.source)) throw Error("{} does not exist", request.source);
    const Sources sources = gather_sources(request.source, languages());
    if (sources.language == nullptr) {
        return is_ready_to_run(request.source) ? Build{as_it_is(request.source)} : unknown_language(request.source);
    }
    const std::optional<Tool>& tool = tool_for(*sources.language);
    if (!tool) {
        return {.diagnostics = fmt::format("{} needs {}, which is not installed", request.source,
                                           fmt::join(sources.language->tools, " or ")),
                .unsupported = true};
    }
    BuildRequest feasible = request;
    feasible.sanitized = request.sanitized && !sources.language->debug_flags.empty();
    return compile(feasible, sources, *tool, cache_);
}

Program Toolchain::require(const BuildRequest& request, std::string_view role) {
    if (!fs::exists(request.source)) throw Error("the {} {} does not exist", role, request.source);
    Build built = build(request);
    if (built.program) return std::move(*built.program);
    if (built.unsupported) throw Error("cannot run the {}: {}", role, built.diagnostics);
    throw Error("the {} {} does not compile:\n{}", role, request.source, trim(built.diagnostics));
}

const std::optional<Tool>& Toolchain::tool_for(const Language& language) {
    const std::lock_guard lock(tools_mutex_);
    const auto known = tools_.find(language.name);
    return known != tools_.end() ? known->second : tools_.emplace(language.name, find_tool(language)).first->second;
}

Build Toolchain::unknown_language(const fs::path& source) const {
    Words extensions;
    for (const Language& language : languages()) extensions.push_back(language.extensions.front());
    const char* const subject = fs::is_directory(source) ? "holds no source" : "is neither an executable nor a source";
    return {.diagnostics = fmt::format("{} {} in a known language ({}); others can be added in {}", source, subject,
                                       fmt::join(extensions, " "), settings_file()),
            .unsupported = true};
}

}  // namespace judge
