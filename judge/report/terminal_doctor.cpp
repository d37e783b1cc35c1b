#include "base/config.h"
#include "base/escape.h"
#include "report/terminal.h"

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
        row("what programs read is known", protection.supervised, "seccomp",
            "needs Linux 5.7 or later, and no supervisor further out; nothing is reused"),
        row("no network", asked != Containment::off && (protection.seccomp || protection.namespaces),
            protection.seccomp ? "seccomp" : "network namespace", asked == Containment::off ? "" : "needs seccomp"),
        row("other processes cannot be signalled", protection.namespaces || protection.landlock_abi >= 6,
            protection.namespaces ? "pid namespace" : by_landlock, remedy)};
}

Rows rows_of(const std::vector<MachineFinding>& findings) {
    Rows rows;
    for (const auto& [name, detail, state] : findings)
        rows.push_back({printable(name), printable(detail), printable(state)});
    return rows;
}

}  // namespace

std::string render_machine(const MachineResult& machine, const Style& style) {
    std::string text = fmt::format("judge {}, {}\n\n", JUDGE_VERSION, counted(machine.workers, "worker"));
    text += section("Languages", rows_of(machine.languages), style);
    text += section("Containment: " + tier_of(machine.protection, machine.asked),
                    containment_rows(machine.protection, machine.asked), style);
    text += section("Places", rows_of(machine.places), style);
    if (!machine.ulimits.empty())
        text += fmt::format("Programs are also bound by `{}`, which judge cannot lift.\n", machine.ulimits);
    return text + "Containment is for buggy and careless programs.\nIt is no defence against an attacker.\n";
}

}  // namespace judge
