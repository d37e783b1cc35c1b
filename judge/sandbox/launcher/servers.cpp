#include "sandbox/launcher/servers.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <csignal>
#include <string_view>

namespace judge::launcher {
namespace {

constexpr std::size_t kMostServers = 16;

void append_all(std::string& text, std::span<char* const> strings) {
    for (const char* string : strings) text.append(string).push_back('\0');
}

std::span<char* const> up_to_null(char* const* strings) {
    return {strings, std::ranges::find(strings, std::unreachable_sentinel, nullptr)};
}

std::string key_of(const Spawn& request, std::span<char* const> command, std::span<char* const> readable) {
    const Order& order = request.order;
    std::string key;
    for (const Bytes size : {order.stack, largest_file(order)}) key += std::to_string(size.count) + ' ';
    append_all(key, command);
    append_all(key, up_to_null(request.environment));
    if (order.server_forks) return key;
    append_all(key, readable);
    return key + request.folder;
}

/// Forks share their server's hash seed, and with it the order of sets. A bug may show under some orders only, so
/// unless the seed is fixed, the server is replaced: soon at first, and then too seldom to cost much.
bool needs_new_hash_seed(std::string_view key, std::size_t runs) {
    return runs >= 4 && (std::has_single_bit(runs) || runs % 512 == 0) &&
           key.find("PYTHONHASHSEED=") == std::string_view::npos;
}

}  // namespace

bool Servers::start(Server& server, const Spawn& request, std::span<char* const> command) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return false;
    server.socket = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    const Descriptor null(open("/dev/null", O_RDWR | O_CLOEXEC));
    std::vector<char*> arguments(command.begin(), command.end());
    arguments.push_back(nullptr);
    Spawn own = request;
    own.arguments = arguments.data();
    own.streams = {null.get(), theirs.get(), null.get()};
    if (server.forks) {
        own.folder = "/proc";  // With -c, Python looks for modules in the working folder first.
        own.ruleset = -1;
    }
    server.cpu = {};
    server.id = spawn(own);
    return server.id > 0;
}

/// A fork that has no order yet is in the server's process group, and becomes our child as the server dies.
void Servers::end(Server& server) {
    if (server.id > 0) kill(-server.id, SIGKILL);
    while (server.id > 0 && (waitpid(-server.id, nullptr, 0) > 0 || errno == EINTR)) {
    }
    server.id = -1;
}

bool Servers::start_run(const Spawn& request, std::span<char* const> command, std::span<char* const> readable) {
    std::string key = key_of(request, command, readable);
    if (const auto known = std::ranges::find(servers_, key, &Server::key); known != servers_.end()) {
        servers_.splice(servers_.begin(), servers_, known);
    } else {
        servers_.push_front({std::move(key), request.order.server_forks, {request.order.memory.count / 4 * 3}});
    }
    if (servers_.size() > kMostServers) {
        end(servers_.back());
        servers_.pop_back();
    }
    Server& server = servers_.front();
    if (server.forks && needs_new_hash_seed(server.key, server.runs++)) end(server);
    if (server.id < 0 && !start(server, request, command)) return false;

    std::string order = std::string(request.folder) + '\0';
    append_all(order, up_to_null(request.arguments + request.order.program_argument));
    const std::array descriptors{request.streams[0], request.streams[1], request.streams[2], request.ruleset};
    const std::size_t count = server.forks && request.ruleset >= 0 ? 4 : 3;
    std::array<iovec, 1> parts{{{order.data(), order.size()}}};
    is_serving_ = send_with(server.socket.get(), parts, std::span(descriptors).first(count));
    return is_serving_;
}

std::optional<Servers::RunEnd> Servers::take_end() {
    Server& server = servers_.front();
    ServerReply reply{};
    const ssize_t size = recv(socket(), &reply, sizeof reply, MSG_TRUNC);
    is_serving_ = false;
    // The server has ended during the run. One that ends with the order unread causes ECONNRESET instead.
    if (size == 0 && !server.forks) {
        int status = 0;
        if (rusage used{}; server.id > 0 && wait4(server.id, &status, 0, &used) > 0)
            note_reaped(server.id, status, used);
        return server.end;
    }
    if (size != sizeof reply) {
        end(server);
        return std::nullopt;
    }
    RunEnd ended{static_cast<int>(reply.wait_status),
                 {Duration(reply.cpu_microseconds), kibibytes(static_cast<std::uint64_t>(reply.peak_kibibytes))}};
    if (server.forks) return ended;
    server.cpu = ended.usage.cpu;
    ended.ended_server = ended.usage.peak > server.most_memory;
    if (ended.ended_server) end(server);
    return ended;
}

std::vector<pid_t> Servers::program_roots() const {
    std::vector<pid_t> roots = children_of(getpid());
    std::erase_if(roots, [&](pid_t child) { return std::ranges::count(servers_, child, &Server::id) > 0; });
    if (!is_serving_ || servers_.front().id < 0) return roots;
    const Server& server = servers_.front();
    std::ranges::copy(server.forks ? children_of(server.id) : std::vector{server.id}, std::back_inserter(roots));
    return roots;
}

bool Servers::note_reaped(pid_t child, int status, const rusage& used) {
    const auto server = std::ranges::find(servers_, child, &Server::id);
    if (server == servers_.end()) return false;
    server->id = -1;
    server->end = {.status = status, .ended_server = true};
    server->end.usage.add(used);
    return true;
}

void Servers::end_all() {
    std::ranges::for_each(servers_, end);
    servers_.clear();
    is_serving_ = false;
}

}  // namespace judge::launcher
