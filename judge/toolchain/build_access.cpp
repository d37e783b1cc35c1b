#include "toolchain/build_access.h"

#include <unistd.h>

#include <algorithm>

#include "base/paths.h"
#include "sandbox/process/readable.h"
#include "toolchain/environment.h"
#include "toolchain/flags.h"
#include "toolchain/installations.h"

namespace judge {
namespace {

void add_cache(BuildAccess& access, const fs::path& folder) {
    std::error_code refused;
    if (!folder.is_absolute()) return;
    fs::create_directories(folder, refused);
    if (::access(folder.c_str(), W_OK) == 0)
        access.caches.push_back(folder.has_filename() ? folder : folder.parent_path());
}

/// Finds the files and folders that are named in words such as -I/lib, a.jar:/lib/b.jar or -Wl,-rpath,/lib.
std::vector<fs::path> paths_among(const Strings& words) {
    std::vector<fs::path> paths;
    for (const std::string& word : words) {
        const std::string separated = replace_all(replace_all(word, ",", ":"), ";", ":");
        for (const std::string_view part : split(separated, ':')) {
            const std::size_t start = part.find('/');
            if (start == std::string_view::npos || contains(part.substr(0, start), "}")) continue;
            // Java takes a star for all the archives in a folder.
            paths.emplace_back(part.substr(start, part.ends_with("/*") ? part.size() - start - 2 : part.size()));
        }
    }
    return paths;
}

/// These variables name folders of libraries.
Strings library_variables(const Language& language) {
    const Strings of_c = language.is_c_family() ? Strings{"CPATH", "LIBRARY_PATH"} : Strings();
    return of_c + (language.named_after_class ? Strings{"CLASSPATH"} : Strings()) +
           Strings{language.include_variable, kLibraryPath};
}

}  // namespace

BuildAccess BuildAccess::showing(const std::vector<fs::path>& paths) const {
    BuildAccess wider = *this;
    if (wider.confinement) std::ranges::copy(paths, std::back_inserter(wider.confinement->shown));
    return wider;
}

Strings BuildAccess::readable() const {
    return confinement ? readable_paths(with_system_folders(confinement->shown), confinement->hidden) : Strings{"/"};
}

std::string BuildAccess::key() const {
    Sha256 hash;
    hash.add(confinement && containment == Containment::off ? "unconfined" : "");
    for (const std::string& text : environment + readable()) hash.add_field(text);
    return hash.finish();
}

BuildAccess trusted_access(Containment containment, const Language& language, const Strings& left_out) {
    BuildAccess access{containment, lasting_environment(left_out)};
    const std::string chosen = from_environment("XDG_CACHE_HOME");
    add_cache(access, chosen);
    if (const fs::path usual = fs::path(from_environment("HOME")) / ".cache"; chosen.empty() || is_there(usual))
        add_cache(access, usual);
    for (const std::string& folder : language.caches + Strings{from_environment(language.cache_variable.c_str())})
        add_cache(access, folder);
    return access;
}

BuildAccess access_for(const BuildRequest& request, const Language& language, const Tool& tool, Containment containment,
                       Cache& cache, Observer& observer) {
    const BuildFlags given = flags_for(request, language);
    if (!request.confinement) return trusted_access(containment, language, given.left_out_variables);

    BuildAccess access{containment, {"LC_ALL=C.UTF-8", "PATH=" + from_environment("PATH")}};
    std::vector<fs::path> libraries = tool.folders + programs_on_path() +
                                      paths_among(language.compile + language.flags + language.static_flags +
                                                  language.debug_flags + language.local_flags);
    // These are the compiler if it is not the tool, and a runtime that the compiler may need too, as Kotlin's does.
    for (const Strings& command : {language.compile, language.run}) {
        if (!command.empty()) libraries = libraries + installation_of(command.front());
    }
    for (const std::string& variable : library_variables(language)) {
        const std::string value = from_environment(variable.c_str());
        if (value.empty() || std::ranges::count(given.left_out_variables, variable) > 0) continue;
        access.environment.push_back(fmt::format("{}={}", variable, value));
        for (const std::string_view folder : split(value, ':')) {
            if (folder.starts_with('/')) libraries = libraries + paths_among({std::string(folder)});
        }
    }
    drop_enclosing(libraries, *request.confinement, observer);
    if (!language.cache_variable.empty()) {
        const CacheEntry shared = cache.workspace(Sha256().add_field("toolchain's cache").add(language.name).finish());
        if (is_within(shared.folder, cache.folder())) add_cache(access, shared.folder);
        for (const std::string& folder : access.caches)
            access.environment.push_back(language.cache_variable + '=' + folder);
    }
    access.confinement = {.shown = std::move(libraries), .hidden = request.confinement->hidden};
    return access;
}

void drop_enclosing(std::vector<fs::path>& libraries, const Confinement& confinement, Observer& observer) {
    std::erase_if(libraries, [&](const fs::path& library) {
        std::error_code missing;
        const fs::path real = fs::canonical(library, missing);
        const auto inside =
            std::ranges::find_if(confinement.hidden, [&](const fs::path& secret) { return is_within(secret, real); });
        if (missing || inside == confinement.hidden.end()) return false;
        if (!is_systems(real.native())) {
            observer.note(
                "library " + real.native(),
                fmt::format(
                    "hand-ins and a package's submissions cannot use {} as a library, since {} lies in it; keep "
                    "libraries in a folder of their own",
                    real.native(), *inside));
        }
        return true;
    });
}

}  // namespace judge
