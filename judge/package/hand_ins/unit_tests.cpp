#include "package/hand_ins/unit_tests.h"

#include <algorithm>

#include "source/definitions.h"
#include "source/imports.h"
#include "source/streams.h"

namespace judge {
namespace {

bool is_test_library(const Token& token, Syntax syntax) {
    if (!token.is_literal()) return false;
    const std::string_view first = token.inside().substr(0, token.inside().find('/'));
    if (syntax == Syntax::javascript) return is_one_of(first, {"node:test", "@jest", "chai", "mocha", "vitest"});
    const auto is_in_name = [&](std::string_view library) { return contains(token.inside(), library); };
    return token.is_in_directive &&
           std::ranges::any_of(Strings{"gtest/", "gmock/", "catch.hpp", "catch2/", "catch_amalgamated", "doctest.h",
                                       "boost/test/", "CppUnitTest.h", "cmocka.h", "criterion/", "CUnit/", "unity.h"},
                               is_in_name);
}

bool needs_test_framework(const WorkSource& source) {
    const Code& code = source.code;
    if (code.syntax() == Syntax::python) {
        return std::ranges::any_of(imports_in(code), [](const Import& module) {
            return is_one_of(split(module.path, '/').front(), {"unittest", "pytest", "hypothesis"});
        });
    }
    const std::initializer_list<Phrase> packages{{"org", ".", "junit"},
                                                 {"junit", ".", "framework"},
                                                 {"org", ".", "testng"},
                                                 {"kotlin", ".", "test"},
                                                 {"using", "NUnit"},
                                                 {"using", "Xunit"},
                                                 {"VisualStudio", ".", "TestTools"}};
    return source.name.ends_with("_test.go") ||
           std::ranges::any_of(packages, [&](Phrase package) { return code.has(package); }) ||
           std::ranges::any_of(code.tokens(),
                               [&](const Token& token) { return is_test_library(token, code.syntax()); });
}

/// It knows test_a, a_test, a.test, TestA, ATest and the like, and takes neither contest nor testament for one.
bool is_name_of_test(const std::string& name) {
    std::string words = " ";
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool opens_word = at > 0 && to_lower(name[at]) != name[at] && to_lower(name[at - 1]) == name[at - 1];
        if (opens_word || !is_letter(name[at])) words += ' ';
        if (is_letter(name[at])) words += static_cast<char>(to_lower(name[at]));
    }
    return std::ranges::any_of(split_words(words), [](const std::string& word) {
        return is_one_of(word, {"test", "tests", "tester", "testing", "unittest", "unittests", "conftest", "spec"});
    });
}

bool lies_among_tests(const WorkSource& source) {
    return is_name_of_test(fs::path(source.name).parent_path());
}

bool looks_like_test_or_tool(const WorkSource& source) {
    const fs::path path = source.name;
    return is_name_of_test(source.name) || is_one_of(path.filename().native(), {"setup.py", "noxfile.py"}) ||
           source.name.ends_with("docs/conf.py") || path.stem().extension() == ".config" ||
           needs_test_framework(source);
}

/// Whether a file that looks like a test does what the other files leave undone.
bool is_the_program(const WorkSource& source, const WorkSources& others) {
    if (source.reads_input() && std::ranges::none_of(others, &WorkSource::reads_input)) return true;
    if (needs_test_framework(source)) return false;
    if (source.reads_input() && to_lower(source.stem()) == "test") return true;
    return source.can_run() && std::ranges::none_of(others, &WorkSource::can_run);
}

bool is_needed_by(const WorkSource& source, const WorkSources& program) {
    const bool is_used = std::ranges::any_of(program, [&](const WorkSource* user) { return user->uses(source); });
    if (source.language->imports_neighbours()) return is_used;
    // Only the linker knows whether it is needed, and one without a main() does no harm.
    return !needs_test_framework(source) && (is_used || (!source.can_run() && !lies_among_tests(source)));
}

}  // namespace

bool WorkSource::reads_input() const {
    return names_standard_input({code}) || std::ranges::any_of(code.tokens(), [](const Token& token) {
               return is_one_of(token.text, {"cin", "scanf", "scanf_s", "getchar", "Stdin", "Scan", "readln"});
           });
}

bool WorkSource::can_run() const {
    if (!language->imports_neighbours()) return defines_main(code);
    const auto only_defines = [&](Tokens line) {
        const Token& first = line.front();
        const bool is_indented = code.is_indented(first);
        const bool declares =
            is_one_of(first.text, {"def", "class", "import", "from", "@"}) && !has_phrase(line, {";"});
        return is_indented || declares || (first != "if" && !has_phrase(line, {"("}) && line.back() != ":");
    };
    return code.syntax() != Syntax::python || !std::ranges::all_of(code.lines(), only_defines);
}

bool WorkSource::uses(const WorkSource& other) const {
    const std::string sought = other.stem();
    if (sought == stem() || language->is_c_family() || language->name == "go") return false;
    if (!language->imports_neighbours()) return code.has({sought});
    return std::ranges::any_of(imports_in(code), [&](const Import& module) {
        return fs::path(module.path).stem() == sought || std::ranges::count(module.members, sought) > 0;
    });
}

WorkSources without_unit_tests(const WorkSources& sources, bool is_whole) {
    WorkSources program;
    WorkSources doubtful;
    for (const WorkSource* source : sources) (looks_like_test_or_tool(*source) ? doubtful : program).push_back(source);
    const auto admit = [&](const auto& belongs) {
        WorkSources found;
        WorkSources rest;
        for (const WorkSource* one : doubtful) (belongs(*one, program) ? found : rest).push_back(one);
        program = std::move(program) + found;
        doubtful = rest;
        return !found.empty();
    };
    if (is_whole) admit(is_the_program);
    if (program.empty()) admit([](const WorkSource& source, const auto&) { return !needs_test_framework(source); });
    for (bool has_grown = true; has_grown;) has_grown = admit(is_needed_by);
    return program.empty() ? sources : program;
}

}  // namespace judge
