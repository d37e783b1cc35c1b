#include <gmock/gmock.h>

#include "testing/end_to_end.h"

namespace judge {
namespace {

using testing::ContainsRegex;

const std::string kAdds = "print(sum(map(int, input().split())))\n";

class Classes : public EndToEnd {
protected:
    void SetUp() override { write(kSumCase); }

    /// Runs Python with `pack(name, {file: text})`, which writes a zip and returns its bytes, and the program `adds`.
    void make(const std::string& steps) const {
        const std::string start =
            "import os, sys, tarfile, zipfile\n"
            "adds = sys.argv[1]\n"
            "def pack(name, files):\n"
            "    os.makedirs(os.path.dirname(name) or '.', exist_ok=True)\n"
            "    with zipfile.ZipFile(name, 'w', zipfile.ZIP_DEFLATED) as z:\n"
            "        for file, text in files.items(): z.writestr(file, text)\n"
            "    return open(name, 'rb').read()\n"
            "def link(name):\n"
            "    entry = zipfile.ZipInfo(name); entry.external_attr = 0o120777 << 16; return entry\n";
        const Ran ran = Child({{"python3", "-c", start + steps, kAdds}, top()}).wait();
        ASSERT_EQ(ran.status, 0) << ran.err;
    }

    /// Returns each student's name and verdict, and keeps the spreadsheet.
    std::string marks(const std::string& download) {
        last_ = judge({"test", "--each", download, "cases", "--csv", "marks.csv", "--json", "-"});
        report_ = nlohmann::json::parse(last_.out);
        sheet_ = read("marks.csv");
        EXPECT_THAT(last_.text(), Not(HasSubstr(kCopiesFolder)));
        Strings rows;
        for (const nlohmann::json& run : report_["runs"]) {
            rows.push_back(fs::path(run["solution"].get<std::string>()).filename().native() + ' ' +
                           run["verdict"].get<std::string>());
        }
        return joined(rows, ", ");
    }

    std::string sheet_;
};

TEST_F(Classes, MoodlesZipGivesEachStudentOneRow) {
    make(R"(pack('all.zip', {
    'Ann_1_assignsubmission_file/w.zip': pack('t', {'p\\a.py': adds, '__MACOSX/p/._a.py': '?', 'p/e/pyvenv.cfg': '',
                                                   'p/e/lib/x.py': adds, link('p/e/bin/python'): '/usr/bin/python3'}),
    'Ann_1_assignsubmission_onlinetext/onlinetext.html': '',
    'Ann_2_assignsubmission_file_/essay.pdf': '',
    'Bo_3_assignsubmission_file/': '',
    'Cy_4_assignsubmission_file_a.c': 'int main(void) { return x; }',
    'Zoë_5_assignsubmission_file_a.py': 'import b', 'Zoë_5_assignsubmission_file_b.py': adds}))");
    EXPECT_EQ(marks("all.zip"), "Ann_1 AC, Ann_2 CE, Bo_3 CE, Cy_4 CE, Zoë_5 AC");
    EXPECT_THAT(sheet_, AllOf(HasSubstr("nothing to run: essay.pdf"), HasSubstr("\"all.zip/Cy_4/a.c:1:")));
    EXPECT_EQ(last_.status, 1);
}

TEST_F(Classes, CanvasFilesGetTheirNamesBackAndStayApart) {
    write({{"class/ann_1_71_main-1.py", "import adder\n"},
           {"class/ann_1_72_adder-2.py", kAdds},
           {"class/bo_LATE_2_73_main.py", "import adder\n"},
           {"class/cy_3_74_a.c", "#include \"k.h\"\n#include \"given.h\"\nint main(void) { puts(K); }"},
           {"class/cy_3_75_k.h", "#define K \"3\"\n"},
           {"class/di_4_76_a.c", "#include \"" + at("class/cy_3_75_k.h").native() + "\"\nint main(void) {}"},
           {"class/ed_5_text.html", ""},
           {"class/given.h", "#include <stdio.h>\n"},
           {"class/lab_1_2_fay.py", kAdds},
           {"class/lab_1_2_gus.py", kAdds}});
    EXPECT_EQ(marks("class"),
              "ann_1 AC, bo_LATE_2 RTE, cy_3 AC, di_4 CE, ed_5 CE, lab_1_2_fay.py AC, lab_1_2_gus.py AC");
}

TEST_F(Classes, AFolderThatOnlyWrapsTheClassIsNoStudent) {
    write({{"gh/sum-submissions/sum-ann/.git/HEAD", ""},
           {"gh/sum-submissions/sum-ann/a.py", kAdds},
           {"two/week/ann/a.py", kAdds},
           {"two/week/bo/a.py", kAdds},
           {"one/ann/a.py", "import lib.b\n"},
           {"one/ann/lib/b.py", kAdds}});
    make("pack('all.zip', {'week/ann.py': adds, 'week/bo.py': adds}); pack('one.zip', {'ann/a.py': adds})");
    EXPECT_EQ(marks("gh"), "sum-ann AC");
    EXPECT_EQ(marks("two"), "ann AC, bo AC");
    EXPECT_EQ(marks("one"), "ann AC");
    EXPECT_EQ(marks("all.zip"), "ann.py AC, bo.py AC");
    EXPECT_EQ(marks("one.zip"), "ann AC");
}

TEST_F(Classes, AClassDoesNotBecomeOneRowBecauseOnlyOneHasAProgram) {
    write({{"disk/hw/ann/a.py", kAdds}, {"disk/hw/bo/a.py", "def add(a, b): pass\n"}});
    make(
        "pack('folders.zip', {'hw/ann/main.py': adds, 'hw/bo/essay.pdf': '', 'hw/cy/README.md': ''})\n"
        "pack('files.zip', {'hw/ann.py': adds, 'hw/bo.py': 'def add(a, b): pass'})");
    EXPECT_EQ(marks("disk"), "ann AC, bo WA");
    EXPECT_EQ(marks("folders.zip"), "ann AC, bo CE, cy CE");
    EXPECT_EQ(marks("files.zip"), "ann.py AC, bo.py WA");
}

TEST_F(Classes, NamesThatOnlyLookLikeCanvassStayApart) {
    write({{"one/hw_3_1001_sum.py", kAdds},
           {"one/hw_3_1002_sum.py", "print(0)\n"},
           {"two/cs_101_7_ann.py", kAdds},
           {"two/cs_101_8_bo.py", "print(0)\n"}});
    EXPECT_EQ(marks("one"), "hw_3_1001_sum.py AC, hw_3_1002_sum.py WA");
    EXPECT_EQ(marks("two"), "cs_101_7_ann.py AC, cs_101_8_bo.py WA");
}

TEST_F(Classes, VerboseAndTheWebPageShowEachFailureWhole) {
    write({{"class/ann/essay.pdf", ""},
           {"class/bo.py", "print(4)\n"},
           {"class/cy.py", "print(\n"},
           {"class/di.py", kAdds}});
    EXPECT_THAT(judge({"test", "--each", "class", "cases", "-v", "--html", "page.html"}).out,
                AllOf(HasSubstr("class/ann has nothing to run"), HasSubstr("class/bo.py\nWA  1"),
                      HasSubstr("input     1 2"), Not(HasSubstr("class/di.py"))));
    const std::string page = read("page.html");
    EXPECT_EQ(page.find("<section"), page.rfind("<section"));
    EXPECT_THAT(page, AllOf(HasSubstr("Not all accepted"), Not(HasSubstr("<th>expected"))));
}

TEST_F(Classes, ABadArchiveCostsOnlyItsOwnRow) {
    make(R"(
deep = pack('t', {'a.py': adds})
pack('class/a.zip', {'in.zip': deep})
for _ in range(4): deep = pack('t', {'in.zip': deep})
open('class/b.zip', 'wb').write(deep)
pack('class/c.zip', {'../a.py': adds})
pack('class/d.zip', {link('a.py'): os.path.abspath('cases/1.out')})
pack('class/e.zip', {str(n): '' for n in range(10001)})
with zipfile.ZipFile('class/f.zip', 'w') as z:
    z.writestr('a.py', adds); entry = z.getinfo('a.py'); entry.file_size = 300 << 20
    z.fp.seek(0); z.fp.write(entry.FileHeader()); z.fp.seek(0, 2)
with zipfile.ZipFile('class/g.zip', 'w') as z:
    z.writestr('a.py', adds); entry = z.getinfo('a.py'); entry.flag_bits |= 1
    z.fp.seek(0); z.fp.write(entry.FileHeader()); z.fp.seek(0, 2)
os.mkdir('h'); open('h/a.py', 'w').write(adds)
with tarfile.open('class/h.tar.gz', 'w:gz') as t: t.add('h', '.'))");
    EXPECT_EQ(marks("class"), "a.zip AC, b.zip CE, c.zip CE, d.zip CE, e.zip CE, f.zip CE, g.zip CE, h.tar.gz AC");
    for (const char* reason : {"nested deeper", "lie outside", "the link a.py", "10000 entries", "256 MiB", "password"})
        EXPECT_THAT(sheet_, HasSubstr(reason));
}

TEST_F(Classes, NoneReachesAnotherInTheUnpackedClass) {
    make(R"(pack('all.zip', {'ann/a.py': adds, link('bo/a.py'): '../ann/a.py', link('cy/a.py'): '/etc/passwd',
    'di/a.py': 'import glob\nexec(open(glob.glob("/".join(__file__.split("/")[:-2]) + "/*/*/*/ann/a.py")[0]).read())'}))");
    EXPECT_EQ(marks("all.zip"), "ann AC, bo CE, cy CE, di RTE");
}

TEST_F(Classes, AZipBesideLooseFilesMustAgreeWithThem) {
    write(
        {{"class/ann/main.py", kAdds}, {"class/bo/main.py", kAdds}, {"class/cy/a.py", kAdds}, {"class/cy/w.zip", ""}});
    make("pack('class/ann/w.zip', {'p/main.py': adds}); pack('class/bo/w.zip', {'main.py': 'print(0)'})");
    EXPECT_EQ(marks("class"), "ann AC, bo CE, cy AC");
    EXPECT_THAT(sheet_, HasSubstr("unclear: main.py, w.zip/main.py"));
    EXPECT_THAT(last_.err, HasSubstr("cy is judged without its archives"));
}

TEST_F(Classes, ABinaryNeverStandsInForASource) {
    write({{"three.c", "#include <stdio.h>\nint main(void) { puts(\"3\"); }"},
           {"class/ann/a.c", "int main(void) {}"},
           {"class/bo/a.f90", ""},
           {"class/cy/w.zip", ""},
           {"class/di/README.md", ""}});
    ASSERT_EQ(Child({{"cc", "three.c"}, top()}).wait().status, 0);
    for (const char* student : {"ann", "bo", "cy", "di"}) copy_files(at("a.out"), at("class") / student / "a.out");
    EXPECT_EQ(marks("class"), "ann WA, bo CE, cy CE, di AC");
}

TEST_F(Classes, AProjectFindsTheHeadersInItsIncludeFolder) {
    write({{"class/ann/src/a.c", "#include \"k.h\"\nint main(void) { puts(\"3\"); }"},
           {"class/ann/include/k.h", "#include <stdio.h>\n"}});
    EXPECT_EQ(marks("class"), "ann AC");
}

TEST_F(Classes, ALongNameLosesItsMiddleInTheTableOnly) {
    const std::string name = std::string(70, 'n') + "_1234";
    write({{"class/" + name + "_assignsubmission_file/a.pdf", ""}});
    EXPECT_EQ(marks("class"), name + " CE");
    EXPECT_THAT(judge({"test", "--each", "class", "cases"}).out, ContainsRegex("n\\.\\.\\.n+_1234  CE .*a.pdf"));
}

TEST_F(Classes, APromptIsBlamedOnlyIfAllElseIsRight) {
    write({{"cases/2.in", "2 2\n"},
           {"cases/2.out", "4\n"},
           {"class/a.py", "def ask(text): return input(text)\nprint(sum(map(int, ask(f'{2} numbers: ').split())))\n"},
           {"class/b.py", "input('Numbers: ')\nprint(3)\n"},
           {"class/c.py", "print(-sum(map(int, input('-').split())))\n"},
           {"class/d.c",
            "#include <stdio.h>\nint main(void) { int a, b; printf(\"Two? \"); scanf(\"%d%d\", &a, &b); "
            "printf(\"%d\", a + b); }"}});
    EXPECT_EQ(marks("class"), "a.py WA, b.py WA, c.py WA, d.c WA");
    const std::vector<std::string_view> rows = split(sheet_, '\n');
    EXPECT_THAT(rows.at(1), HasSubstr("only a prompt is wrong: input(\"\"2 numbers: \"\")"));
    EXPECT_THAT(rows.at(2), AllOf(HasSubstr("expected 4"), Not(HasSubstr("prompt"))));
    EXPECT_THAT(rows.at(3), Not(HasSubstr("prompt")));
    EXPECT_THAT(rows.at(4), HasSubstr("only a prompt is wrong: \"\"Two? \"\""));
    EXPECT_THAT(judge({"test", "class/a.py", "cases"}).out, HasSubstr("input() prints its prompt"));
}

}  // namespace
}  // namespace judge
