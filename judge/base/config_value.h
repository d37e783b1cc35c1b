#pragma once

#include <memory>

#include "base/error.h"
#include "base/text.h"

namespace judge {

/// A value in a YAML or INI file that knows where it stands, so that every complaint names the file and line.
/// Asking for the wrong kind of value is an Error.
class ConfigValue {
public:
    static ConfigValue load(const fs::path& file);
    static ConfigValue parse(const std::string& text, const fs::path& file);
    /// Lines of `key = value` or `key: value` under [sections], in lower case; other lines are passed over.
    static ConfigValue load_ini(const fs::path& file);

    /// False for a key that is missing or has no value.
    explicit operator bool() const { return kind_ != Kind::absent; }
    bool is_list() const { return kind_ == Kind::list; }
    bool is_map() const { return kind_ == Kind::map; }

    /// Whether it was written so that YAML takes it for a text whatever it says, as "12" is and 12 is not.
    bool is_quoted() const { return is_quoted_; }

    /// The key under which this value stands.
    const std::string& key() const { return key_; }

    const ConfigValue& operator[](std::string_view key) const;
    const std::vector<ConfigValue>& entries() const;
    const std::vector<ConfigValue>& items() const;

    const std::string& text() const;
    bool boolean() const;
    double number(double least, double most) const;
    long whole_number(long least, long most) const;

    /// A list of texts, or one text split at whitespace.
    Strings words() const;

    void allow_only(const Strings& keys) const;

    /// Checks the key `format`, which counts as 1 where it is left out.
    void require_format(long newest) const;

    /// "FILE:LINE".
    std::string place() const;
    [[noreturn]] void fail(std::string_view complaint) const;

private:
    friend class YamlConverter;
    enum class Kind { absent, text, list, map };

    [[noreturn]] void mismatch(std::string_view wanted) const;

    Kind kind_ = Kind::absent;
    bool is_quoted_ = false;
    std::string key_;
    std::string text_;
    std::vector<ConfigValue> children_;
    std::shared_ptr<const fs::path> file_;
    int line_ = 1;
};

/// The value, which must be a file's name with no folder; `otherwise` if there is none.
std::string plain_file_name(const ConfigValue& setting, const char* otherwise);

/// As a YAML value. Without the quotes, a reader would take 1e-6 for a number where a format asks for a text.
std::string yaml_quoted(const std::string& text);

}  // namespace judge
