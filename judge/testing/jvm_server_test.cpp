#include <gmock/gmock.h>

#include "base/paths.h"
#include "base/text.h"
#include "testing/end_to_end.h"
#include "testing/machine.h"
#include "toolchain/tool.h"

namespace judge {
namespace {

/// `n` is the round's input, which counts from 1. The first round has an ordinary run.
std::string java_program(const std::string& body, const std::string& members = "") {
    return R"(import java.io.*;
import java.util.*;
public class Main {
    static final boolean isServed = new Throwable().getStackTrace().length > 1;
    static final int n = new Scanner(System.in).nextInt();
    )" + members +
           "\n    public static void main(String[] args) throws Exception {\n" + body + "\n    }\n}\n";
}

/// No run is to come near the time limit, and so be repeated as an ordinary one.
const Strings kAmpleTime{"-t", "60"};

class ServedJvm : public EndToEnd {
protected:
    void SetUp() override {
        if (!find_on_path("javac")) GTEST_SKIP() << "javac is not installed";
        write({{"gen", script("echo $1")}, {".config/judge/settings.yaml", "cache_mib: 200"}});
    }

    int stress(const std::string& solution, const std::string& answer, const Strings& options = {"--rounds", "6"}) {
        write({{"right", script("read n; echo " + answer)}});
        last_ =
            judge(Strings{"stress", solution, "--generator", "gen", "--reference", "right", "--seed", "1", "-j", "1"} +
                  options);
        return last_.status;
    }

    /// Expects a program to be served in each round but the first, and to print that.
    void expect_served_to_print(const std::string& output, const std::string& body, const std::string& members = "",
                                const Strings& options = {"--rounds", "6"}) {
        write({{"Main.java", java_program("if (isServed != (n > 1)) throw new Error();\n" + body, members)}});
        EXPECT_EQ(stress("Main.java", output, options + kAmpleTime), 0) << body << last_.text();
        EXPECT_THAT(last_.err, Not(HasSubstr("afresh"))) << body;
    }

    void expect_verdict(const char* verdict, const std::string& body) {
        write({{"Main.java", java_program("System.out.println(n);\nif (n < 3) return;\n" + body)}});
        EXPECT_EQ(stress("Main.java", "$n", {"--rounds", "6", "-t", "0.5", "--memory-limit", "128"}), 1) << body;
        EXPECT_THAT(last_.text(), AllOf(HasSubstr(verdict), HasSubstr("3 rounds"), Not(HasSubstr("afresh")))) << body;
    }
};

TEST_F(ServedJvm, NoStatePassesFromOneRunToTheNext) {
    expect_served_to_print("1 null 0.5 0 null 0 main", R"(
        System.out.printf("%d %s %.1f %d %s %d %s%n", ++count, System.getProperty("seen"), 0.5, new File(".").list().length,
            Thread.getDefaultUncaughtExceptionHandler(), TimeZone.getDefault().getID().equals("GMT+05:00") ? 1 : 0, Thread.currentThread().getName());
        System.setProperty("seen", "yes");
        Locale.setDefault(Locale.GERMANY);
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+5"));
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> {});
        new FileOutputStream("left").close();
        System.out.close();
        System.in.close();
        System.setOut(null);)",
                           "static int count;");
}

TEST_F(ServedJvm, AnExitEndsTheRunAtOnceHoweverOftenItIsCalled) {
    expect_served_to_print("$n", R"(
        try { System.out.println(n); System.exit(0); }
        catch (Throwable fault) { System.out.println("caught"); }
        finally { new FileOutputStream(FileDescriptor.out).write('x'); })",
                           "", {"--rounds", "300"});
    expect_served_to_print("$n", R"(
        Thread solving = new Thread(() -> { System.out.println(n); ((java.util.function.IntConsumer) System::exit).accept(0); });
        solving.start();
        solving.join();
        System.out.println("late");)");
    expect_served_to_print("$n", "System.out.println(n); Runtime.getRuntime().halt(0);");
}

TEST_F(ServedJvm, AnExitThatNothingCanCatchKeepsNoMemory) {
    // The program must not name Throwable. A new JVM would number its threads from the start again.
    write({{"Main.java", R"(public class Main {
    static int[] large = new int[3000000];
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        System.out.println(Integer.parseInt(new Thread().getName().substring(7)) == Math.max(0, n - 2) ? n : 0);
        System.exit(0);
        System.out.println("late");
    }
})"}});
    EXPECT_EQ(stress("Main.java", "$n", Strings{"--rounds", "30"} + kAmpleTime), 0) << last_.text();
    EXPECT_THAT(last_.err, Not(HasSubstr("afresh")));
}

TEST_F(ServedJvm, AnInputOfANewSizeAndASlowRunGetOrdinaryRuns) {
    write({{"Main.java", java_program("System.out.println(n == 4 && !isServed ? 0 : n);")},
           {"gen", script("echo $1; [ $1 != 4 ] || seq 100")}});
    EXPECT_EQ(stress("Main.java", "$n"), 1) << last_.text();

    write({{"gen", script("echo $1")}, {"Main.java", java_program(R"(
        while (n == 4 && !isServed) {}
        for (long i = 1, hash = 0; n == 4 && i < 300000000 && hash != -1; i++) hash = hash * 31 + i;
        System.out.println(n);)")}});
    EXPECT_EQ(stress("Main.java", "$n", {"--rounds", "6", "-t", "0.6"}), 1) << last_.text();
}

TEST_F(ServedJvm, ARunWaitsForItsThreadsButNotForDaemons) {
    expect_served_to_print("1000000",
                           "new Thread(null, () -> System.out.println(deep(1000000)), \"\", 1 << 27).start();",
                           "static int deep(int k) { return k == 0 ? 0 : deep(k - 1) + 1; }");
    expect_served_to_print("$n", R"(
        Thread late = new Thread(() -> { try { Thread.sleep(5000); } catch (Exception e) {} System.out.println("late"); });
        late.setDaemon(true);
        late.start();
        System.out.println(n);)");
}

TEST_F(ServedJvm, TheStreamsCanBeReachedByDescriptorAndByName) {
    expect_served_to_print("$n -1 $n", R"(
        try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out));
             InputStream rest = new FileInputStream(FileDescriptor.in);
             Scanner again = new Scanner(new File("/dev/stdin"))) {
            out.println(n + " " + rest.read() + " " + again.nextInt());
        })");
}

TEST_F(ServedJvm, FailuresAreFoundAsInOrdinaryRuns) {
    expect_verdict("RTE", "System.exit(3);");
    expect_verdict("RTE", "throw new IllegalStateException();");
    expect_verdict("TLE", "for (;;) {}");
    expect_verdict("MLE", "System.out.println(new long[1 << 25].length);");
    expect_verdict("WA", "System.out.println(0);");
}

TEST_F(ServedJvm, AProgramThatCouldLeaveOtherStateStartsAfresh) {
    write({{"Main.java",
            java_program("if (isServed) throw new Error();\n"
                         "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(n)));")}});
    EXPECT_EQ(stress("Main.java", "$n"), 0) << last_.text();
    EXPECT_THAT(last_.err, HasSubstr("Main.java starts afresh"));
    write({{"Main.java", java_program("System.out.println(Set.of(n).iterator().next());")}});
    EXPECT_EQ(stress("Main.java", "$n"), 0) << last_.text();
    EXPECT_THAT(last_.err, HasSubstr("Main.java starts afresh"));
}

TEST_F(ServedJvm, ContainmentHolds) {
    if (!kernel_has_landlock()) GTEST_SKIP() << "this kernel has no Landlock";
    expect_served_to_print("refused", "try { new FileReader(\"" + at("gen").native() +
                                          "\"); } catch (IOException e) { System.out.println(\"refused\"); }");
}

TEST_F(ServedJvm, OnlyOrdinaryRunsAreReportedOrTested) {
    write({{"Main.java", java_program("System.out.println(isServed ? 0 : n);")},
           {"test/1.in", "1\n"},
           {"test/1.out", "1\n"},
           {"test/2.in", "2\n"},
           {"test/2.out", "2\n"}});
    EXPECT_EQ(verdicts({"Main.java", "-j", "1"}), "AC AC");
    EXPECT_EQ(stress("Main.java", "$n"), 0) << last_.text();
    EXPECT_THAT(last_.err, HasSubstr("programs start afresh"));
}

TEST_F(ServedJvm, ShrinkingEndsAtAnInputOnWhichAnOrdinaryRunFails) {
    write({{"Main.java", java_program("System.out.println(n >= (isServed ? 5 : 700) ? 0 : n);")},
           {"right", script("cat")},
           {"big.in", "90000\n"}});
    EXPECT_EQ(judge({"shrink", "Main.java", "big.in", "--reference", "right", "-o", "small.in"}).status, 1);
    EXPECT_EQ(read("small.in"), "700\n");
}

TEST_F(ServedJvm, GeneratedCasesComeFromOrdinaryRuns) {
    write_sum_kit();
    write(
        {{"testcases/sum/generators/Pair.java",
          "public class Pair { public static void main(String[] words) { System.out.println(words[0].length() + \" \" "
          "+ new Throwable().getStackTrace().length); } }"},
         {"testcases/sum/generators/plan.yaml", "series:\n  - {name: pair, run: Pair.java, count: 6}\n"}});
    EXPECT_EQ(judge({"generate", "sum", "-j", "1"}).status, 0);
    EXPECT_THAT(read("testcases/sum/data/secret/generated/pair-006.in"), testing::EndsWith(" 1\n"));
}

TEST_F(ServedJvm, KotlinIsServedToo) {
    if (!find_on_path("kotlinc")) GTEST_SKIP() << "kotlinc is not installed";
    write({{"a.kt", R"(var count = 0
fun main() {
    val n = System.`in`.bufferedReader().readText().trim().toInt()
    check((Throwable().stackTrace.size > 2) == (n > 1))
    println(listOf(n, ++count, readLine()).joinToString(" "))
    kotlin.system.exitProcess(0)
}
)"}});
    EXPECT_EQ(stress("a.kt", "$n 1 null", Strings{"--rounds", "6"} + kAmpleTime), 0) << last_.text();
    EXPECT_THAT(last_.err, Not(HasSubstr("afresh")));
}

}  // namespace
}  // namespace judge
