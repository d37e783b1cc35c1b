#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/draft.h"
#include "input/inference/table.h"

namespace judge::input {

/// What all samples have in common beyond the rules of their format, such as that their points form a polygon. Inputs
/// keep to these as they do to guesses: the less likely one is to be chance, the farther from the samples it is kept.
class Traits {
public:
    /// `usual` are inputs from the draft with the samples' sizes, which show what holds by chance.
    Traits(const Draft& draft, const Strings& samples, const Strings& usual);

    /// In words, those that are kept so far.
    Strings kept(Confidence confidence) const;
    /// Those of them that the input lacks.
    Strings lacking_in(const std::string& input, Confidence confidence) const;
    /// With cells changed or moved so that it is likely to have them. It may no longer fit the format.
    std::string mended(std::string input, Confidence confidence) const;

private:
    /// Where in an input the tables are.
    struct Source {
        enum class Layout { columns, list, lines_of_items, lines_of_characters };
        Layout layout;
        std::vector<Id> fields;
    };
    struct Trait {
        Source source;
        const TraitKind* kind;
        Table model;
        std::string text;
        Confidence confidence = Confidence::possible;
    };

    std::optional<ParsedInput> parse(const std::string& input) const;
    std::vector<Table> tables_in(const ParsedInput& input, const Source& source) const;
    bool holds(const Trait& trait, const ParsedInput& input) const;
    void consider(const Source& source, const std::vector<TraitKind>& kinds, const std::vector<ParsedInput>& samples,
                  const std::vector<ParsedInput>& usual);

    std::optional<FormatFile> layout_;
    std::vector<Seen> seen_;
    std::vector<Trait> traits_;
};

}  // namespace judge::input
