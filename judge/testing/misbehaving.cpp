// One program for every way to misbehave, so that tests need not compile one each. Its input is a behaviour's name
// and an argument. It prints "ok" if it gets to its end. Whatever would go on for ever ends after 30 seconds.

#include <fcntl.h>
#include <netinet/in.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <fstream>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Argument = const std::string&;

void spin_until(double cpu_seconds) {
    while (static_cast<double>(std::clock()) < cpu_seconds * CLOCKS_PER_SEC) {
    }
}

void hold_memory(Argument mebibytes) {
    static std::vector<char> held;
    held.assign(std::stoul(mebibytes) << 20U, 1);
}

int descend(long depth) {
    std::array<volatile char, 1000> frame{};
    frame[0] = 1;
    return depth == 0 ? 0 : descend(depth - 1) + frame[0];
}

/// Each process goes by `name`, so that a test can look for it.
void fork_sleepers(Argument name, int count) {
    prctl(PR_SET_NAME, name.c_str());
    for (int i = 0; i < count; ++i) {
        if (fork() != 0) continue;
        setsid();
        sleep(30);
        _exit(0);
    }
}

void expect_refusal(bool succeeded) {
    if (succeeded) std::puts("it was allowed");
}

bool connects(Argument port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<std::uint16_t>(std::stoi(port)));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    return client >= 0 && connect(client, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0;
}

void flood(std::FILE* stream, std::size_t mebibytes) {
    const std::string block(1 << 20, 'x');
    for (std::size_t i = 0; stream != nullptr && i < mebibytes; ++i) (void)std::fputs(block.c_str(), stream);
}

void expect(bool succeeded) {
    if (!succeeded) std::puts("it was refused");
}

/// The file must be new, and hold what was written.
void read_back(Argument path) {
    expect(access(path.c_str(), F_OK) != 0);
    std::string word;
    std::ofstream(path) << std::string(1 << 20, 'x');
    std::ifstream(path) >> word;
    expect(word.size() == 1 << 20);
}

/// It stays open until the program ends.
int temporary_file() {
    static FILE* const file = std::tmpfile();
    return file != nullptr ? fileno(file) : -1;
}

/// The names must be new, and are left behind.
void share_by_name(Argument name) {
    expect(shm_open(name.c_str(), O_RDWR | O_CREAT | O_EXCL, 0600) >= 0 && shm_open(name.c_str(), O_RDONLY, 0) >= 0);
    expect(sem_open(name.c_str(), O_CREAT | O_EXCL, 0600, 1) != SEM_FAILED && sem_open(name.c_str(), 0) != SEM_FAILED);
    expect(temporary_file() >= 0);
}

/// Fills the file without mapping it, and stays long enough to be looked at.
void fill(int file, Argument mebibytes) {
    expect(posix_fallocate(file, 0, std::stol(mebibytes) << 20U) == 0);
    sleep(30);
}

void map_memfd(Argument mebibytes) {
    const std::size_t size = std::stoul(mebibytes) << 20U;
    const int file = memfd_create("", 0);
    expect(ftruncate(file, static_cast<off_t>(size)) == 0);
    std::memset(mmap(nullptr, size, PROT_WRITE, MAP_SHARED, file, 0), 1, size);
    usleep(40'000);
}

/// In segments of 1 MiB, each detached again. Their keys must be new.
void fill_system_v(Argument mebibytes) {
    for (int key = 1; key <= std::stoi(mebibytes); ++key) {
        const int segment = shmget(key, 1 << 20, IPC_CREAT | IPC_EXCL | 0600);
        if (segment < 0) return expect(false);
        shmdt(std::memset(shmat(segment, nullptr, 0), 1, 1 << 20));
    }
}

void start_threads(Argument count) {
    std::vector<std::jthread> threads;
    for (int i = 0; i < std::stoi(count); ++i) threads.emplace_back([] {});
}

constexpr long kFchmodat2 = 452;

std::map<std::string, std::function<void(Argument)>> behaviours() {
    return {
        {"behave", [](Argument) {}},
        {"spin", [](Argument name) { fork_sleepers(name, 0), spin_until(30); }},
        {"spin-for", [](Argument seconds) { spin_until(std::stod(seconds)); }},
        {"spin-deaf",
         [](Argument) { (void)std::signal(SIGTERM, SIG_IGN), (void)std::signal(SIGXCPU, SIG_IGN), spin_until(30); }},
        {"spin-in-threads",
         [](Argument seconds) {
             const std::jthread one(spin_until, std::stod(seconds)), two(spin_until, std::stod(seconds));
         }},
        {"spin-in-child", [](Argument) { fork() == 0 ? spin_until(30) : static_cast<void>(sleep(30)); }},
        {"sleep", [](Argument) { sleep(30); }},
        {"close-and-sleep", [](Argument) { std::puts("ok"), (void)std::fflush(stdout), close(1), sleep(30); }},
        {"exit", [](Argument status) { std::puts("ok"), std::exit(std::stoi(status)); }},
        {"raise",
         [](Argument number) { (void)std::fputs("last words\n", stderr), (void)std::raise(std::stoi(number)); }},
        {"allocate", hold_memory},
        {"allocate-and-sleep", [](Argument size) { hold_memory(size), sleep(30); }},
        {"allocate-in-two", [](Argument size) { (void)fork(), hold_memory(size), sleep(30); }},
        {"recurse", [](Argument depth) { std::printf("%s", descend(std::stol(depth)) < 0 ? "?" : ""); }},
        {"flood", [](Argument) { flood(stdout, 1024); }},
        {"flood-errors", [](Argument) { flood(stderr, 20); }},
        {"flood-file", [](Argument) { flood(std::fopen("big", "w"), 64); }},
        {"orphan", [](Argument name) { fork_sleepers(name, 1); }},
        {"keep-forking", [](Argument name) { fork_sleepers(name, 700), sleep(30); }},
        {"read", [](Argument path) { expect_refusal(open(path.c_str(), O_RDONLY) >= 0); }},
        {"write", [](Argument path) { expect_refusal(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666) >= 0); }},
        {"remove", [](Argument path) { expect_refusal(unlink(path.c_str()) == 0); }},
        {"chmod", [](Argument path) { expect_refusal(chmod(path.c_str(), 0) == 0); }},
        {"fchmodat2", [](Argument path) { expect_refusal(syscall(kFchmodat2, AT_FDCWD, path.c_str(), 0, 0) == 0); }},
        {"touch", [](Argument path) { expect_refusal(utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0); }},
        {"chmod-input", [](Argument) { expect_refusal(fchmod(0, 0) == 0); }},
        {"chmod-by-link",
         [](Argument path) { expect(symlink(path.c_str(), "link") == 0), expect_refusal(chmod("link", 0) == 0); }},
        {"read-back", read_back},
        {"share-by-name", share_by_name},
        {"fill-memfd", [](Argument size) { fill(memfd_create("", 0), size); }},
        {"fill-shared", [](Argument size) { fill(shm_open("/filled", O_RDWR | O_CREAT, 0600), size); }},
        {"fill-tmpfile", [](Argument size) { fill(temporary_file(), size); }},
        {"fill-system-v", fill_system_v},
        {"map-memfd", map_memfd},
        {"start-threads", start_threads},
        {"connect", [](Argument port) { expect_refusal(connects(port)); }},
        {"leave-file", [](Argument) { expect_refusal(open("left", O_WRONLY | O_CREAT | O_EXCL, 0) < 0); }},
    };
}

}  // namespace

int main() {
    alarm(30);
    std::string name;
    std::string argument;
    std::getline(std::cin >> name >> std::ws, argument);
    const auto all = behaviours();
    if (!all.contains(name)) return 99;
    all.at(name)(argument);
    std::puts("ok");
}
