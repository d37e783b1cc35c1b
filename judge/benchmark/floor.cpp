#include "benchmark/floor.h"

#include <unistd.h>

#include <array>
#include <atomic>
#include <thread>
#include <vector>

#include "sandbox/process/launch.h"

namespace judge {

std::string output_of(const Arguments& arguments, int input) {
    Pipe pipe = make_pipe();
    const pid_t process = spawn(arguments, input, pipe.write_end.get());
    pipe.write_end.close();
    std::string output;
    std::array<char, 4096> buffer;
    for (ssize_t count = 0; (count = read(pipe.read_end.get(), buffer.data(), buffer.size())) > 0;) {
        output.append(buffer.data(), static_cast<std::size_t>(count));
    }
    reap(process);
    return output;
}

void run_floor(const Arguments& program, const fs::path& folder, std::size_t count, std::size_t threads) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t number = 0; (number = ++next) <= count;) {
            const std::string stem = folder / std::to_string(number);
            if (output_of(program, open_to_read(stem + ".in").get()) != read_file(stem + ".out"))
                throw Error("wrong output");
        }
    };
    std::vector<std::jthread> others;
    for (std::size_t i = 1; i < threads; ++i) others.emplace_back(work);
    work();
}

}  // namespace judge
