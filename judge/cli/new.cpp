#include "cli/commands.h"
#include "cli/console.h"
#include "package/lookup.h"
#include "package/starter.h"

namespace judge {
namespace {

int run_new(const std::string& name) {
    Console console;
    for (const fs::path& file : add_starter_problem(kit_at_hand(), name)) console.report_written(file);
    console.print(
        fmt::format("\nIt asks for the sum of a list, until you make it your own.\n"
                    "  judge verify {0}              checks it\n"
                    "  judge generate {0} --update   records the cases after a change\n",
                    name));
    return 0;
}

}  // namespace

Action define_new(CLI::App& command) {
    const auto name = std::make_shared<std::string>();
    command.add_option("NAME", *name, "letters, digits, - and _")->required();
    command.footer(R"(Outside a kit, the working folder becomes one. Nothing is overwritten.

Examples:
  judge new two_piles)");
    return [name] { return run_new(*name); };
}

}  // namespace judge
