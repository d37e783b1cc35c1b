#include "source/jvm_languages.h"

namespace judge {
namespace {

/// A JVM would otherwise keep a file in /tmp, and look at those of all others.
constexpr const char* kNoJvmStatistics = "-XX:-UsePerfData";

/// By default a third of the heap is for young objects, so that large arrays could use only the rest. The heap starts
/// at half its size, so that garbage is collected before it takes the room that a deep stack needs. And left alone,
/// the JVM would outlive a thread that runs out of memory, and exit with 0.
Strings java_command(const std::string& java, const Strings& program) {
    const Strings start{java,
                        "-Xmx{heap_mib}m",
                        "-Xmn{young_mib}m",
                        "-XX:MaxRAM={heap_mib}m",
                        "-XX:InitialRAMPercentage=50.0",
                        "-Xss{stack_kib}k",
                        "-XX:+UseSerialGC",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:+DisplayVMOutputToStderr",
                        kNoJvmStatistics,
                        "-Djava.io.tmpdir=.",
                        "-Dfile.encoding=UTF-8",
                        "{properties}"};
    return start + program;
}

/// A compiler ends before the JVM's best code and a parallel collector would pay. A JVM that counts one processor takes
/// the serial collector, unless the user's options name another. javac would start with a heap of 8 MB and collect it
/// again and again. 0 gives it a 64th of MaxRAM, and unlike a fixed size gives way to a smaller -Xmx of the user's.
Strings compiler_on_jvm(const Strings& arguments) {
    return Strings{"{tool}",
                   "-J-XX:+IgnoreUnrecognizedVMOptions",
                   std::string("-J") + kNoJvmStatistics,
                   "-J-XX:TieredStopAtLevel=1",
                   "-J-XX:ActiveProcessorCount=1",
                   "-J-XX:MaxRAM=8g",
                   "-J-XX:InitialHeapSize=0"} +
           arguments;
}

constexpr const char* kUsualJava = R"(import java.io.*;
import java.util.*;
public class Main {
    enum Side { LEFT }
    static class Pair implements Comparable<Pair> {
        long key;
        @Override public int compareTo(Pair other) { return Long.compare(key, other.key); }
    }
    public static void main(String[] arguments) throws IOException {
        List<Integer> values = new ArrayList<>(Arrays.asList(new Scanner(System.in).nextInt(), 1));
        values.sort((a, b) -> a - b);
        try (PrintWriter out = new PrintWriter(System.out)) {
            for (int value : values) out.println(values.stream().map(Math::abs).count() + " " + value);
        }
        switch (Side.LEFT) { case LEFT: new Thread() { public void run() {} }.start(); }
    }
}
)";

constexpr const char* kUsualKotlin = R"(import java.util.*
data class Pair(val key: Long, var count: Int)
fun main(arguments: Array<String>) {
    val (size, most) = readLine()!!.split(" ").map { it.toInt() }
    val counts = IntArray(size) { it % most }
    val pairs = TreeMap<Int, Pair>()
    for (i in 0 until size) pairs.getOrPut(counts[i]) { Pair(1L, 0) }.count++
    println(when { size > 1 -> "$size ${pairs.values.sortedBy { it.key }.joinToString(" ")}" else -> "none" })
}
)";

}  // namespace

Language java_language() {
    return {.name = "java",
            .extensions = {".java"},
            .tools = {"javac"},
            .compile = compiler_on_jvm({"{flags}", "-encoding", "UTF-8", "-d", "{folder}", "{sources}"}),
            .run = java_command("{tool_folder}/java", {"-cp", "{folder}", "{class}"}),
            .out_of_memory = {"java.lang.OutOfMemoryError"},
            .named_after_class = true,
            .usual_source = kUsualJava};
}

Language kotlin_language() {
    return {.name = "kotlin",
            .extensions = {".kt"},
            .tools = {"kotlinc"},
            .compile = compiler_on_jvm(
                {"-J-Djava.io.tmpdir=..", "{flags}", "-include-runtime", "-d", "{program}.jar", "{sources}"}),
            .run = java_command("java", {"-jar", "{program}.jar"}),
            .out_of_memory = {"java.lang.OutOfMemoryError"},
            .usual_source = kUsualKotlin};
}

}  // namespace judge
