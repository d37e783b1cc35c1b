#pragma once

#include <vector>

#include "base/config_value.h"
#include "base/units.h"
#include "source/language.h"

namespace judge {

/// What the user has chosen, over the defaults.
struct UserSettings {
    std::vector<Language> languages = built_in_languages();
    Bytes cache_capacity = mebibytes(2048);
};

/// $XDG_CONFIG_HOME/judge/settings.yaml.
fs::path settings_file();

UserSettings read_user_settings(const ConfigValue& file);

/// The defaults if there is no file.
UserSettings load_user_settings();

}  // namespace judge
