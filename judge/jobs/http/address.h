#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// An http or https address, as libcurl understands it, so that what is checked is what is contacted.
struct Address {
    std::string text;
    std::string scheme;
    std::string host;  ///< It is in lower case.
    std::string port;
    std::string path;

    /// Returns nothing for any other text, and for an address with a user or password in it.
    static std::optional<Address> parse(const std::string& text);

    /// For any other text, the Error names `origin`, such as "--url", and does not repeat the text.
    static Address require(const std::string& text, std::string_view origin);

    bool is_loopback() const;
    bool is_within(std::string_view domain) const;
    bool has_origin_of(const Address& other) const;

    /// Appends one slash and `tail` to the path.
    Address below(std::string_view tail) const;

    /// Returns the part of the path that follows `name`, as "hello" follows "problems". It may be empty.
    std::string after(std::string_view name) const;
};

/// Encodes text for a path or a form.
std::string percent_encoded(std::string_view text);

}  // namespace judge
