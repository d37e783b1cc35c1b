#include "jobs/http/http.h"

#include <nss.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include <curl/curl.h>
#include <nettle/base64.h>

#include "base/config.h"
#include "base/interrupt.h"
#include "base/paths.h"

namespace judge {
namespace {

/// A statically linked program runs on other systems than the one that its libraries were made for. This keeps it from
/// relying on that one. In any other program it does nothing.
void adapt_static_program(CURL* curl) {
    const bool has_loader = getauxval(AT_BASE) != 0;
    if (has_loader) return;

    // Any other way to look up a name would load a module that is made for the system's own C library.
    __nss_configure_lookup("hosts", "files dns");
    // scripts/package leaves Kerberos out.
    curl_easy_setopt(curl, CURLOPT_SOCKS5_AUTH, CURLAUTH_BASIC);

    for (const char* certificates : {
             "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Ubuntu, Arch, Gentoo, NixOS
             "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora, Red Hat
             "/etc/ssl/ca-bundle.pem",                             // openSUSE
             "/etc/ssl/cert.pem",                                  // Alpine
         }) {
        if (access(certificates, R_OK) != 0) continue;
        curl_easy_setopt(curl, CURLOPT_CAINFO, certificates);
        return;
    }
}

constexpr Bytes kLargestReply = mebibytes(32);

std::size_t take_reply(char* bytes, std::size_t /*size*/, std::size_t count, void* target) {
    std::string& body = *static_cast<std::string*>(target);
    if (body.size() + count > kLargestReply.count) return 0;
    body.append(bytes, count);
    return count;
}

int ask_whether_to_stop(void* /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/, curl_off_t /*unused*/,
                        curl_off_t /*unused*/) {
    try {
        throw_if_interrupted();
        return 0;
    } catch (const Interrupted&) {
        return 1;
    }
}

void set_up(CURL* curl) {
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "judge/" JUDGE_VERSION);
    curl_easy_setopt(curl, CURLOPT_COOKIEFILE, "");
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, 20L);
    // When a connection that was kept open turns out dead, libcurl sends the request again.
    curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, ask_whether_to_stop);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_reply);
    adapt_static_program(curl);
    for (const char* variable : {"SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"}) {
        if (const std::string file = from_environment(variable); !file.empty())
            curl_easy_setopt(curl, CURLOPT_CAINFO, file.c_str());
    }
}

/// Looks where the judges put their words in an error's JSON.
std::string complaint_in(const std::string& body) {
    const nlohmann::json parsed = nlohmann::json::parse(body, nullptr, false);
    if (!parsed.is_object()) return body;
    if (!parsed.contains("errors") || !parsed["errors"].is_object())
        return parsed.contains("message") ? text_in(parsed, "message") : body;
    Strings parts;
    for (const auto& [field, messages] : parsed["errors"].items()) {
        for (const nlohmann::json& message : messages)
            parts.push_back(field + ' ' + (message.is_string() ? message.get<std::string>() : ""));
    }
    return joined(parts, "; ");
}

}  // namespace

struct Http::Reply {
    long status = 0;
    std::string body = {};
    std::string redirect = {};
    curl_off_t retry_after = 0;
};

Http::Http(HttpOptions options, std::string on_denial)
    : options_(options), on_denial_(std::move(on_denial)), curl_(curl_easy_init(), curl_easy_cleanup) {
    if (!curl_) throw Error("libcurl cannot be set up");
    set_up(curl_.get());
}

void Http::require_safe(const Address& address) const {
    if (address.scheme == "https" || address.is_loopback() || options_.allows_plain_http) return;
    throw Refusal(
        "{} is plain HTTP, where anyone on the way can read your credentials; use https, or pass --allow-http",
        address.text);
}

Http::Reply Http::exchange(const Address& address, const std::string& content_type,
                           const std::function<void()>& add_body) {
    require_safe(address);
    CURL* const curl = curl_.get();
    curl_easy_setopt(curl, CURLOPT_URL, address.text.c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPGET, 1L);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, std::max(1L, options_.timeout.count() / 1000));
    curl_easy_setopt(curl, CURLOPT_PROXY, address.is_loopback() ? "" : nullptr);
    Reply reply;
    std::array<char, CURL_ERROR_SIZE> cause{};
    // With "Expect", a server could have the body sent a second time.
    const std::unique_ptr<curl_slist, void (*)(curl_slist*)> lines(curl_slist_append(nullptr, "Expect:"),
                                                                   curl_slist_free_all);
    for (const std::string& line : headers_) curl_slist_append(lines.get(), line.c_str());
    if (!content_type.empty()) curl_slist_append(lines.get(), ("Content-Type: " + content_type).c_str());
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines.get());
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &reply.body);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, cause.data());
    add_body();
    const CURLcode code = curl_easy_perform(curl);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);
    if (code != CURLE_OK) {
        throw_if_interrupted();
        long sent = 0;
        curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &sent);
        if (code == CURLE_SSL_CACERT_BADFILE) {
            throw Refusal(
                "cannot check the certificate of {}: {}; install your system's ca-certificates, or name a "
                "file of them in SSL_CERT_FILE",
                address.host, cause.data());
        }
        if (sent == 0) throw Refusal("cannot reach {}: {}", address.host, cause.data());
        if (code == CURLE_WRITE_ERROR)
            throw Error("the reply from {} is larger than the limit of {}", address.host, describe(kLargestReply));
        throw Error("no whole reply from {}: {}", address.host, cause.data());
    }
    const char* redirect = nullptr;
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &reply.status);
    curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect);
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &reply.retry_after);
    if (redirect != nullptr) reply.redirect = redirect;
    return reply;
}

std::string Http::body_of(Reply reply, const Address& address) const {
    if (reply.status / 100 == 2) return std::move(reply.body);
    std::string text = fmt::format("{} answered {}", address.text, reply.status);
    if (!reply.redirect.empty())
        throw Error("{}, a redirect to {}, which is not followed", text, words_in(reply.redirect));
    if (const std::string words = words_in(complaint_in(reply.body)); !words.empty()) text += ": " + words;
    if (reply.status == 401 || reply.status == 403) throw Denied("{} ({})", text, on_denial_);
    if (reply.status == 404) throw NotFound("{} (check the address and the names)", text);
    if (reply.status == 429) {
        const Duration pause = std::chrono::seconds(std::clamp<curl_off_t>(reply.retry_after, 0, 86'400));
        throw Throttled(
            fmt::format("{} (too many requests; wait {})", text, pause > Duration() ? describe(pause) : "a little"),
            pause);
    }
    if (reply.status / 100 == 4) throw Refusal("{}", text);
    throw Error("{}", text);
}

std::string Http::get(const Address& address) {
    constexpr int kMostRedirects = 5;
    Reply reply = exchange(address, "", [] {});
    for (int redirects = 0; redirects < kMostRedirects; ++redirects) {
        const std::optional<Address> next = Address::parse(reply.redirect);
        if (!next || !next->has_origin_of(address)) break;
        reply = exchange(*next, "", [] {});
    }
    return body_of(std::move(reply), address);
}

std::string Http::post(const Address& address, std::string_view content_type, const std::string& body) {
    const auto add_body = [&] {
        curl_easy_setopt(curl_.get(), CURLOPT_POSTFIELDSIZE, static_cast<long>(body.size()));
        curl_easy_setopt(curl_.get(), CURLOPT_POSTFIELDS, body.data());
    };
    return body_of(exchange(address, std::string(content_type), add_body), address);
}

std::string Http::post(const Address& address, const std::vector<FormField>& form) {
    const std::unique_ptr<curl_mime, void (*)(curl_mime*)> parts(curl_mime_init(curl_.get()), curl_mime_free);
    for (const FormField& field : form) {
        curl_mimepart* const part = curl_mime_addpart(parts.get());
        curl_mime_name(part, field.name.c_str());
        curl_mime_data(part, field.value.data(), field.value.size());
        if (field.file_name.empty()) continue;
        curl_mime_filename(part, field.file_name.c_str());
        curl_mime_type(part, "application/octet-stream");
    }
    return body_of(exchange(address, "", [&] { curl_easy_setopt(curl_.get(), CURLOPT_MIMEPOST, parts.get()); }),
                   address);
}

nlohmann::json Http::json_in(const std::string& body) const {
    nlohmann::json parsed = nlohmann::json::parse(body, nullptr, false);
    if (parsed.is_structured()) return parsed;
    throw Error("the judge sent {} in place of JSON: \"{}\"",
                trim(body).starts_with('<') ? "an HTML page" : "something else", words_in(body));
}

std::string Http::redacted(std::string text) const {
    // Blanking one or two letters wherever they stand would show what they are.
    for (const std::string& secret : secrets_) {
        if (secret.size() > 3) text = replace_all(replace_all(text, secret, "***"), percent_encoded(secret), "***");
    }
    return text;
}

std::string Http::words_in(std::string_view body) const {
    const std::string text = redacted(without_markup(redacted(std::string(body))));
    return joined(split_words(trim(text).substr(0, 400)), " ");
}

std::string without_markup(std::string_view html) {
    std::string text;
    while (!html.empty()) {
        const bool is_tag =
            html.size() > 1 && html[0] == '<' && (is_letter(html[1]) || html[1] == '/' || html[1] == '!');
        const bool is_code = html.starts_with("<script") || html.starts_with("<style");
        const std::size_t end = is_tag ? html.find('>', is_code ? html.find("</") : 0) : 0;
        if (!is_tag || html.starts_with("<br")) text += is_tag ? '\n' : html[0];
        html.remove_prefix(end == std::string_view::npos ? html.size() : end + 1);
    }
    for (const auto& [entity, sign] : {std::pair("&lt;", "<"),
                                       {"&gt;", ">"},
                                       {"&quot;", "\""},
                                       {"&#39;", "'"},
                                       {"&#039;", "'"},
                                       {"&nbsp;", " "},
                                       {"&amp;", "&"}})
        text = replace_all(text, entity, sign);
    return text;
}

std::string base64(std::string_view bytes) {
    std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
    base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(std::string(bytes).c_str()));
    return text;
}

std::string text_in(const nlohmann::json& object, const char* key) {
    if (!object.is_object() || !object.contains(key)) return {};
    if (object[key].is_string()) return object[key];
    return object[key].is_number() ? object[key].dump() : "";
}

}  // namespace judge
