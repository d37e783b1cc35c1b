#include "input/core/layout.h"

#include <sstream>
#include <utility>

#include "input/core/scanner.h"

namespace judge::input {
namespace {

constexpr int kDeepestBlock = 8;
constexpr std::size_t kMostNames = 200;

std::vector<std::string> tokens_in(const std::string& text) {
    std::vector<std::string> tokens;
    std::istringstream stream(text);
    for (std::string token; stream >> token;) tokens.push_back(token);
    return tokens;
}

class LayoutParser {
public:
    explicit LayoutParser(const std::vector<WrittenLine>& lines) : lines_(lines) {}

    Format run() {
        format_.scopes.emplace_back();
        format_.scopes.front().opening = add_moment(Format::kWhole);
        block(Format::kWhole, 0);
        if (next_ < lines_.size()) refuse_indent();
        return std::move(format_);
    }

private:
    [[noreturn]] void refuse_indent() const {
        throw FormatFault(lines_[next_].number,
                          "the indentation matches no block above; indent the lines of a block alike, and only below "
                          "a line that ends with a colon");
    }

    Id add_moment(Id scope) {
        format_.moments.push_back({scope});
        return format_.moments.size() - 1;
    }

    Id add_scope(Scope::Kind kind, Id parent, const Scanner& line) {
        const Id id = format_.scopes.size();
        if (id > kMostNames) line.fail("the layout has more than the limit of 200 lists and blocks");
        format_.scopes.push_back({kind, parent, line.line()});
        format_.scopes[id].opening = add_moment(id);
        format_.scopes[parent].children.push_back(id);
        return id;
    }

    Id add_field(Field field, const Scanner& line) {
        if (format_.fields.size() == kMostNames) line.fail("the layout has more than the limit of 200 names");
        for (const Id other : format_.scopes[field.scope].fields) {
            if (!field.name.empty() && format_.fields[other].name == field.name)
                line.fail(field.name + " stands twice in one block; give each token its own name, or write a list");
        }
        format_.scopes[field.scope].fields.push_back(format_.fields.size());
        format_.fields.push_back(std::move(field));
        return format_.fields.size() - 1;
    }

    /// `EXPR`, or `i = FIRST..LAST`.
    void read_count(Id loop, Scanner& line) {
        Expression count = line.expression();
        if (count.kind == Expression::Kind::name && line.take("=")) {
            const Id index = add_field({count.name, Field::Kind::index, loop, format_.scopes[loop].opening}, line);
            const Expression first = line.expression();
            line.require("..");
            count = line.expression() - (first - constant(1));
            format_.scopes[loop].index = index;
            format_.scopes[loop].first_index = first;
        }
        format_.scopes[loop].count = std::move(count);
    }

    void close(Id scope, const std::string& times_name, const Scanner& line) {
        const Id parent = format_.scopes[scope].parent;
        const Id closing = format_.scopes[scope].closing = add_moment(parent);
        if (!format_.scopes[scope].is_loop() || format_.scopes[scope].count) return;
        format_.scopes[scope].times = add_field({times_name, Field::Kind::times, parent, closing, scope}, line);
    }

    Item list(const std::string& name, Id parent, Scanner& line) {
        const Id id = add_scope(Scope::Kind::list, parent, line);
        const std::string times = line.take_word("as") ? line.name() : "";
        if (times.empty() && line.peek() != ']') read_count(id, line);
        line.require("]");
        if (line.peek() == '[') line.fail("a table is written as a repeat with a list in it");
        if (!format_.scopes[id].count && !line.at_end()) line.fail("a list without a count must end its line");
        format_.scopes[id].element = add_field({name, Field::Kind::integer, id, add_moment(id)}, line);
        close(id, times, line);
        return {"", kNone, id};
    }

    Statement plain_line(Id scope, Scanner& line) {
        Statement statement;
        while (!line.at_end()) {
            if (line.peek() == '"') {
                for (const std::string& token : tokens_in(line.quoted())) statement.items.push_back({token});
            } else if (line.at_name()) {
                const std::string name = line.name();
                statement.items.push_back(
                    line.take("[") ? list(name, scope, line)
                                   : Item{"", add_field({name, Field::Kind::integer, scope, add_moment(scope)}, line)});
            } else if (plain_number(Scanner(line).bare_token())) {
                statement.items.push_back({line.bare_token()});
            } else {
                line.expected("a name, a number or a quoted word (rules go below a line `where`)");
            }
        }
        return statement;
    }

    void require_indented(std::string_view outer, const Scanner& line) const {
        if (next_ == lines_.size() || lines_[next_].indent.size() <= outer.size())
            line.fail("the block is empty; indent the lines that belong to it");
        if (lines_[next_].indent.substr(0, outer.size()) != outer) refuse_indent();
    }

    Statement repeat(Id parent, std::string_view indent, int depth, Scanner& line) {
        if (depth == kDeepestBlock) line.fail("blocks nest deeper than the limit of 8");
        const Id id = add_scope(Scope::Kind::repeat, parent, line);
        if (line.take_word("until")) {
            std::string closing;
            for (const std::string& token : tokens_in(line.quoted())) closing += (closing.empty() ? "" : " ") + token;
            format_.scopes[id].closing_line = closing;
        }
        const std::string times = line.take_word("as") ? line.name() : "";
        if (times.empty() && !format_.scopes[id].closing_line && line.peek() != ':') read_count(id, line);
        line.require(":");
        line.require_end();
        require_indented(indent, line);
        block(id, depth + 1);
        close(id, times, line);
        if (!format_.scopes[id].count && !format_.scopes[id].closing_line && (depth > 0 || next_ < lines_.size()))
            line.fail("this repeat runs to the end of the input, so it must be the last block, and in no other");
        return {{}, id};
    }

    Statement choice(Id parent, std::string_view indent, Scanner& header) {
        header.require(":");
        header.require_end();
        require_indented(indent, header);
        Statement statement;
        for (const std::string_view own = lines_[next_].indent; next_ < lines_.size() && lines_[next_].indent == own;) {
            Scanner line(lines_[next_].text, lines_[next_].number);
            ++next_;
            const Id id = add_scope(Scope::Kind::alternative, parent, line);
            const Statement only = plain_line(id, line);
            if (only.items.empty() || only.items.front().literal.empty())
                line.fail("each line of a `one of` starts with a number or a quoted word, to tell it from the others");
            for (const Id other : statement.alternatives) {
                if (format_.scopes[other].body.front().items.front().literal == only.items.front().literal)
                    line.fail("another line of this `one of` starts with " + only.items.front().literal + " too");
            }
            format_.scopes[id].body = {only};
            close(id, "", line);
            statement.alternatives.push_back(id);
        }
        return statement;
    }

    void block(Id scope, int depth) {
        const std::string_view indent = lines_[next_].indent;
        while (next_ < lines_.size() && lines_[next_].indent == indent) {
            Scanner line(lines_[next_].text, lines_[next_].number);
            ++next_;
            Scanner ahead = line;
            const bool is_choice = ahead.take_word("one") && ahead.take_word("of");
            Statement statement = is_choice                  ? choice(scope, indent, ahead)
                                  : line.take_word("repeat") ? repeat(scope, indent, depth, line)
                                                             : plain_line(scope, line);
            format_.scopes[scope].body.push_back(std::move(statement));
        }
    }

    const std::vector<WrittenLine>& lines_;
    std::size_t next_ = 0;
    Format format_;
};

}  // namespace

Format parse_layout(const std::vector<WrittenLine>& lines) {
    return LayoutParser(lines).run();
}

}  // namespace judge::input
