#include "base/escape.h"
#include "base/files.h"
#include "base/installation.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "corpus/starter.h"
#include "package/lookup.h"

namespace judge {

int run_new(const Options& options) {
    const fs::path kit = kit_at_hand();
    if (is_installed(kit)) throw Error("{} is part of the installation; run this in a folder of your own", kit);
    const bool starts_kit = !fs::exists(kit / "testcases");
    Console console;
    for (const fs::path& file : add_starter_problem(kit, options.name))
        console.print(fmt::format("wrote {}\n", printable(shown(file))));
    if (starts_kit && !fs::exists(kit / ".gitignore"))
        write_file(kit / ".gitignore", "/testcases/*/data/secret/generated/\n");
    console.print(
        fmt::format("\nIt asks for the sum of a list, until you make it your own.\n"
                    "  judge verify {0}              checks it\n"
                    "  judge generate {0} --update   records the cases after a change\n",
                    options.name));
    return 0;
}

}  // namespace judge
