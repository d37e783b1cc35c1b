#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// An http or https address, as libcurl understands it, so that what is checked is what is contacted.
struct Address {
    std::string text;
    std::string scheme;
    std::string host;  ///< In lower case.
    std::string port;
    std::string path;

    /// Nothing for any other text, nor for an address with a user or password in it.
    static std::optional<Address> parse(const std::string& text);

    /// An Error that names `origin`, such as "--url", and does not repeat the text.
    static Address require(const std::string& text, std::string_view origin);

    bool is_loopback() const;
    bool is_within(std::string_view domain) const;
    bool has_origin_of(const Address& other) const;

    /// With `tail` after its path and one slash.
    Address below(std::string_view tail) const;

    /// The part of the path that follows `name`, as "hello" does "problems"; empty if there is none.
    std::string after(std::string_view name) const;
};

/// For a path or a form.
std::string percent_encoded(std::string_view text);

}  // namespace judge
