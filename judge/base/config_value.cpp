#include "base/config_value.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include "base/encoding.h"
#include "base/paths.h"

namespace judge {

/// Copies yaml-cpp's graph into a tree. Aliases can make that endless or vast, hence the limits.
class YamlConverter {
public:
    static constexpr Bytes kLargestFile = mebibytes(1);
    static constexpr Bytes kLargestTree = mebibytes(32);
    static constexpr int kDeepest = 64;

    explicit YamlConverter(const fs::path& file) : file_(std::make_shared<const fs::path>(file)) {}

    ConfigValue build(const YAML::Node& node, const std::string& key, int line, int depth) {
        ConfigValue setting;
        setting.file_ = file_;
        setting.key_ = key;
        setting.line_ = line + 1;
        size_.count += sizeof(ConfigValue) + key.size() + node.Scalar().size();
        if (depth > kDeepest) throw too_deep();
        if (size_ > kLargestTree)
            throw Error("{}: expands to more than the limit of {}", *file_, describe(kLargestTree));

        if (node.IsScalar()) {
            setting.kind_ = ConfigValue::Kind::text;
            setting.text_ = node.Scalar();
            setting.is_quoted_ = node.Tag() == "!" || node.Tag() == "tag:yaml.org,2002:str";
        } else if (node.IsSequence()) {
            setting.kind_ = ConfigValue::Kind::list;
            for (const YAML::Node& item : node) {
                setting.children_.push_back(build(item, key, std::max(item.Mark().line, line), depth + 1));
            }
        } else if (node.IsMap()) {
            setting.kind_ = ConfigValue::Kind::map;
            std::set<std::string> seen;
            for (const auto& entry : node) {
                const std::string& name = entry.first.Scalar();
                setting.children_.push_back(build(entry.second, name, entry.first.Mark().line, depth + 1));
                if (!seen.insert(name).second) setting.children_.back().fail(name + " is set twice; keep one");
            }
        }
        return setting;
    }

    Error too_deep() const { return Error("{}: nested deeper than the limit of {} levels", *file_, kDeepest); }

private:
    std::shared_ptr<const fs::path> file_;
    Bytes size_;
};

ConfigValue ConfigValue::load(const fs::path& file) {
    return parse(read_text(file, YamlConverter::kLargestFile), file);
}

ConfigValue ConfigValue::parse(const std::string& text, const fs::path& file) {
    YamlConverter builder(file);
    try {
        // To YAML a lone CR is a line break, which yaml-cpp does not know.
        return builder.build(YAML::Load(replace_all(text, "\r", "\n")), "", 0, 0);
    } catch (const YAML::DeepRecursion&) {
        throw builder.too_deep();
    } catch (const YAML::Exception& fault) {
        const char* mend = "check the indentation, brackets and quotes up to this line";
        if (contains(text, "\n\t")) mend = "indent with spaces, not tabs";
        if (contains(text, "\u00A0"))
            mend = "the file has no-break spaces, as web pages do; replace them with plain ones";
        if (text.starts_with("```")) mend = "remove the lines with ```";
        throw Error("{}:{}: not valid YAML ({}); {}", file, fault.mark.line + 1, fault.msg, mend);
    }
}

const ConfigValue& ConfigValue::operator[](std::string_view key) const {
    static const ConfigValue absent;
    const auto found = std::ranges::find(entries(), key, &ConfigValue::key_);
    return found == children_.end() ? absent : *found;
}

const std::vector<ConfigValue>& ConfigValue::entries() const {
    if (*this && !is_map()) mismatch("lines of the form `key: value`");
    return children_;
}

const std::vector<ConfigValue>& ConfigValue::items() const {
    if (*this && !is_list()) mismatch("a list");
    return children_;
}

const std::string& ConfigValue::text() const {
    if (kind_ != Kind::text) mismatch("a single value");
    return text_;
}

bool ConfigValue::boolean() const {
    const std::string word = to_lower(text_);
    if (word == "true" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "no" || word == "off") return false;
    mismatch("true or false");
}

double ConfigValue::number(double least, double most) const {
    const std::optional<double> value = parse_number(text_);
    if (!value || *value < least || *value > most) mismatch(fmt::format("a number from {} to {}", least, most));
    return *value;
}

long ConfigValue::whole_number(long least, long most) const {
    const std::optional<double> value = parse_number(text_);
    if (!value || *value != std::floor(*value) || *value < static_cast<double>(least) ||
        *value > static_cast<double>(most)) {
        mismatch(fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<long>(*value);
}

Strings ConfigValue::words() const {
    if (kind_ == Kind::text) return split_words(text_);
    Strings result;
    for (const ConfigValue& item : items()) result.push_back(item.text());
    return result;
}

void ConfigValue::allow_only(const Strings& keys) const {
    for (const ConfigValue& entry : entries()) {
        if (std::ranges::find(keys, entry.key_) != keys.end()) continue;
        const std::string hint = suggestion(entry.key_, keys);
        entry.fail(fmt::format("unknown key \"{}\"{}", entry.key_.substr(0, 60),
                               hint.empty() ? fmt::format("; the keys here are {}", fmt::join(keys, ", ")) : hint));
    }
}

void ConfigValue::require_format(long newest) const {
    const ConfigValue& format = (*this)["format"];
    if (format && format.whole_number(1, 1'000'000) > newest) {
        format.fail(fmt::format("format {} needs a newer judge; this one reads up to format {}", format.text_, newest));
    }
}

std::string ConfigValue::place() const {
    return file_ ? fmt::format("{}:{}", *file_, line_) : "settings";
}

void ConfigValue::fail(std::string_view complaint) const {
    throw Error("{}: {}", place(), complaint);
}

void ConfigValue::mismatch(std::string_view wanted) const {
    std::string found = "nothing";
    if (kind_ == Kind::text) found = fmt::format("\"{}\"", text_.substr(0, 60));
    if (is_list()) found = "a list";
    if (is_map()) found = "keys and values";
    fail(fmt::format("{} should be {}, but is {}", key_.empty() ? "the file" : key_, wanted, found));
}

std::string plain_file_name(const ConfigValue& setting, const char* otherwise) {
    if (!setting) return otherwise;
    if (setting.text().empty() || is_plain_file_name(setting.text())) return setting.text();
    setting.fail(fmt::format("{} should be a file's name alone, such as input.txt", setting.key()));
}

std::string yaml_quoted(const std::string& text) {
    YAML::Emitter out;
    out << YAML::DoubleQuoted << text;
    return out.c_str();
}

}  // namespace judge
