#include "input/core/reader.h"

#include <algorithm>
#include <limits>

#include "input/core/checker.h"

namespace judge::input {
namespace {

/// Rows that read nothing, as in a repeat of an empty repeat, would otherwise be bounded by their count alone.
constexpr std::size_t kMostEmptyRows = 1'000'000;

struct Misfit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Reader {
public:
    Reader(ParsedInput& input, ReadOptions options)
        : format_(*input.format),
          input_(input),
          text_(input.text),
          options_(options),
          checker_(input, options.checks_rules) {}

    void run() {
        block(Format::kWhole);
        if (!at_end()) expected("the end of the input");
    }

private:
    [[noreturn]] void fail(std::size_t offset, const std::string& cause, std::size_t tokens_ahead = 0) const {
        const std::string_view before = text_.substr(0, offset);
        const std::size_t start = before.rfind('\n') + 1;
        std::size_t token = 1 + tokens_ahead;
        for (std::size_t at = start + 1; at < offset; ++at)
            token += is_in_token(text_[at - 1]) && !is_in_token(text_[at]) ? 1U : 0U;
        throw Misfit("line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", token " +
                     std::to_string(token) + ": " + cause);
    }

    [[noreturn]] void expected(const std::string& wanted) const {
        std::string found = "the end of the input";
        if (at_ < text_.size()) {
            const char byte = text_[at_];
            found = is_in_token(byte) ? abridged(input_.token_at(at_)) : "the byte " + std::to_string(byte);
            if (byte == ' ') found = "a space";
            if (byte == ' ' && is_in_token(next(1))) found += " and " + abridged(input_.token_at(at_ + 1));
            if (byte == '\t') found = "a tab";
            if (byte == '\r') found = "a carriage return, as in Windows line ends";
            if (byte == '\n') found = tokens_in_line_ == 0 ? "an empty line" : "the end of the line";
            if (text_.substr(at_, 3) == "\xEF\xBB\xBF") found = "a byte order mark";
        }
        fail(at_, "expected " + wanted + ", found " + found, at_ > 0 && is_in_token(text_[at_ - 1]) ? 1 : 0);
    }

    void require(bool rules_hold) const {
        if (rules_hold) return;
        fail(checker_.broken_at(), checker_.cause() + ", against the rule: " + checker_.broken_rule().text);
    }

    /// Past the end it is whitespace that ends no line.
    char next(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\f'; }

    /// How many bytes from here on are whitespace within the line.
    std::size_t blanks() const {
        std::size_t count = 0;
        while (at_ + count < text_.size() && !is_in_token(next(count)) && next(count) != '\n') ++count;
        return count;
    }

    bool at_end() const { return at_ >= (options_.spacing == Spacing::strict ? text_.size() : end_of_tokens_); }

    /// The next token, which is left to be taken.
    std::string_view token(const std::string& name) {
        if (options_.spacing == Spacing::any) {
            at_ += blanks();
        } else if (tokens_in_line_ > 0) {
            if (next() != ' ') expected("a space and " + name);
            ++at_;
        }
        if (!is_in_token(next())) expected(name);
        ++tokens_in_line_;
        return input_.token_at(at_);
    }

    void field(Id id) {
        const Field& own = format_.fields[id];
        const std::string_view text = token(own.name);
        Number value;
        if (own.kind == Field::Kind::word) {
            const auto is_control = [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7f'; };
            if (options_.spacing != Spacing::any && std::any_of(text.begin(), text.end(), is_control))
                expected(own.name + ", a word with no control character");
        } else {
            const std::optional<Number> number = plain_number(text);
            const bool is_decimal = own.kind == Field::Kind::decimal;
            if (number && number->digits > 0 && !is_decimal)
                expected(own.name + ", a plain integer as there is no rule on decimals(" + own.name + ')');
            if (!number)
                expected(own.name + (is_decimal ? ", a plain number such as 3 or -0.50" : ", a plain integer"));
            value = *number;
            if (!is_decimal && ((value.units > std::numeric_limits<std::int64_t>::max() && !own.has_upper_bound) ||
                                (value.units < std::numeric_limits<std::int64_t>::min() && !own.has_lower_bound)))
                expected(own.name + ", which has no bound and so is a 64-bit integer");
        }
        require(checker_.add(id, at_, text, value));
        at_ += text.size();
    }

    void end_line() {
        if (options_.spacing != Spacing::strict) at_ += blanks();
        const bool lacks_end = at_ == text_.size() && options_.spacing != Spacing::strict;
        if (next() != '\n' && !lacks_end) expected("the end of the line");
        // An empty last line may have been lost with the last line end, but no more than one.
        if (lacks_end && ++missing_ends_ > 2) expected("another line");
        at_ += lacks_end ? 0 : 1;
        tokens_in_line_ = 0;
    }

    void line(const std::vector<Item>& items) {
        for (const Item& item : items) {
            if (item.field != kNone) {
                field(item.field);
            } else if (item.list != kNone) {
                loop(item.list);
            } else {
                if (token(item.literal) != item.literal) expected(item.literal);
                at_ += item.literal.size();
            }
        }
        end_line();
    }

    /// Takes the closing line if it comes next.
    bool take_line(const std::string& closing) {
        const std::size_t start = at_;
        if (options_.spacing == Spacing::any) at_ += blanks();
        const bool starts_so = text_.substr(at_, closing.size()) == closing;
        at_ += starts_so ? closing.size() : 0;
        if (starts_so && (next(blanks()) == '\n' || at_ + blanks() == text_.size())) {
            tokens_in_line_ = closing.size();
            end_line();
            return true;
        }
        at_ = start;
        if (at_end()) expected("the closing line " + closing);
        return false;
    }

    bool goes_on(const Scope& scope) {
        if (scope.element != kNone) return is_in_token(next(blanks()));
        return scope.closing_line ? !take_line(*scope.closing_line) : !at_end();
    }

    void loop(Id id) {
        const Scope& scope = format_.scopes[id];
        const Number count = scope.count ? checker_.value(*scope.count, scope.parent) : Number();
        if (!count.is_defined() || count.units < 0 || count.digits > 0)
            fail(at_, "the count " + text_of(*scope.count) + " is " + text_of(count));
        checker_.open(id);
        std::size_t end = at_;
        for (Integer row = 0; scope.count ? row < count.units : goes_on(scope); ++row, end = at_) {
            require(checker_.begin_row(id, at_));
            if (scope.element != kNone) field(scope.element);
            block(id);
            checker_.end_row(id);
            if (at_ == end && !scope.count) expected("the end of the repeat");
            if (at_ == end && ++empty_rows_ > kMostEmptyRows)
                fail(at_, "a block with no line is repeated more than the limit of 1000000 times");
        }
        require(checker_.close(id, end));
    }

    void choice(const std::vector<Id>& alternatives) {
        const auto tag_of = [&](Id id) -> const std::string& {
            return format_.scopes[id].body.front().items.front().literal;
        };
        const std::string_view tag = input_.token_at(at_ + (options_.spacing == Spacing::any ? blanks() : 0));
        bool is_known = false;
        for (const Id id : alternatives) {
            checker_.open(id);
            if (tag == tag_of(id)) {
                is_known = checker_.begin_row(id, at_);
                block(id);
                checker_.end_row(id);
            }
            require(checker_.close(id, at_));
        }
        if (is_known) return;
        std::string tags;
        for (const Id id : alternatives) tags += (tags.empty() ? "" : " or ") + tag_of(id);
        expected(tags);
    }

    void block(Id scope) {
        for (const Statement& statement : format_.scopes[scope].body) {
            if (statement.repeat != kNone) {
                loop(statement.repeat);
            } else if (!statement.alternatives.empty()) {
                choice(statement.alternatives);
            } else {
                line(statement.items);
            }
        }
    }

    const Format& format_;
    const ParsedInput& input_;
    std::string_view text_;
    std::size_t end_of_tokens_ = text_.find_last_not_of(" \t\n\v\f\r") + 1;
    ReadOptions options_;
    Checker checker_;
    std::size_t at_ = 0;
    std::size_t tokens_in_line_ = 0;
    std::size_t empty_rows_ = 0;
    int missing_ends_ = 0;
};

}  // namespace

std::optional<std::string> misfit_in_reading(ParsedInput& input, ReadOptions options) {
    if (input.text.size() > kLargestInput) return "the input is larger than the limit of 1 GiB";
    try {
        Reader(input, options).run();
        return std::nullopt;
    } catch (const Misfit& misfit) {
        return misfit.what();
    }
}

}  // namespace judge::input
