#include "base/escape.h"
#include "report/failure.h"
#include "report/terminal.h"

namespace judge {
namespace {

std::string render_judgement(const Judgement& judgement, const Style& style) {
    const Verdict colour = judgement.state == Judgement::State::accepted ? Verdict::AC : Verdict::WA;
    StreamStart detail;
    detail.add(judgement.detail);
    return style.as(colour, keep_start(printable(judgement.words), 200)) + '\n' +
           (detail.text.empty() ? "" : render_row("says", first_lines(detail, 15, style), style));
}

std::string render_handed(const HandedToBrowser& handed, const Style& style) {
    const std::string source = printable(shown(handed.source)) + (handed.is_on_clipboard ? " (on the clipboard)" : "");
    const std::string page = printable(handed.page) + (handed.is_opened ? " (opened)" : "");
    return render_row("source", {source}, style) +
           render_row("page", {page.empty() ? "not known; --url names it" : page}, style) +
           "nothing is submitted until you paste the source there\n";
}

}  // namespace

std::string render_received(const ReceivedProblem& problem, const Style& style) {
    const PostedProblem& posted = problem.posted;
    const std::string place =
        posted.batch_size > 1 ? fmt::format(" ({} of {})", problem.place_in_batch, posted.batch_size) : "";
    std::string text = fmt::format("{}{}: {}{}\n", style.bold(keep_start(posted.name, 80)), place,
                                   counted(posted.samples.size(), "sample"), posted.interactive ? ", interactive" : "");
    for (const fs::path& sample : problem.saved.kept)
        text += fmt::format("  kept your {}, which differs from the page's\n", printable(shown(sample)));
    return text + fmt::format("  judge test {}\n", shell_quoted(as_operand(shown(problem.saved.solution))));
}

std::string render_overruled(const Strings& objections, const Style& style) {
    return fmt::format("{} {}\n", style.doubtful("going on, though"), printable(joined(objections, "; ")));
}

std::string render_destination(const Destination& to, const std::string& file_name, Bytes size, const Style& style) {
    const auto row = [&](const char* label, const std::string& text) {
        return render_row(label, {keep_start(printable(text), 200)}, style);
    };
    return row("judge", to.judge) + row("contest", to.contest) + row("problem", to.problem) +
           row("language", to.language) + row("file", fmt::format("{}, {}", file_name, describe(size)));
}

std::string render_submission(const SubmitResult& result, const Style& style) {
    if (result.judgement) return render_judgement(*result.judgement, style);
    if (result.handed) return render_handed(*result.handed, style);
    return fmt::format("{} {}\n--force goes on all the same\n", style.bad("not submitted:"),
                       printable(joined(result.objections, "; ")));
}

}  // namespace judge
