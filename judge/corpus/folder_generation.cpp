// Each generated file has three hashes: the one recorded in the problem, the one of what lies on disk, and the one
// of what was last made here, which the folder's stamps remember with what it was made from.
// A file is made again only if that has changed, is put in place only if it has the recorded hash, and replaces
// only a file that is known to be generated. So neither a broken reference nor a careless command loses anything.

#include "corpus/folder_generation.h"

#include <optional>
#include <set>
#include <utility>

#include "base/paths.h"
#include "base/sha256.h"
#include "corpus/generated_folder.h"
#include "evaluate/remembering/remembered_results.h"
#include "evaluate/served_runs.h"

namespace judge {
namespace {

/// One of the two files of a case.
struct PlannedFile {
    std::string key;     ///< The case's name and an extension.
    std::string stored;  ///< Its path, if the problem stores it.
    std::string name = key.substr(key.rfind('/') + 1);
};

struct PlannedCase {
    const Case* test;
    const GeneratorCall* call;
    PlannedFile input;
    PlannedFile answer;
    bool is_made_now = false;
    bool is_left_out = false;
};

class FolderGeneration {
public:
    FolderGeneration(const fs::path& folder, const std::vector<const Case*>& cases, GenerationState& state)
        : state_(state), folder_(folder) {
        for (const Case* test : cases) {
            cases_.push_back({test,
                              &recipe_.cases.at(test->name),
                              {test->name + ".in", test->input},
                              {test->name + recipe_.answer_extension, test->answer}});
        }
    }

    void run(const std::string& group) {
        const std::vector<std::size_t> open = survey();
        if (!open.empty() || state_.policy != HashPolicy::reuse) folder_.load_stamps();
        if (!open.empty()) make(open);
        if (state_.policy != HashPolicy::reuse && !recipe_.is_other_tools()) remove_leftovers(group);
        for (const PlannedCase& planned : cases_) {
            if (planned.answer.stored.empty() || planned.input.stored.empty())
                ++(planned.is_made_now ? state_.result.made : state_.result.kept);
            if (planned.is_left_out) continue;
            Case& test = state_.result.cases[planned.test->name] = *planned.test;
            test.input = path_of(planned.input);
            test.answer = path_of(planned.answer);
        }
    }

private:
    std::string path_of(const PlannedFile& file) const {
        return file.stored.empty() ? folder_.path_of(file.name) : file.stored;
    }

    /// Another tool's files are only in the cache, and what is there must not decide how a command ends.
    bool is_as_recorded(const PlannedCase& planned) const {
        const auto matches = [&](const PlannedFile& file) {
            const std::string hash = folder_.hash_on_disk(file.name);
            return !hash.empty() && hash == record_.hash_of(file.key);
        };
        return !recipe_.is_other_tools() && matches(planned.input) && matches(planned.answer);
    }

    /// Hashes what is on disk, and returns the cases that may have to be made.
    std::vector<std::size_t> survey() {
        context_.workers.for_each(cases_.size(), [&](std::size_t index, Worker& worker) {
            for (const PlannedFile* file : {&cases_[index].input, &cases_[index].answer}) {
                if (file->stored.empty()) {
                    folder_.look_at(file->name);
                } else {
                    check_stored(*file, index, worker);
                }
            }
            return true;
        });
        std::vector<std::size_t> open;
        for (std::size_t index = 0; index < cases_.size(); ++index) {
            const PlannedCase& planned = cases_[index];
            if (!planned.input.stored.empty() && !planned.answer.stored.empty()) continue;
            if (state_.policy != HashPolicy::reuse || !is_as_recorded(planned)) open.push_back(index);
        }
        return open;
    }

    void check_stored(const PlannedFile& file, std::size_t index, Worker& worker) {
        const auto complaint = record_.complaint_about(file.key, file.stored, worker.private_folder() / "input");
        if (complaint) record_.faults.add("files whose hash differs", index, *complaint);
    }

    void make(const std::vector<std::size_t>& open) {
        std::set<fs::path> generators;
        bool needs_answers = false;
        // The cases whose inputs one run of a generator writes are one job.
        std::vector<std::vector<std::size_t>> jobs;
        std::map<std::pair<fs::path, Strings>, std::size_t> job_of_run;
        for (const std::size_t index : open) {
            const GeneratorCall& call = *cases_[index].call;
            if (cases_[index].input.stored.empty() && !call.is_copy) generators.insert(call.generator);
            needs_answers = needs_answers || cases_[index].answer.stored.empty();
            std::size_t job = jobs.size();
            if (!call.written_file.empty())
                job = job_of_run.try_emplace({call.generator, call.arguments}, job).first->second;
            (job == jobs.size() ? jobs.emplace_back() : jobs[job]).push_back(index);
        }
        state_.programs.build(std::move(generators), needs_answers);
        try {
            context_.for_each("generating " + state_.problem.name, jobs.size(), [&](std::size_t job, Worker& worker) {
                std::optional<TemporaryFolder> written;
                for (const std::size_t index : jobs[job]) make_case(index, worker, written);
                return true;
            });
        } catch (...) {
            save_stamps();
            throw;
        }
        save_stamps();
    }

    void save_stamps() {
        state_.programs.save_read_logs();
        folder_.save_stamps();
    }

    DraftFile draft(Worker& worker, const PlannedCase& planned, const PlannedFile& file, const std::string& ingredients,
                    const std::function<void(PendingFile&)>& write) const {
        const bool is_fresh = context_.remembered != nullptr && context_.remembered->is_fresh();
        DraftFile made;
        const auto make_faulty = [&] {
            made = {};
            made = folder_.draft(file.name, ingredients, !is_fresh, write);
            const std::string& recorded = record_.hash_of(file.key);
            return state_.policy != HashPolicy::update && !recorded.empty() && made.hash != recorded;
        };
        // A generator that writes the files of several cases runs only once.
        const bool forks = state_.forks && planned.call->written_file.empty();
        forks ? find_with_servers(worker, context_.observer, make_faulty) : make_faulty();
        return made;
    }

    void make_case(std::size_t index, Worker& worker, std::optional<TemporaryFolder>& written) {
        PlannedCase& planned = cases_[index];
        RecipePrograms& programs = state_.programs;
        DraftFile input;
        DraftFile answer;
        if (planned.input.stored.empty()) {
            input =
                draft(worker, planned, planned.input, programs.ingredients_of(*planned.call), [&](PendingFile& file) {
                    programs.write_input(worker, *planned.call, written, planned.input.name, file);
                });
            if (!may_place(planned.input, input, planned.call->generator, index)) return;
        } else {
            input.hash = sha256_of_file(planned.input.stored);
        }
        if (planned.answer.stored.empty()) {
            const std::string given = input.file ? input.file->draft().native() : path_of(planned.input);
            answer = draft(worker, planned, planned.answer, programs.ingredients_of_answer(*planned.test, input.hash),
                           [&](PendingFile& file) {
                               programs.write_answer(worker, *planned.test, given, planned.answer.name, file);
                           });
            if (!may_place(planned.answer, answer, state_.problem.programs.reference, index)) return;
        }
        // The input comes last, so that nobody finds a case without its answer.
        folder_.place(planned.answer.name, answer);
        folder_.place(planned.input.name, input);
        planned.is_made_now = input.file || answer.file;
    }

    bool may_place(const PlannedFile& file, const DraftFile& made, const fs::path& producer, std::size_t index) {
        const std::string on_disk = folder_.hash_on_disk(file.name);
        if (!recipe_.is_other_tools() && !on_disk.empty() && on_disk != made.hash &&
            on_disk != record_.hash_of(file.key) && !folder_.was_made(file.name, on_disk)) {
            record_.faults.add(
                "changed files", index,
                fmt::format("{} was changed after it was generated, so its hash differs; move the "
                            "case out of that folder to keep it, or delete the file to have it made again",
                            fs::path(path_of(file))));
        } else if (record_.admits(file.key, made.hash, producer, index)) {
            return true;
        }
        // If the files on disk are still the recorded case, it stays in the corpus, and shows what has changed.
        cases_[index].is_left_out = !is_as_recorded(cases_[index]);
        return false;
    }

    /// Deals with the files of cases that are no longer in the plan.
    void remove_leftovers(const std::string& group) {
        std::set<std::string> names;
        for (const PlannedCase& planned : cases_) names.insert({planned.input.name, planned.answer.name});
        for (const fs::path& path : list_folder(folder_.path())) {
            const std::string name = path.filename();
            if (names.contains(name)) continue;
            const std::string hash = fs::is_regular_file(path) ? sha256_of_file(path) : "-";
            if (folder_.was_made(name, hash) || hash == record_.hash_of(group + '/' + name)) {
                fs::remove(path);
            } else {
                context_.observer.note("unplanned", fmt::format("passed over {}: it is not in the plan", path));
            }
        }
    }

    GenerationState& state_;
    const JobContext& context_ = state_.context;
    const Recipe& recipe_ = state_.problem.recipe.value();
    HashRecord& record_ = state_.record;
    GeneratedFolder folder_;
    std::vector<PlannedCase> cases_;
};

}  // namespace

void generate_into(const fs::path& folder, const std::string& group, const std::vector<const Case*>& cases,
                   GenerationState& state) {
    FolderGeneration(folder, cases, state).run(group);
}

}  // namespace judge
