#include "sandbox/launcher/fork_servers.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <csignal>
#include <string_view>

#include "sandbox/launcher/fork_server_text.h"

namespace judge::launcher {
namespace {

constexpr std::size_t kMostServers = 16;

void append_all(std::string& text, char* const* strings, std::size_t most = -1UL) {
    for (std::size_t i = 0; i < most && strings[i] != nullptr; ++i) text.append(strings[i]).push_back('\0');
}

std::string key_of(const Spawn& request) {
    const Order& order = request.order;
    std::string key;
    for (const Bytes size : {order.stack, largest_file(order)}) key += std::to_string(size.count) + ' ';
    append_all(key, request.arguments, order.script_argument + 1);
    append_all(key, request.environment);
    return key;
}

/// Forks share their server's hash seed, and with it the order of sets. A bug may show under some orders only, so
/// unless the seed is fixed, the server is replaced: soon at first, and then too seldom to cost much.
bool needs_new_hash_seed(std::string_view key, std::size_t runs) {
    return runs >= 4 && (std::has_single_bit(runs) || runs % 512 == 0) &&
           key.find("PYTHONHASHSEED=") == std::string_view::npos;
}

}  // namespace

bool ForkServers::start(Server& server, const Spawn& request) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) return false;
    server.socket = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    const Descriptor null(open("/dev/null", O_RDWR | O_CLOEXEC));
    char* const* const script = request.arguments + request.order.script_argument;
    std::vector<char*> arguments(request.arguments, script);
    arguments.insert(arguments.end(), {const_cast<char*>("-c"), const_cast<char*>(kForkServerText), *script, nullptr});
    // With -c, Python looks for modules in the working folder first.
    server.id = spawn({request.order,
                       arguments.data(),
                       request.environment,
                       {null.get(), theirs.get(), null.get()},
                       "/proc",
                       -1,
                       request.launcher_may_mount});
    return server.id > 0;
}

/// A fork that has no order yet is in the server's process group, and becomes our child as the server dies.
void ForkServers::end(Server& server) {
    if (server.id > 0) kill(-server.id, SIGKILL);
    while (server.id > 0 && (waitpid(-server.id, nullptr, 0) > 0 || errno == EINTR)) {
    }
    server.id = -1;
}

bool ForkServers::start_run(const Spawn& request) {
    std::string key = key_of(request);
    if (const auto known = std::ranges::find(servers_, key, &Server::key); known != servers_.end()) {
        servers_.splice(servers_.begin(), servers_, known);
    } else {
        servers_.push_front({std::move(key)});
    }
    if (servers_.size() > kMostServers) {
        end(servers_.back());
        servers_.pop_back();
    }
    Server& server = servers_.front();
    if (needs_new_hash_seed(server.key, server.runs++)) end(server);
    if (server.id < 0 && !start(server, request)) return false;

    std::string order = std::string(request.folder) + '\0';
    append_all(order, request.arguments + request.order.script_argument);
    const std::array descriptors{request.streams[0], request.streams[1], request.streams[2], request.ruleset};
    std::array<iovec, 1> parts{{{order.data(), order.size()}}};
    is_serving_ = send_with(server.socket.get(), parts, std::span(descriptors).first(request.ruleset < 0 ? 3 : 4));
    return is_serving_;
}

std::optional<ForkServers::RunEnd> ForkServers::take_end() {
    std::array<std::int64_t, 3> reply{};
    if (recv(socket(), reply.data(), sizeof reply, MSG_TRUNC) != sizeof reply) return std::nullopt;
    is_serving_ = false;
    return RunEnd{static_cast<int>(reply[0]), {Duration(reply[1]), kibibytes(static_cast<std::uint64_t>(reply[2]))}};
}

std::vector<pid_t> ForkServers::program_roots() const {
    std::vector<pid_t> roots = children_of(getpid());
    std::erase_if(roots, [&](pid_t child) { return std::ranges::count(servers_, child, &Server::id) > 0; });
    if (is_serving_ && servers_.front().id > 0)
        std::ranges::copy(children_of(servers_.front().id), std::back_inserter(roots));
    return roots;
}

bool ForkServers::forget(pid_t child) {
    const auto server = std::ranges::find(servers_, child, &Server::id);
    if (server != servers_.end()) server->id = -1;
    return server != servers_.end();
}

void ForkServers::end_all() {
    std::ranges::for_each(servers_, end);
    servers_.clear();
    is_serving_ = false;
}

}  // namespace judge::launcher
