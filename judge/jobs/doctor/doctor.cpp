#include "jobs/doctor/doctor.h"

#include <unistd.h>

#include <optional>

#include "base/files.h"
#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

std::vector<MachineFinding> find_languages(Toolchain& toolchain) {
    std::vector<MachineFinding> found;
    for (const Language& language : toolchain.languages()) {
        std::string state;
        try {
            const std::optional<Tool>& tool = toolchain.tool_for(language);
            state =
                tool ? tool->path.native() : fmt::format("not found: install {}", fmt::join(language.tools, " or "));
        } catch (const Error& fault) {
            state = fault.what();
        }
        found.push_back({language.name, joined(language.extensions, " "), state});
    }
    return found;
}

std::vector<MachineFinding> find_places(const Cache& cache) {
    fs::path existing = cache.folder();
    while (existing.has_relative_path() && access(existing.c_str(), F_OK) != 0) existing = existing.parent_path();
    const std::string state = access(existing.c_str(), W_OK) == 0
                                  ? describe(cache.size())
                                  : "cannot be written to, so builds are not kept; set XDG_CACHE_HOME";
    const TemporaryFolder temporary;
    const Bytes free{fs::space(temporary.path()).available};
    return {{"temporary", temporary.path().parent_path().native(),
             describe(free) + (is_mounted_noexec(temporary.path()) ? " free, mounted noexec" : " free")},
            {"cache", cache.folder().parent_path().native(), state},
            {"settings", settings_file().native(), access(settings_file().c_str(), F_OK) == 0 ? "" : "(none)"},
            {"kit", installation().kit.native(), ""}};
}

}  // namespace

MachineResult examine_machine(const JobContext& context, Containment asked) {
    Reads reads;
    Sandbox sandbox(asked, Purpose::run, {.reads = &reads});
    const Outcome outcome = sandbox.run({.arguments = {"/bin/sh", "-c", ":"}}, {}, -1);
    if (!outcome.succeeded())
        throw Error("programs cannot be run: /bin/sh {}; try --containment basic or off",
                    describe_failure(outcome, {}));
    return {context.workers.size(), find_languages(context.toolchain),      asked,
            sandbox.protection(),   find_places(context.toolchain.cache()), describe(ulimits_in_force())};
}

}  // namespace judge
