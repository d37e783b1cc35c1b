#include "jobs/http/address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <memory>

#include <curl/curl.h>

#include "base/error.h"
#include "base/text.h"

namespace judge {

std::optional<Address> Address::parse(const std::string& text) {
    const std::unique_ptr<CURLU, void (*)(CURLU*)> url(curl_url(), curl_url_cleanup);
    if (contains(text, std::string_view("\0", 1)) ||
        curl_url_set(url.get(), CURLUPART_URL, text.c_str(), CURLU_DISALLOW_USER) != CURLUE_OK)
        return std::nullopt;
    const auto part = [&](CURLUPart which, unsigned flags = 0) {
        char* value = nullptr;
        curl_url_get(url.get(), which, &value, flags);
        const std::unique_ptr<char, void (*)(void*)> owned(value, curl_free);
        return std::string(value != nullptr ? value : "");
    };
    Address address{part(CURLUPART_URL), part(CURLUPART_SCHEME), to_lower(part(CURLUPART_HOST)),
                    part(CURLUPART_PORT, CURLU_DEFAULT_PORT), part(CURLUPART_PATH)};
    return address.scheme == "http" || address.scheme == "https" ? std::optional(std::move(address)) : std::nullopt;
}

Address Address::require(const std::string& text, std::string_view origin) {
    if (std::optional<Address> address = parse(text)) return std::move(*address);
    if (contains(text, "@")) throw Error("{} has a user or password in it; those belong in ~/.netrc", origin);
    throw Error("{} is not an address such as https://judge.example/", origin);
}

bool Address::is_loopback() const {
    in_addr number{};
    return host == "localhost" || host == "[::1]" ||
           (inet_pton(AF_INET, host.c_str(), &number) == 1 && host.starts_with("127."));
}

bool Address::is_within(std::string_view domain) const {
    return host == domain || host.ends_with(fmt::format(".{}", domain));
}

bool Address::has_origin_of(const Address& other) const {
    return scheme == other.scheme && host == other.host && port == other.port;
}

Address Address::below(std::string_view tail) const {
    const std::string base = text.substr(0, text.find_first_of("?#"));
    return require(fmt::format("{}{}{}", base, base.ends_with('/') ? "" : "/", tail), "the judge's address");
}

std::string Address::after(std::string_view name) const {
    const std::vector<std::string_view> parts = split(path, '/');
    const auto found = std::ranges::find(parts, name);
    return parts.end() - found > 1 ? std::string(found[1]) : "";
}

std::string percent_encoded(std::string_view text) {
    const std::unique_ptr<char, void (*)(void*)> encoded(curl_easy_escape(nullptr, std::string(text).c_str(), 0),
                                                         curl_free);
    return encoded.get();
}

}  // namespace judge
