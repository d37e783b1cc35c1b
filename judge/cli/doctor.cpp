#include <unistd.h>

#include <optional>

#include "base/config.h"
#include "base/escape.h"
#include "base/files.h"
#include "base/installation.h"
#include "base/text.h"
#include "cli/command_context.h"
#include "cli/commands.h"
#include "sandbox/process/ending.h"
#include "sandbox/process/ulimits.h"

namespace judge {
namespace {

using Rows = std::vector<Strings>;

std::string section(std::string_view title, Rows rows, const Style& style) {
    rows.insert(rows.begin(), Strings(rows.front().size()));
    const Strings lines = tabulate(rows);
    return fmt::format("{}\n  {}\n\n", style.bold(title), fmt::join(lines.begin() + 1, lines.end(), "\n  "));
}

std::string tier_of(const Protection& protection, Containment asked) {
    if (asked == Containment::off) return "off, as asked";
    if (protection.namespaces) return "full";
    return asked == Containment::basic ? "basic, as asked"
                                       : fmt::format("basic, since the system refused {}", protection.refusal.data());
}

Rows containment_rows(const Protection& protection, Containment asked) {
    const bool landlock = protection.landlock_abi > 0;
    const std::string by_landlock = fmt::format("Landlock version {}", protection.landlock_abi);
    const std::string no_landlock =
        asked == Containment::off ? "" : "needs Linux 5.13 or later, with landlock in its lsm= list";
    const auto row = [](const char* promise, bool kept, const std::string& how, const std::string& remedy) {
        return Strings{promise, kept ? "yes" : "NO", kept ? how : remedy};
    };
    const char* const remedy = asked == Containment::full ? "allow user namespaces (docs/running.md)" : "";
    return {
        row("limits hold, no process is left", true, protection.namespaces ? "pid namespace" : "child subreaper", ""),
        row("writes stay in the scratch folder", landlock || protection.read_only_mounts,
            landlock ? by_landlock : "read-only mounts", no_landlock),
        row("/tmp and shared memory are private", protection.read_only_mounts, "mount namespace",
            protection.supervised && landlock ? "only tmpfile(), shm_open() and sem_open() work there" : remedy),
        row("answers cannot be read", landlock, by_landlock, no_landlock),
        row("no network", protection.seccomp || protection.namespaces,
            protection.seccomp ? "seccomp" : "network namespace", asked == Containment::off ? "" : "needs seccomp"),
        row("other processes cannot be signalled", protection.namespaces || protection.landlock_abi >= 6,
            protection.namespaces ? "pid namespace" : by_landlock, remedy)};
}

Rows language_rows(Toolchain& toolchain) {
    Rows rows;
    for (const Language& language : toolchain.languages()) {
        std::string state;
        try {
            const std::optional<Tool>& tool = toolchain.tool_for(language);
            state =
                tool ? tool->path.native() : fmt::format("not found: install {}", fmt::join(language.tools, " or "));
        } catch (const Error& fault) {
            state = fault.what();
        }
        rows.push_back({printable(language.name), printable(joined(language.extensions, " ")), printable(state)});
    }
    return rows;
}

Rows folder_rows(const Cache& cache) {
    fs::path existing = cache.folder();
    while (existing.has_relative_path() && access(existing.c_str(), F_OK) != 0) existing = existing.parent_path();
    const std::string state = access(existing.c_str(), W_OK) == 0
                                  ? describe(cache.size())
                                  : "cannot be written to, so builds are not kept; set XDG_CACHE_HOME";
    const TemporaryFolder temporary;
    const Bytes free{fs::space(temporary.path()).available};
    return {
        {"temporary", printable(temporary.path().parent_path().native()),
         describe(free) + (is_mounted_noexec(temporary.path()) ? " free, mounted noexec" : " free")},
        {"cache", printable(cache.folder().parent_path().native()), state},
        {"settings", printable(settings_file().native()), access(settings_file().c_str(), F_OK) == 0 ? "" : "(none)"},
        {"kit", printable(installation().kit.native()), ""}};
}

int run_doctor(const WorkerOptions& options) {
    CommandContext context(options);
    Console& console = context.console;
    Sandbox sandbox(options.containment);
    const Outcome outcome = sandbox.run({.arguments = {"/bin/sh", "-c", ":"}}, {}, -1);
    if (!outcome.succeeded())
        throw Error("programs cannot be run: /bin/sh {}; try --containment basic or off",
                    describe_failure(outcome, {}));

    const Style& style = console.style();
    console.print(fmt::format("judge {}, {}\n\n", JUDGE_VERSION, counted(context.workers.size(), "worker")));
    console.print(section("Languages", language_rows(context.toolchain), style));
    console.print(section("Containment: " + tier_of(sandbox.protection(), options.containment),
                          containment_rows(sandbox.protection(), options.containment), style));
    console.print(section("Places", folder_rows(context.toolchain.cache()), style));
    if (const std::string ulimits = describe(ulimits_in_force()); !ulimits.empty())
        console.print(fmt::format("Programs are also bound by `{}`, which judge cannot lift.\n", ulimits));
    console.print("Containment is for buggy and careless programs. It is no defence against an attacker.\n");
    return 0;
}

}  // namespace

Action define_doctor(CLI::App& command) {
    const auto options = std::make_shared<WorkerOptions>();
    add_worker_options(command, *options);
    command.footer(R"(Examples:
  judge doctor
  judge doctor --containment basic)");
    return [options] { return run_doctor(*options); };
}

}  // namespace judge
