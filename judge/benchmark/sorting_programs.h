// One program in several languages, written as contestants do. It reads a count and so many numbers, and prints them in
// order. EDIT stands for a number that can be changed.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace judge {

constexpr const char* kSortingCpp = R"(using namespace std;
int main() {
    int n = EDIT;
    cin >> n;
    vector<int> v(n);
    map<int, int> counts;
    for (int& x : v) cin >> x, ++counts[x];
    sort(v.begin(), v.end());
    for (int x : v) cout << x << (counts[x] > 0 ? " " : "");
    cout << '\n';
}
)";

constexpr const char* kSortingJava = R"(import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        int n = EDIT;
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        StringTokenizer words = new StringTokenizer(in.readLine());
        List<Integer> v = new ArrayList<>();
        for (int i = 0; i < n; i++) v.add(Integer.parseInt(words.nextToken()));
        v.sort((a, b) -> a - b);
        PrintWriter out = new PrintWriter(System.out);
        for (int x : v) out.print(x + " ");
        out.println();
        out.close();
    }
}
)";

constexpr const char* kSortingKotlin = R"(fun main() {
    var n = EDIT
    n = readLine()!!.toInt()
    println(readLine()!!.trim().split(" ").take(n).map { it.toInt() }.sorted().joinToString("") { "$it " })
}
)";

constexpr const char* kSortingPython = R"(n = EDIT
n = int(input())
print(*sorted(map(int, input().split())), '')
)";

constexpr const char* kSortingRust = R"(use std::io::Read;
fn main() {
    let mut text = String::with_capacity(EDIT);
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut v: Vec<i32> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    v.sort();
    println!("{}", v.iter().map(|x| format!("{} ", x)).collect::<String>());
}
)";

constexpr const char* kSortingGo = R"(package main
import ("bufio"; "fmt"; "os"; "sort")
func main() {
    in := bufio.NewReader(os.Stdin)
    n := EDIT
    fmt.Fscan(in, &n)
    v := make([]int, n)
    for i := range v { fmt.Fscan(in, &v[i]) }
    sort.Ints(v)
    for _, x := range v { fmt.Print(x, " ") }
    fmt.Println()
}
)";

inline std::string with_edit(std::string_view program, int number = 0) {
    return replace_all(program, "EDIT", std::to_string(number));
}

}  // namespace judge
