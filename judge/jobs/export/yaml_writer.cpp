#include "jobs/export/yaml_writer.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

/// YAML's tag for a scalar whose spelling decides its type.
constexpr const char* kUnquotedTag = "?";

bool could_be_no_text(const std::string& text) {
    static const Strings words = split_words("true false yes no on off null");
    return text.empty() || contains("0123456789+-.~=<", text.substr(0, 1)) ||
           std::ranges::count(words, to_lower(text)) > 0;
}

void emit_scalar(YAML::Emitter& out, const std::string& text, bool needs_quotes) {
    if (needs_quotes) out << YAML::DoubleQuoted;
    out << text;
}

void emit(YAML::Emitter& out, const YAML::Node& node) {
    if (node.IsMap()) {
        out << YAML::BeginMap;
        for (const auto& entry : node) {
            emit_scalar(out, entry.first.Scalar(), could_be_no_text(entry.first.Scalar()));
            emit(out, entry.second);
        }
        out << YAML::EndMap;
    } else if (node.IsSequence()) {
        out << YAML::BeginSeq;
        for (const YAML::Node& item : node) emit(out, item);
        out << YAML::EndSeq;
    } else if (node.IsScalar()) {
        // Some readers take y and n for truth values.
        const std::string& text = node.Scalar();
        emit_scalar(
            out, text,
            node.Tag() != kUnquotedTag && (could_be_no_text(text) || to_lower(text) == "y" || to_lower(text) == "n"));
    } else {
        out << YAML::Null;
    }
}

}  // namespace

YAML::Node unquoted(const std::string& spelling) {
    YAML::Node node(spelling);
    node.SetTag(kUnquotedTag);
    return node;
}

YAML::Node node_of(const ConfigValue& setting, Scalars scalars) {
    if (!setting) return YAML::Node(YAML::NodeType::Null);
    if (!setting.is_list() && !setting.is_map())
        return scalars == Scalars::are_texts || setting.is_quoted() ? YAML::Node(setting.text())
                                                                    : unquoted(setting.text());
    YAML::Node node(setting.is_list() ? YAML::NodeType::Sequence : YAML::NodeType::Map);
    if (setting.is_list()) {
        for (const ConfigValue& item : setting.items()) node.push_back(node_of(item, scalars));
    } else {
        for (const ConfigValue& entry : setting.entries()) node[entry.key()] = node_of(entry, scalars);
    }
    return node;
}

std::string yaml_text(const YAML::Node& document) {
    YAML::Emitter out;
    emit(out, document);
    return std::string(out.c_str()) + '\n';
}

}  // namespace judge
