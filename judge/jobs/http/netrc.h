#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

struct Login {
    std::string user;
    std::string password;

    bool operator==(const Login&) const = default;
};

/// Finds what a .netrc has for the host, else its default. Of several entries the last counts, as it does in
/// Python, and so in DOMjudge's own client.
std::optional<Login> login_for(std::string_view netrc, std::string_view host);

}  // namespace judge
