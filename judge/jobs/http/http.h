#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"
#include "jobs/http/address.h"

namespace judge {

/// The judge has certainly not taken the submission.
struct Refusal : Error {
    using Error::Error;
};

struct NotFound : Refusal {
    using Refusal::Refusal;
};

/// Asking again will not help.
struct Denied : Refusal {
    using Refusal::Refusal;
};

/// The judge asks for a pause.
struct Throttled : Refusal {
    Throttled(const std::string& message, Duration asked) : Refusal("{}", message), pause(asked) {}
    Duration pause;
};

struct FormField {
    std::string name;
    std::string value;
    std::string file_name = {};
};

struct HttpOptions {
    bool allows_plain_http = false;
    Duration timeout = std::chrono::seconds(60);  ///< For one request, whole.
};

/// An HTTP client for one judge. Certificates are verified, plain HTTP goes to loopback only unless it was allowed,
/// and a redirect is followed only for GET, and only within the same origin. Each call returns the body of a 2xx reply.
/// A 4xx reply, or a connection that was never made, is a Refusal; anything else is an Error.
class Http {
public:
    /// `on_denial` says what to do about a 401 or 403.
    Http(HttpOptions options, std::string on_denial);

    /// It is sent with every request.
    void add_header(const std::string& line) { headers_.push_back(line); }
    /// It is blanked in whatever the judge says.
    void add_secret(const std::string& secret) { secrets_.push_back(secret); }
    void limit_timeout(Duration timeout) { options_.timeout = std::min(options_.timeout, timeout); }

    /// It is an Error if credentials may not go there.
    void require_safe(const Address& address) const;

    std::string get(const Address& address);
    /// These send once, whatever happens.
    std::string post(const Address& address, std::string_view content_type, const std::string& body);
    std::string post(const Address& address, const std::vector<FormField>& form);

    /// If the body is not JSON, the Error shows what it is.
    nlohmann::json json_in(const std::string& body) const;

    /// Blanks the secrets in the text.
    std::string redacted(std::string text) const;
    /// Turns a reply into a short line for the user, without markup or secrets.
    std::string words_in(std::string_view body) const;

private:
    struct Reply;
    Reply exchange(const Address& address, const std::string& content_type, const std::function<void()>& add_body);
    std::string body_of(Reply reply, const Address& address) const;

    HttpOptions options_;
    std::string on_denial_;
    Strings headers_;
    Strings secrets_;
    std::unique_ptr<void, void (*)(void*)> curl_;
};

/// Returns the text of HTML, with line breaks for <br>.
std::string without_markup(std::string_view html);

std::string base64(std::string_view bytes);

/// Returns a text or number under that key as text. Anything else gives an empty text.
std::string text_in(const nlohmann::json& object, const char* key);

}  // namespace judge
