#include "jobs/submit/static_program.h"

#include <nss.h>
#include <sys/auxv.h>
#include <unistd.h>

namespace judge {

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

}  // namespace judge
