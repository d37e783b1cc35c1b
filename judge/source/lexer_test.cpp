#include "source/lexer.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "base/text.h"
#include "source/code.h"
#include "source/directives.h"

namespace judge {
namespace {

/// The tokens with a space between them, each literal as its inside in angle brackets, and | where a line opens.
std::string lexed(const std::string& source, Syntax syntax) {
    const Code code(source, syntax);
    Strings pieces;
    for (const Token& token : code.tokens()) {
        if (token.opens_line && !pieces.empty()) pieces.emplace_back("|");
        pieces.push_back(token.is_literal() ? fmt::format("<{}>", token.inside()) : std::string(token.text));
    }
    return joined(pieces, " ");
}

TEST(Lexer, EachLanguageHasItsOwnComments) {
    EXPECT_EQ(lexed("a /* \" */ b // c \\ \n d\ne", Syntax::c_like), "a b | e");
    EXPECT_EQ(lexed("a // c:\\\nd", Syntax::java), "a | d");
    EXPECT_EQ(lexed("a // b # it's\nc", Syntax::python), "a // b | c");
    EXPECT_EQ(lexed("a /* /* */ b */ c", Syntax::rust), "a c");
    EXPECT_EQ(lexed("a /* /* */ b", Syntax::go), "a b");
    EXPECT_EQ(lexed("a { b } (* c *) d // e", Syntax::pascal), "a d");
    EXPECT_EQ(lexed("a' {- {- -} -} b -- c", Syntax::haskell), "a' b");
}

TEST(Lexer, EachLanguageHasItsOwnLiterals) {
    EXPECT_EQ(lexed(R"--(u8"a\"//" '"' 1'000 R"x(")")x" b)--", Syntax::c_like), R"--(<a\"//> <"> 1'000 <")"> b)--");
    EXPECT_EQ(lexed("rb'#' \"\"\"a\"\n'\"\"\" f'{x}'", Syntax::python), "<#> <a\"\n'> <{x}>");
    EXPECT_EQ(lexed(R"(&'a b<'c>('"', r#"\"#))", Syntax::rust), R"(& ' a b < ' c > ( <"> , <\> ))");
    EXPECT_EQ(lexed("a / b / `'\n` + /'/", Syntax::javascript), "a / b / <'\n> + <'>");
    EXPECT_EQ(lexed(R"(@"c:\" a)", Syntax::csharp), R"(<c:\> a)");
    EXPECT_EQ(lexed(R"('c:\' a)", Syntax::pascal), R"(<c:\> a)");
}

TEST(Lexer, ALiteralThatIsNeverClosedEndsWithItsLine) {
    EXPECT_EQ(lexed("#error don't\nint a", Syntax::c_like), "# error don <t> | int a");
}

TEST(Lexer, LinesGoOnAsTheLanguageHasIt) {
    EXPECT_EQ(lexed("a(\nb) \\\nc\r\nd\re", Syntax::python), "a ( b ) c | d | e");
    EXPECT_EQ(lexed("a(\nb) /*\n*/ c", Syntax::c_like), "a ( | b ) c");
    EXPECT_EQ(Code("a\r\n/*\n*/\\\r\n\rb", Syntax::c_like)[1].line, 5);
}

TEST(Lexer, HeadersAreNamedOnlyInDirectives) {
    const std::string source =
        "\xEF\xBB\xBF#include <a//b.h>\n// #include \"no.h\"\nx = \"#include <no.h>\";\n"
        " # if __has_include(\"c\\d.h\") && 1 < 2 > 0\n";
    Strings headers;
    for (const Directive& directive : directives_in(source)) {
        for (const Token& header : directive.headers_named()) headers.emplace_back(header.text);
    }
    EXPECT_THAT(headers, testing::ElementsAre("<a//b.h>", "\"c\\d.h\""));
}

TEST(Lexer, TokensCoverAllOfAnyTextButItsBlanks) {
    EXPECT_TRUE(rc::check([] {
        const auto syntax = static_cast<Syntax>(*rc::gen::inRange(0, static_cast<int>(Syntax::plain) + 1));
        const std::string text =
            *rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"'`/*#\\\n\r (){}-Rr1a.<@")));
        Lexer lexer(text, syntax);
        const char* end = text.data();
        const auto is_blank_up_to = [&](const char* next) {
            return std::all_of(end, next, [](char byte) { return is_space(byte) || byte == '\\'; });
        };
        while (const std::optional<Token> token = lexer.next()) {
            RC_ASSERT(!token->text.empty() && token->text.data() >= end && is_blank_up_to(token->text.data()));
            RC_ASSERT(token->inside().size() + token->opening_size + token->closing_size == token->text.size());
            end = token->text.data() + token->text.size();
        }
        RC_ASSERT(is_blank_up_to(text.data() + text.size()));
    }));
}

}  // namespace
}  // namespace judge
