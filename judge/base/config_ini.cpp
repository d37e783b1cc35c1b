#include <algorithm>
#include <memory>

#include "base/config_value.h"
#include "base/encoding.h"
#include "base/text.h"

namespace judge {
namespace {

/// Without its quotes, or else without a comment behind it.
std::string_view plain_value(std::string_view value) {
    const bool quoted = value.starts_with('"') || value.starts_with('\'');
    const std::size_t close = quoted ? value.find(value.front(), 1) : std::string_view::npos;
    if (close != std::string_view::npos) return value.substr(1, close - 1);
    return trim(value.substr(0, std::min(value.find(" #"), value.find(" ;"))));
}

}  // namespace

ConfigValue ConfigValue::load_ini(const fs::path& file) {
    ConfigValue top;
    top.kind_ = Kind::map;
    top.file_ = std::make_shared<const fs::path>(file);
    ConfigValue* section = &top;
    const std::string text = replace_all(read_text(file, mebibytes(1)), "\r", "\n");
    int number = 0;
    for (const std::string_view untrimmed : split(text, '\n')) {
        const std::string_view line = trim(untrimmed);
        const std::size_t sign = line.find_first_of("=:");
        ConfigValue entry;
        entry.file_ = top.file_;
        entry.line_ = ++number;
        if (line.starts_with('[')) {
            entry.kind_ = Kind::map;
            entry.key_ = to_lower(trim(line.substr(1, line.find(']') - 1)));
            section = &top.children_.emplace_back(std::move(entry));
        } else if (sign != std::string_view::npos && !line.starts_with('#') && !line.starts_with(';')) {
            entry.key_ = to_lower(trim(line.substr(0, sign)));
            entry.text_ = plain_value(trim(line.substr(sign + 1)));
            entry.kind_ = entry.text_.empty() ? Kind::absent : Kind::text;
            section->children_.push_back(std::move(entry));
        }
    }
    return top;
}

}  // namespace judge
