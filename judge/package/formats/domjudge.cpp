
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

void DomjudgeFiles::refuse_special_programs() const {
    for (const std::string step : {"compare", "run"}) {
        const ConfigValue& special = ini["special_" + step];
        if (!special || special.text() == step) continue;
        special.fail(
            fmt::format("{} names {}, a program that only the DOMjudge server has; put it into output_validators/",
                        special.key(), special.text()));
    }
}

}  // namespace judge
