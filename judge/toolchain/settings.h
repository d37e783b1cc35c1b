#pragma once

#include <vector>

#include "base/setting.h"
#include "base/units.h"
#include "toolchain/language.h"

namespace judge {

/// What the user has chosen, over the defaults.
struct Settings {
    std::vector<Language> languages = built_in_languages();
    Bytes cache_capacity = mebibytes(2048);
};

/// $XDG_CONFIG_HOME/judge/settings.yaml.
fs::path settings_file();

Settings read_settings(const Setting& file);

/// The defaults if there is no file.
Settings load_settings();

}  // namespace judge
