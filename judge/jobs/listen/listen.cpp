#include "jobs/listen/listen.h"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include <httplib.h>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "jobs/http/address.h"
#include "jobs/listen/first_build.h"

namespace judge {
namespace {

constexpr Bytes kLargestPost = mebibytes(16);

struct Objection {
    int status;
    std::string reason;
};

/// A web page always sends an Origin, and may post JSON only after a CORS preflight, which this server never allows.
std::optional<Objection> objection_to(const httplib::Request& request) {
    const std::string origin = request.get_header_value("Origin");
    const std::string scheme = origin.substr(0, origin.find("://"));
    if (request.has_header("Origin") && !scheme.ends_with("-extension"))
        return Objection{403, "it comes from the web page " + origin.substr(0, 100)};
    const std::optional<Address> host = Address::parse("http://" + request.get_header_value("Host"));
    if (request.has_header("Host") && !(host && host->is_loopback()))
        return Objection{403, "it is addressed to another host"};
    const std::string type = to_lower(request.get_header_value("Content-Type"));
    if (trim(type.substr(0, type.find(';'))) != "application/json")
        return Objection{415, "its content type is not application/json"};
    return std::nullopt;
}

/// Saves one post at a time, whichever server it came to.
class Inbox {
public:
    Inbox(SolutionTemplate solution, ListenObserver& observer) : solution_(std::move(solution)), observer_(observer) {}

    void take(const std::string& body) {
        const std::lock_guard lock(mutex_);
        const PostedProblem problem = read_posted_problem(body);
        const SavedProblem saved = save_problem(problem, solution_, top_);
        first_builds_.start(problem, saved.solution);
        observer_.received({problem, saved, problem.batch_size > 1 ? ++received_by_batch_[problem.batch] : 1});
    }

private:
    SolutionTemplate solution_;
    ListenObserver& observer_;
    fs::path top_ = fs::current_path();
    std::mutex mutex_;
    std::map<std::string, std::size_t> received_by_batch_;
    FirstBuilds first_builds_;
};

class PostServer {
public:
    PostServer(Inbox& inbox, ListenObserver& observer) : inbox_(inbox), observer_(observer) {
        // The library's default would share the port with another program, which would then get half the problems.
        server_.set_socket_options([](int socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
        // Otherwise the unread body of a refused request could pass for the next request.
        server_.set_keep_alive_max_count(1);
        server_.set_keep_alive_timeout(2);
        server_.set_read_timeout(2);
        server_.set_pre_routing_handler(
            [this](const httplib::Request& request, httplib::Response& response) { return screen(request, response); });
        server_.Post("/.*", [this](const httplib::Request& request, httplib::Response& response,
                                   const httplib::ContentReader& reader) { receive(request, response, reader); });
    }
    ~PostServer() {
        server_is_wanted_ = false;
        // A server that has not begun to run ignores stop().
        while (thread_.joinable() && !server_.is_running() && !ended_) std::this_thread::yield();
        server_.stop();
    }

    /// Returns the port, or -1.
    int start(const char* host, int port) {
        const int bound = port == 0 ? server_.bind_to_any_port(host) : (server_.bind_to_port(host, port) ? port : -1);
        if (bound < 0) return bound;
        thread_ = std::jthread([this] {
            server_.listen_after_bind();
            ended_ = true;
        });
        return bound;
    }

private:
    void refuse(const Objection& objection, httplib::Response& response) {
        response.status = objection.status;
        response.set_content(objection.reason + '\n', "text/plain");
        observer_.refused(objection.reason);
    }

    static Objection too_large() { return {413, "it is larger than the limit of " + describe(kLargestPost)}; }

    httplib::Server::HandlerResponse screen(const httplib::Request& request, httplib::Response& response) {
        if (request.method != "POST" || request.has_header("cph-submit")) {
            // Another extension asks CPH's port for work.
            response.status = request.has_header("cph-submit") ? 204 : 405;
        } else if (parse_number(request.get_header_value("Content-Length")).value_or(0) >
                   static_cast<double>(kLargestPost.count)) {
            refuse(too_large(), response);
        } else if (request.is_multipart_form_data()) {
            refuse(*objection_to(request), response);
        } else {
            return httplib::Server::HandlerResponse::Unhandled;
        }
        return httplib::Server::HandlerResponse::Handled;
    }

    void receive(const httplib::Request& request, httplib::Response& response, const httplib::ContentReader& reader) {
        std::string body;
        const bool whole = reader([&](const char* bytes, std::size_t count) {
            return body.append(bytes, count).size() <= kLargestPost.count && server_is_wanted_;
        });
        if (const std::optional<Objection> objection = objection_to(request)) return refuse(*objection, response);
        if (!whole)
            return refuse(body.size() > kLargestPost.count ? too_large() : Objection{400, "it was cut short"},
                          response);
        try {
            inbox_.take(body);
            response.status = 200;
        } catch (const std::runtime_error& fault) {
            refuse({400, fault.what()}, response);
        }
    }

    Inbox& inbox_;
    ListenObserver& observer_;
    httplib::Server server_;
    std::atomic<bool> server_is_wanted_ = true;
    std::atomic<bool> ended_ = false;
    std::jthread thread_;
};

}  // namespace

void listen_for_problems(const ListenRequest& request, ListenObserver& observer) {
    // The extension posts to all of these without being set up.
    const std::vector<int> usual_ports{27121, 10045, 10043, 10042, 6174, 4244, 1327};
    const std::vector<int> ports = request.port ? std::vector{*request.port} : usual_ports;
    Inbox inbox(load_template(request.solution_template), observer);
    for (const int wanted : ports) {
        PostServer by_ipv4(inbox, observer);
        const int port = by_ipv4.start("127.0.0.1", wanted);
        if (port < 0) continue;
        // "localhost" may mean either. A machine without IPv6 fails here in another way than a port in use does.
        PostServer by_ipv6(inbox, observer);
        errno = 0;
        if (by_ipv6.start("::1", port) < 0 && errno == EADDRINUSE) continue;
        observer.listening(port);
        for (;;) sleep_for(std::chrono::hours(1));
    }
    throw Error(
        "cannot listen on port {}: another program has it, or it is not allowed; end that program, or give --port",
        fmt::join(ports, ", "));
}

}  // namespace judge
