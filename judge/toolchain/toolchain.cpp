#include "toolchain/toolchain.h"

#include <algorithm>

#include "base/installation.h"
#include "base/paths.h"
#include "base/text.h"
#include "source/imports.h"
#include "source/main_file.h"
#include "source/python2.h"
#include "source/source_type.h"
#include "toolchain/cargo/cargo.h"
#include "toolchain/compilation.h"
#include "toolchain/executable.h"
#include "toolchain/flags.h"
#include "toolchain/graders/graded_build.h"
#include "toolchain/scripts.h"
#include "toolchain/staging.h"

namespace judge {
namespace {

/// A problem's own program need not say that it is in Python 2, as the tools of its day had no other.
bool is_in_python2(const BuildRequest& request, const fs::path& main) {
    const std::string first_line = joined(shebang_of(main), " ");
    if (contains(first_line, "python2") || contains(first_line, "pypy2")) return true;
    return request.is_problems_own && !contains(first_line, "python3") && !contains(first_line, "pypy3") &&
           is_python2(Code::read(main, Syntax::python));
}

/// A package's code may stand for a language with some library, as cppgmp does.
const Language* language_called(const std::string& name, const Language* of_files, const std::vector<Language>& all) {
    if (const auto named = std::ranges::find(all, name, &Language::name); named != all.end()) return &*named;
    const bool is_code_of_it =
        of_files != nullptr &&
        std::ranges::count(source_type_of("a" + of_files->extensions.front()).package_codes, name) > 0;
    return is_code_of_it ? of_files : nullptr;
}

fs::path own_folder(const BuildRequest& request) {
    return fs::is_directory(request.source) ? request.source : request.source.parent_path();
}

Build not_installed(const fs::path& source, const Strings& tools) {
    return {.diagnostics = fmt::format("{} needs {}, which is not installed", source, fmt::join(tools, " or ")),
            .unsupported = true};
}

/// A folder of several programs is a fault of the problem if it is the problem's own, and else a slip of the user's.
Build several_programs(const BuildRequest& request, const std::string& one, const std::string& other) {
    const bool is_problems = request.is_packages_own || request.may_have_scripts;
    return {.diagnostics = fmt::format("{} holds separate programs, such as {} and {}; {}call the one to start main{}",
                                       request.source, one, other, is_problems ? "" : "name one of them, or ",
                                       fs::path(one).extension().native()),
            .unsupported = !is_problems};
}

}  // namespace

Toolchain::Toolchain(UserSettings settings, const fs::path& cache_root, Observer& observer, Containment containment)
    : settings_(std::move(settings)),
      cache_(cache_root, settings_.cache_capacity, observer),
      observer_(observer),
      containment_(containment) {}

Build Toolchain::build(const BuildRequest& request) {
    if (!fs::exists(request.source)) throw Error("{} does not exist", request.source);
    if (!request.confinement) return build_by_kind(request);
    BuildRequest confined = request;
    Confinement& confinement = confined.confinement.value();
    confinement.shown.push_back(request.source);
    // The cache has the generated answers, and the programs of others.
    if (!cache_.folder().empty()) confinement.hidden.push_back(cache_.folder());
    Build built = build_by_kind(confined);
    if (!built.program) return built;
    drop_enclosing(built.program->needs, confinement, observer_);
    built.program->hidden = confinement.hidden;
    return built;
}

bool Toolchain::can_confine() const {
    return Sandbox(containment_).protection().landlock_abi > 0;
}

BuildAccess Toolchain::access(const BuildRequest& request, const Language& language, const Tool& tool) {
    return access_for(request, language, tool, containment_, cache_, observer_);
}

Build Toolchain::build_by_kind(const BuildRequest& request) {
    if (request.may_have_scripts && has_scripts(request.source))
        return build_with_scripts(request, containment_, cache_);
    const Language* language = language_of_program(request.source, languages());
    if (!request.language.empty()) {
        language = language_called(request.language, language, languages());
        if (language == nullptr) {
            return {.diagnostics = fmt::format("{} is in {}, a language that is not set up; it can be added in {}",
                                               request.source, request.language, settings_file()),
                    .unsupported = true};
        }
    }
    const auto is_script = [&] { return !shebang_of(request.source).empty(); };
    const bool is_stated = language != nullptr && (!request.language.empty() || language->name == "python2");
    if (language == nullptr || (!is_stated && is_script() && !tool_for(*language))) {
        // An executable has been built with its grader already.
        if (!request.graders.empty() && !request.may_be_whole_program && is_script())
            return lacks_grader(request, "a script");
        const std::optional<Build> ready = build_without_compiling(request, cache_);
        return ready ? *ready : unknown_language(request.source);
    }
    if (language->name == "rust" && request.graders.empty() && !is_there(request.included) && tool_for(*language)) {
        const Tool& rustc = tool_for(*language).value();
        if (std::optional<Build> built = build_with_cargo(
                request, *language, {rustc, access(request, *language, rustc), cache_, precompiler_, observer_}))
            return std::move(*built);
    }

    SourceFiles own = gather_sources(request.source, *language);
    if (!request.has_neighbours) own.companions.clear();
    own.language = as_main_file_says(request, language, own.folder / own.files.front());
    if (own.language->name == "python2" && !has_working_tool(*own.language)) {
        return {.diagnostics = fmt::format("{} is in Python 2, and there is no {} that works here", request.source,
                                           fmt::join(own.language->tools, " or ")),
                .unsupported = true};
    }
    const std::optional<Tool>& tool = tool_for(*own.language);
    if (!tool) return not_installed(request.source, own.language->tools);
    if (fs::is_directory(request.source) && request.language.empty() && !request.may_have_scripts) {
        if (const Strings others = programs_in_other_languages(own, languages()); !others.empty())
            return several_programs(request, own.files.front(), others.front());
    }
    const auto build_sources = [&](BuildRequest asked, const std::optional<GraderPlan>& grader) {
        Staged staged = stage(asked, own, cache_, grader);
        if (asked.confinement) {
            std::vector<fs::path>& shown = asked.confinement->shown;
            shown = shown + (grader ? grader->handed_out : std::vector<fs::path>()) + std::vector{staged.copy.folder};
        }
        return build_staged(std::move(asked), std::move(staged), *tool);
    };
    if (request.graders.empty()) return build_sources(request, std::nullopt);
    return build_with_grader(request, own, {*tool, containment_, cache_, build_sources});
}

bool Toolchain::has_working_tool(const Language& language) {
    try {
        return tool_for(language).has_value();
    } catch (const Error&) {
        return false;  // A version manager has a shim for a version that is not in use, too.
    }
}

const Language* Toolchain::as_main_file_says(const BuildRequest& request, const Language* language,
                                             const fs::path& main) {
    if (language->name != "python3") return language;
    if (request.language.empty() && is_in_python2(request, main))
        return language_called("python2", nullptr, languages());
    if (!contains(joined(shebang_of(main), " "), "pypy")) return language;
    const Language& pypy = *std::ranges::find(languages(), "pypy3", &Language::name);
    if (tool_for(pypy)) return &pypy;
    observer_.note("pypy",
                   fmt::format("{} asks for PyPy, which is not installed, so it runs as any Python file does", main));
    return language;
}

Build Toolchain::build_staged(BuildRequest request, Staged staged, const Tool& tool) {
    SourceFiles& sources = staged.sources;
    const Language& language = *sources.language;
    const bool entry_is_file = request.entry.empty() || start_with(request.entry, sources);
    if (!entry_is_file && !language.named_after_class)
        return {.diagnostics = fmt::format("its entry point {} is none of its files", request.entry)};
    if (request.entry.empty() && !sources.rivals.empty())
        return several_programs(request, sources.files.front(), sources.rivals.front());

    // Sanitizers need the same care whoever asks for them.
    if (request.mode.local && contains(joined(language.local_flags, " "), "-fsanitize=")) request.mode.sanitized = true;
    request.mode.sanitized = request.mode.sanitized && !language.debug_flags.empty();
    request.mode.for_gdb = request.mode.for_gdb && !language.gdb_flags.empty();
    if (staged.is_changed && request.graders.empty()) request.include_folders.push_back(own_folder(request));
    const BuildAccess allowed = access(request, language, tool);
    const CompilerSetup setup{tool, allowed, cache_, precompiler_, observer_};
    Build built = compile(request, sources, setup);
    // An interpreter checks only the file that it is to start.
    const bool checks_one_file = language.imports_neighbours() && !declares_modules(language.syntax);
    if (SourceFiles own = sources; built.program && checks_one_file && start_with(staged.driven, own)) {
        if (Build checked = compile(request, own, setup); !checked.program) built = std::move(checked);
    }
    if (!built.program && language.syntax == Syntax::python && language.name != "python2" &&
        is_python2(Code::read(sources.folder / sources.files.front(), Syntax::python)))
        built.diagnostics += "this is Python 2, which a file is taken for only if its #! line names python2\n";
    // The messages are to have their paths shortened, and the cache may lie below the source's folder.
    const Program shortening{.source = request.source};
    std::string& messages = built.program ? built.program->warnings : built.diagnostics;
    if (built.program) messages = shortening.with_own_paths(messages);
    const std::string copies = shortening.with_own_paths((sources.folder / "").native());
    for (const auto& [name, origin] : staged.origins) messages = replace_all(messages, copies + name, shown(origin));
    if (staged.is_changed)
        messages = replace_all(messages, copies, shortening.with_own_paths((own_folder(request) / "").native()));
    if (!built.program) return built;

    built.program->jvm_server = [this] { return jvm_server(); };
    built.program->staged_sources = staged.copy;
    built.program->origins = std::move(staged.origins);
    if (!staged.driven.empty()) {
        built.program->environment.push_back("JUDGE_SOLUTION=" + staged.driven);
        built.program->environment.push_back("JUDGE_SOLUTION_NAME=" + request.source.stem().native());
    }
    if (!entry_is_file) built.program->placeholders["class"] = {request.entry};
    if (request.has_working_files) built.program->working_files = staged.copy;
    return built;
}

std::optional<fs::path> Toolchain::jvm_server() {
    std::call_once(jvm_server_built_, [&] {
        jvm_server_ = build({.source = installation().jvm_server, .alone = true, .language = "java"}).program;
        if (!jvm_server_)
            observer_.note("jvm", "without a working javac, each run starts a new JVM, which makes searches slower");
    });
    return jvm_server_ ? std::optional(resolved(jvm_server_->entry.folder)) : std::nullopt;
}

Program Toolchain::require(const BuildRequest& request, std::string_view role) {
    if (!fs::exists(request.source)) throw Error("the {} {} does not exist", role, request.source);
    // A brute force that reads the input itself is as good a reference as a function.
    BuildRequest lenient = request;
    lenient.may_be_whole_program = true;
    Build built = build(lenient);
    if (built.program) return std::move(*built.program);
    if (built.unsupported) throw Error("cannot run the {}: {}", role, built.diagnostics);
    throw Error("the {} {} does not compile:\n{}", role, request.source, indented(built.diagnostics));
}

const std::optional<Tool>& Toolchain::tool_for(const Language& language) {
    const std::lock_guard lock(tools_mutex_);
    const auto known = tools_.find(language.name);
    return known != tools_.end() ? known->second
                                 : tools_.emplace(language.name, find_tool(language, cache_)).first->second;
}

std::optional<Bundle> Toolchain::bundled(const fs::path& source) const {
    const Language* const language = language_of(source, languages());
    if (language == nullptr || !language->is_c_family() || fs::is_directory(source)) return std::nullopt;
    return bundle(source, include_path_of(*language));
}

std::set<fs::path> Toolchain::files_of(const fs::path& source) const {
    std::set<fs::path> files{source};
    for (const std::string& file : list_files_below(source, kMostSourceFiles)) files.insert(source / file);
    const Language* const language = language_of_program(source, languages());
    if (language == nullptr) return files;
    if (const std::optional<fs::path> project = cargo_project_of(source)) files.merge(files_of_project(*project));
    const SourceFiles sources = gather_sources(source, *language);
    for (const std::string& file : sources.files + sources.companions) {
        files.insert(sources.folder / file);
        if (std::optional<Bundle> whole = bundled(sources.folder / file)) files.merge(whole->headers);
    }
    return files;
}

Build Toolchain::unknown_language(const fs::path& source) const {
    Strings extensions;
    for (const Language& language : languages()) {
        if (std::ranges::count(extensions, language.extensions.front()) == 0)
            extensions.push_back(language.extensions.front());
    }
    const char* const subject = fs::is_directory(source) ? "holds no source" : "is neither an executable nor a source";
    return {.diagnostics = fmt::format("{} {} in a known language ({}); others can be added in {}", source, subject,
                                       fmt::join(extensions, " "), settings_file()),
            .unsupported = true};
}

}  // namespace judge
