// A build has two keys. The first covers all that is known beforehand: tool, flags and sources. Under it the cache
// remembers which headers the compiler read last time. The entry's key covers the first and those headers as they
// are now, so it can only ever name a program that was built from the very same bytes.
#include "toolchain/compilation.h"

#include <algorithm>
#include <cctype>
#include <csignal>

#include "base/encoding.h"
#include "base/paths.h"
#include "base/text.h"
#include "sandbox/process/ending.h"
#include "source/definitions.h"
#include "toolchain/dependencies.h"
#include "toolchain/flags.h"

namespace judge {
namespace {

constexpr const char* kPreludeFile = "judge-prelude";
constexpr const char* kWarningsFile = "judge-warnings";

/// Go passes over a file whose name opens with a sign, or ends as a test's does.
std::string name_that_go_takes(const std::string& file) {
    const bool is_taken = std::isalnum(static_cast<unsigned char>(file.front())) != 0 && !file.ends_with("_test.go");
    return is_taken && file.ends_with(".go") ? file : "main.go";
}

class Compilation {
public:
    Compilation(const BuildRequest& request, const SourceFiles& sources, const Tool& tool, Cache& cache,
                Precompiler& precompiler)
        : request_(request),
          sources_(sources),
          language_(*sources.language),
          tool_(tool),
          cache_(cache),
          precompiler_(precompiler) {}

    /// Returns nothing if a source was saved meanwhile, as the result would then be filed under the wrong key.
    std::optional<Build> attempt() {
        const std::string first_key = request_key();
        const std::string remembered = cache_.recall(first_key);
        const std::vector<std::string_view> last_read = split(remembered, '\0');
        const std::string likely_key = entry_key(first_key, {last_read.begin(), last_read.end()});
        if (const std::optional<CacheEntry> entry = cache_.find(likely_key))
            return Build{program(likely_key, *entry, {last_read.begin(), last_read.end()})};

        Sandbox sandbox(Containment::off, Purpose::build);
        const fs::file_time_type started = fs::last_write_time(sandbox.scratch());
        const Outcome outcome = run_compiler(sandbox);
        if (!outcome.succeeded()) return Build{.diagnostics = explain(outcome, sandbox.scratch()) + note_on_left_out()};

        if (language_.run.front() == "{program}" && !is_there(sandbox.scratch() / "program"))
            return Build{.diagnostics = fmt::format("error: {} is no whole program\n", request_.source)};

        const std::string key = entry_key(first_key, read_);
        const auto saved_meanwhile = [&](const std::string& file) {
            std::error_code gone;
            const fs::file_time_type saved = fs::last_write_time(file, gone);
            return saved > started && saved <= fs::file_time_type::clock::now();
        };
        if (request_key() != first_key || std::ranges::any_of(read_, saved_meanwhile)) return std::nullopt;

        if (const std::string said = messages_of(outcome, sandbox.scratch()); !trim(said).empty())
            write_file(sandbox.scratch() / kWarningsFile, said);
        const CacheEntry entry =
            cache_.store(key, [&](const fs::path& folder) { copy_files(sandbox.scratch(), folder); });
        // If a header's name was parsed wrongly, a change to it would go unseen, so such a build is not reused.
        const auto exists = [](const std::string& file) { return fs::exists(file); };
        if (std::ranges::all_of(read_, exists)) cache_.remember(first_key, joined(read_, std::string(1, '\0')));
        return Build{program(key, entry, read_)};
    }

private:
    std::string note_on_left_out() const {
        if (given_.left_out_flags.empty()) return {};
        return fmt::format("built without your flags {}, which no judge has\n", joined(given_.left_out_flags, " "));
    }

    std::string request_key() const {
        Sha256 hash;
        hash.add_field(tool_.identity).add_field(language_.prelude).add(request_.alone ? "alone" : "");
        for (const Strings& words :
             {language_.compile, given_.flags, given_.warning_flags, language_.static_flags, given_.include_flags}) {
            for (const std::string& word : words) hash.add_field(word);
            hash.add(";");
        }
        for (const char* name : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"})
            hash.add_field(from_environment(name));
        for (const std::string& file : sources_.files + sources_.companions) {
            open_to_read(sources_.folder / file);
            add_fingerprint(hash, sources_.folder / file, given_.searched_folders);
        }
        for (const std::string& file : sources_.data_files)
            hash.add_field(file).add_field(sha256_of_file(sources_.folder / file));
        return hash.finish();
    }

    std::string entry_key(const std::string& first_key, const Strings& read) const {
        Sha256 hash;
        hash.add_field(first_key);
        add_fingerprints(hash, read, given_.searched_folders);
        return hash.finish();
    }

    std::string text_of(const std::string& file) const { return read_text(sources_.folder / file, kLargestSource); }

    /// Whether the compiler gets a clean copy. Compilers cope with CRLF and a UTF-8 mark, but not with UTF-16.
    bool is_copied(const std::string& file) const {
        return !language_.lists_dependencies || needs_decoding(sources_.folder / file);
    }

    std::string name_of_copy(const std::string& file) const {
        if (language_.name == "go" && sources_.files.size() == 1) return name_that_go_takes(file);
        if (!language_.named_after_class) return file;
        const fs::path path = file;
        return path.parent_path() / (java_names(text_of(file), path.stem()).file + path.extension().native());
    }

    Placeholders placeholders(const fs::path& folder) const {
        Strings files;
        for (const std::string& file : sources_.files) {
            files.push_back(is_copied(file) ? folder / name_of_copy(file) : sources_.folder / file);
        }
        const std::string& main = sources_.files.front();
        const std::string stem = fs::path(main).stem();
        return {{"tool", {tool_.path}},
                {"tool_folder", {fs::canonical(tool_.path).parent_path()}},
                {"flags", language_.flags + (request_.mode.local ? language_.local_flags : Strings())},
                {"folder", {folder}},
                {"program", {folder / "program"}},
                {"prelude", {folder / kPreludeFile}},
                {"sources", files},
                {"main", {files.front()}},
                {"class", {language_.named_after_class ? java_names(text_of(main), stem).main_class : stem}}};
    }

    Outcome run_with(Sandbox& sandbox, Strings flags) {
        const fs::path& scratch = sandbox.fresh_scratch();
        bool any_copied = false;
        for (const std::string& file : sources_.files + sources_.companions) {
            if (!is_copied(file)) continue;
            write_atomically(scratch / name_of_copy(file), text_of(file));
            any_copied = true;
        }
        for (const std::string& file : sources_.data_files) {
            fs::create_directories((scratch / file).parent_path());
            copy_files(sources_.folder / file, scratch / file);
        }
        if (!language_.prelude.empty()) write_file(scratch / kPreludeFile, language_.prelude);
        Outcome outcome;
        outcome.ending = Ending::exited;
        if (language_.compile.empty()) return outcome;

        if (any_copied && language_.is_c_family()) flags.push_back(language_.include_flag + sources_.folder.native());
        Placeholders values = placeholders(".");
        values["flags"] = given_.warning_flags + flags + given_.include_flags;
        Command command{.arguments = fill_in(given_.command, values),
                        .environment = build_environment(given_.left_out_variables)};
        command.arguments.front() = find_on_path(command.arguments.front()).value_or(command.arguments.front());
        printed_.clear();
        return sandbox.run(command, kCompileLimits, -1, [&](std::string_view text) {
            if (printed_.size() < kLargestSource.count) printed_ += text;
        });
    }

    Outcome link_as_best_possible(Sandbox& sandbox, const Strings& flags) {
        if (request_.mode.sanitized || request_.mode.for_gdb || language_.static_flags.empty())
            return run_with(sandbox, flags);
        Outcome outcome = run_with(sandbox, flags + language_.static_flags);
        const auto said = [&](const char* phrase) { return contains(outcome.error_output, phrase); };
        const bool lacks_library = said("cannot find -l") || said("unable to find library") || said("-static");
        return !outcome.succeeded() && lacks_library ? run_with(sandbox, flags) : outcome;
    }

    Outcome run_compiler(Sandbox& sandbox) {
        std::optional<PrecompiledHeader> header = precompiler_.header_for(request_, sources_, tool_, given_);
        if (header && header->is_ready()) {
            Outcome outcome = link_as_best_possible(sandbox, header->flags_to_use() + given_.flags);
            const bool is_suspect = header->is_suspect(outcome.succeeded(), diagnostics_of(outcome), sources_.folder);
            if (!is_suspect && header->restore_places(outcome)) {
                read_ = header->with_own_files(parse_make_rules(printed_));
                return outcome;
            }
            outcome = compile_whole(sandbox);
            if (is_suspect && outcome.succeeded()) header->distrust();
            return outcome;
        }
        Outcome outcome = compile_whole(sandbox);
        if (header) precompiler_.note_miss(*header, request_, read_);
        return outcome;
    }

    Outcome compile_whole(Sandbox& sandbox) {
        Outcome outcome = link_as_best_possible(sandbox, given_.flags);
        if (language_.lists_dependencies) read_ = parse_make_rules(printed_);
        return outcome;
    }

    static const std::string& diagnostics_of(const Outcome& outcome) {
        return outcome.error_start.empty() ? outcome.error_output : outcome.error_start;
    }

    /// A compiler that failed for reasons of its own is an Error, since CE would blame the source.
    std::string explain(const Outcome& outcome, const fs::path& scratch) const {
        if (!outcome.obstacle.empty())
            throw Error("cannot compile {}: {}\n{}", request_.source, outcome.obstacle, messages_of(outcome, scratch));
        if (outcome.ending == Ending::not_started || (outcome.ending == Ending::signalled && outcome.code == SIGKILL)) {
            throw Error("the compiler for {} {}", request_.source, describe_ending(outcome, kCompileLimits));
        }
        std::string text = messages_of(outcome, scratch);
        if (outcome.ending != Ending::exited || trim(text).empty()) {
            text.insert(0, fmt::format("the compiler {}\n", describe_ending(outcome, kCompileLimits)));
        }
        if (!text.ends_with('\n')) text += '\n';
        return Program{.source = request_.source}.with_own_paths(text);
    }

    /// What the compiler printed, with the whole paths of the sources in place of those of their copies.
    std::string messages_of(const Outcome& outcome, const fs::path& scratch) const {
        std::string text = diagnostics_of(outcome);
        if (!language_.lists_dependencies) text.insert(0, printed_.substr(0, 1 << 14));
        text = '\n' + replace_all(text, (scratch / "").native(), "./");
        for (const std::string& file : sources_.files + sources_.companions) {
            if (!is_copied(file)) continue;
            const std::string copy = name_of_copy(file);
            text = replace_all(replace_all(text, '\n' + copy, "\n./" + copy), "./" + copy,
                               (sources_.folder / file).native());
        }
        return text.substr(1);
    }

    Program program(const std::string& key, const CacheEntry& entry, Strings read) const {
        Program built{.source = request_.source,
                      .identity = key,
                      .mode = request_.mode,
                      .can_be_sanitized = !language_.debug_flags.empty(),
                      .run = language_.run,
                      .placeholders = placeholders(entry.folder),
                      .environment = language_.environment,
                      .out_of_memory = language_.out_of_memory,
                      .needs = tool_.folders,
                      .entry = entry,
                      .files_read = std::move(read)};
        built.needs.push_back(entry.folder);
        built.syntax = language_.syntax;
        for (const std::string& file : sources_.files + sources_.companions)
            built.source_files.insert(sources_.folder / file);
        for (const std::string& file : built.files_read) {
            if (!is_system_header(file)) built.source_files.insert(file);
        }
        // A runtime that is not the tool, as Kotlin's java is not.
        if (const std::string& runtime = language_.run.front(); !contains(runtime, "{")) {
            if (const std::optional<fs::path> path = find_on_path(runtime))
                built.needs.insert(built.needs.end(), {*path, installation_around(fs::canonical(*path).parent_path())});
        }
        if (is_there(entry.folder / kWarningsFile)) built.warnings = read_file(entry.folder / kWarningsFile);
        built.pass_on_folders(kLibraryPath);
        if (!language_.lists_dependencies && !request_.alone) built.pass_on_folders(language_.include_variable);
        return built;
    }

    const BuildRequest& request_;
    const SourceFiles& sources_;
    const Language& language_;
    const Tool& tool_;
    Cache& cache_;
    Precompiler& precompiler_;
    const BuildFlags given_ = flags_for(request_, language_);
    std::string printed_;
    Strings read_;  ///< The files that the compiler read.
};

}  // namespace

Build compile(const BuildRequest& request, const SourceFiles& sources, const Tool& tool, Cache& cache,
              Precompiler& precompiler) {
    for (int attempts = 0; attempts < 3; ++attempts) {
        if (std::optional<Build> build = Compilation(request, sources, tool, cache, precompiler).attempt())
            return std::move(*build);
    }
    throw Error("{} keeps changing while it is compiled; try again when it is saved", request.source);
}

}  // namespace judge
