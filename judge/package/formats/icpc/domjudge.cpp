
#include "base/paths.h"
#include "package/formats/formats.h"

namespace judge {

DomjudgeFiles read_domjudge(const fs::path& folder) {
    DomjudgeFiles files;
    if (is_there(folder / kDomjudgeFile)) files.ini = ConfigValue::load_ini(folder / kDomjudgeFile);
    if (files.ini["timelimit"]) {
        files.time_limit = seconds_in(files.ini["timelimit"]);
    } else if (is_there(folder / ".timelimit")) {
        files.time_limit = seconds_in(ConfigValue::load(folder / ".timelimit"));
    }
    return files;
}

std::optional<std::string> DomjudgeFiles::missing_program() const {
    for (const std::string step : {"compare", "run"}) {
        const ConfigValue& special = ini["special_" + step];
        if (!special || special.text().empty() || special.text() == step) continue;
        return fmt::format("{}: {} names {}, a program that only the DOMjudge server has", special.place(),
                           special.key(), special.text());
    }
    return std::nullopt;
}

}  // namespace judge
