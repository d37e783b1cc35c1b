#include <algorithm>
#include <cmath>
#include <functional>
#include <list>
#include <map>
#include <unordered_map>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/escape.h"
#include "base/text.h"
#include "report/failure.h"
#include "report/file_formats.h"
#include "report/html_page.h"
#include "report/scores.h"
#include "report/terminal.h"

namespace judge {
namespace {

/// Sets each run's results so that those of one case have one index. A case that a run skipped is null, and those
/// after its last are left off. `names` gets the case of each index.
std::vector<std::vector<const CaseResult*>> in_columns(const std::vector<const RunResult*>& runs,
                                                       std::vector<std::string_view>& names) {
    // Each run has its cases in corpus order, so a new one belongs after the one before it in that run.
    std::list<std::string_view> order;
    std::unordered_map<std::string_view, std::list<std::string_view>::iterator> places;
    std::multimap<std::size_t, const RunResult*, std::greater<>> longest_first;
    for (const RunResult* run : runs) longest_first.emplace(run->cases.size(), run);
    for (const auto& [size, run] : longest_first) {
        auto next = order.begin();
        for (const CaseResult& result : run->cases) {
            if (!places.contains(result.name)) places[result.name] = order.insert(next, result.name);
            next = std::next(places[result.name]);
        }
    }
    names.assign(order.begin(), order.end());

    std::unordered_map<std::string_view, std::size_t> columns;
    for (const std::string_view name : names) columns.emplace(name, columns.size());
    std::vector<std::vector<const CaseResult*>> rows;
    for (const RunResult* run : runs) {
        std::vector<const CaseResult*>& row = rows.emplace_back();
        for (const CaseResult& result : run->cases) {
            const std::size_t column = columns[result.name];
            row.resize(std::max(row.size(), column + 1));
            row[column] = &result;
        }
    }
    return rows;
}

/// Text for an element or a quoted attribute.
std::string as_html(std::string_view text) {
    std::string result;
    for (const char byte : printable_lines(text))
        result += contains("&<>\"'", {&byte, 1}) ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
    return result;
}

struct GridRow {
    std::string name;
    const RunResult* run;
    const VariantResult* variant = nullptr;
    std::size_t number = 0;                     ///< On the page.
    std::vector<const CaseResult*> cases = {};  ///< By column. Null where it skipped one.
};

using GridRows = std::vector<GridRow>;

char letter_of(Verdict verdict) {
    if (verdict == Verdict::AC) return '.';
    return verdict == Verdict::UNCHECKED ? '?' : name_of(verdict).front();
}

class Page {
public:
    explicit Page(const Sink& sink) : sink_(sink) {}

    void add_problem(const std::string& name, GridRows rows, const Verification* verification) {
        std::vector<const RunResult*> runs;
        for (const GridRow& row : rows) runs.push_back(row.run);
        std::vector<std::string_view> names;
        std::vector<std::vector<const CaseResult*>> columns = in_columns(runs, names);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i].number = rows_.size();
            rows[i].cases = std::move(columns[i]);
            rows_.push_back(rows[i]);
        }
        sink_(fmt::format("<section><h2>{}</h2>\n", as_html(name)));
        if (verification != nullptr) {
            for (const std::string& fault : verification->faults + verification->jury_faults)
                sink_(fmt::format("<p class=bad>error: {}</p>\n", as_html(fault)));
            for (const std::string& warning : verification->warnings)
                sink_(fmt::format("<p>warning: {}</p>\n", as_html(warning)));
        }
        if (!rows.empty()) {
            add_table(rows);
            add_scores(rows);
            add_grid(rows, names);
        }
        sink_("</section>\n");
    }

    /// What the script shows on a click. With every < spelled out, no text can end the element.
    void add_data() const {
        sink_("<script type=application/json id=data>[");
        for (const GridRow& row : rows_) {
            nlohmann::json cases = nlohmann::json::array();
            for (const CaseResult* known : row.cases) {
                if (known == nullptr) {
                    cases.push_back(nlohmann::json::array({"a case", "skipped", "its group had failed"}));
                    continue;
                }
                const CaseResult& result = *known;
                cases.push_back({printable(result.name), name_of(result.verdict),
                                 describe(result.cpu) + ", " + describe(result.memory)});
                if (result.verdict != Verdict::AC)
                    cases.back().push_back(printable(result.message) + '\n' +
                                           (result.evidence ? render_evidence(*result.evidence, {}) : ""));
            }
            const nlohmann::json entry{printable(row.name), std::move(cases)};
            sink_((row.number == 0 ? "" : ",\n") +
                  replace_all(entry.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), "<", "\\u003c"));
        }
        sink_("]</script>\n");
    }

private:
    /// Times run over four powers of ten, up to three times the limit.
    static long plot_position(Duration time, Duration limit) {
        const double share = std::max(to_seconds(time), 1e-9) / to_seconds(limit);
        return std::lround(10 + 56 * std::clamp(std::log10(share) + 3.5, 0.0, 4.0));
    }

    static std::string plot(const GridRow& row) {
        // Cases that would cover each other are drawn once.
        std::map<std::pair<bool, long>, std::size_t> marks;
        for (std::size_t i = 0; i < row.cases.size(); ++i) {
            if (const CaseResult* const result = row.cases[i])
                marks.try_emplace({result->failed(), plot_position(result->cpu, row.run->limits.cpu)}, i);
        }
        std::string svg =
            R"(<svg width=250 height=18 role=img aria-label="time against the limit"><path class=rule d="M38 0v18M94 0v18M150 0v18"/><path class=limit d="M206 0v18"/>)";
        for (const auto& [mark, index] : marks) {
            const auto [failed, x] = mark;
            const std::string shape = failed ? fmt::format(R"(<path class=cross d="M{} 6l6 6m0-6l-6 6"/>)", x - 3)
                                             : fmt::format("<circle cx={} cy=9 r=3 />", x);
            svg += fmt::format("<a href=#r{}c{} tabindex=-1>{}</a>", row.number, index, shape);
        }
        return svg + "</svg>";
    }

    void add_table(const GridRows& rows) const {
        const bool are_variants = rows.front().variant != nullptr;
        sink_(are_variants ? "<table><tr><th><th>solution<th>expected" : "<table><tr><th><th>solution");
        sink_(R"(<th>got<th>first failing case<th>slowest<th><svg width=250 height=16>)"
              "<text x=38 y=12>0.1%</text><text x=94 y=12>1%</text><text x=150 y=12>10%</text><text x=206 y=12>time "
              "limit</text></svg>\n");
        std::string details;
        for (const GridRow& row : rows) {
            const RunResult& run = *row.run;
            const CaseResult* const failing = run.deciding_case();
            const bool fine = row.variant != nullptr ? row.variant->complaint.empty() : run.verdict() == Verdict::AC;
            const std::string link =
                failing == nullptr
                    ? ""
                    : fmt::format("<a href=#r{}c{}>{}</a>", row.number,
                                  std::ranges::find(row.cases, failing) - row.cases.begin(), as_html(failing->name));
            sink_(fmt::format("<tr><td class={}>{}<td>{}{}<td>{}<td>{}<td>{} of {}<td>{}\n", fine ? "good" : "bad",
                              fine ? "ok" : "FAIL", as_html(row.name),
                              row.variant != nullptr ? "<td>" + as_html(row.variant->expected) : "",
                              run.compile_error ? "CE" : render_tally(run, {}), link, describe(run.slowest()),
                              describe(run.limits.cpu), plot(row)));
            if (fine) continue;
            std::string text = run.compile_error ? render_compile_error(run, {})
                                                 : (failing != nullptr ? render_failure(*failing, {}) : "");
            details += fmt::format("<p class=bad>{} {}</p><pre>{}</pre>\n", as_html(row.name),
                                   row.variant != nullptr ? as_html(row.variant->complaint) : "", as_html(text));
        }
        sink_("</table>\n" + details);
    }

    void add_scores(const GridRows& rows) const {
        std::vector<std::pair<std::string, const RunResult*>> runs;
        for (const GridRow& row : rows) runs.emplace_back(row.name, row.run);
        std::string table;
        for (const Strings& cells : score_table(runs)) {
            const char* const opening = table.empty() ? "<th>" : "<td>";
            table += "<tr>";
            for (const std::string& cell : cells) table += opening + as_html(cell);
            table += '\n';
        }
        if (!table.empty()) sink_("<table>" + table + "</table>\n");
    }

    /// The cells come in blocks that the browser lays out only when they come into view.
    void add_grid(const GridRows& rows, const std::vector<std::string_view>& names) const {
        constexpr std::size_t kCasesInBlock = 80;
        for (std::size_t first = 0; first < names.size(); first += kCasesInBlock) {
            const std::size_t last = std::min(first + kCasesInBlock, names.size());
            sink_(fmt::format("<div class=grid style=\"--rows:{}\"><h3>{} to {}</h3>\n", rows.size(),
                              as_html(names[first]), as_html(names[last - 1])));
            for (const GridRow& row : rows) {
                std::string cells;
                std::string_view kind;
                for (std::size_t i = first; i < std::min(last, row.cases.size()); ++i) {
                    const CaseResult* const result = row.cases[i];
                    const std::string_view own = result != nullptr ? name_of(result->verdict) : "skipped";
                    if (std::exchange(kind, own) != own)
                        cells += fmt::format("{}<i class={}>", i == first ? "" : "</i>", own);
                    cells += result != nullptr ? letter_of(result->verdict) : '-';
                }
                sink_(fmt::format("<span>{}</span><code data-row={} data-first={}>{}{}</code>\n", as_html(row.name),
                                  row.number, first, cells, cells.empty() ? "" : "</i>"));
            }
            sink_("</div>\n");
        }
    }

    const Sink& sink_;
    GridRows rows_;
};

bool have_same_cases(const RunResult& one, const RunResult& other) {
    if (one.problem != other.problem || one.case_count() != other.case_count()) return false;
    const bool was_cut_short = one.cases_not_run + other.cases_not_run > 0;
    return was_cut_short || std::ranges::equal(one.cases, other.cases, {}, &CaseResult::name, &CaseResult::name);
}

}  // namespace

void write_html(const Report& report, const Sink& sink) {
    sink(kPageStart);
    const bool passed = report.exit_status() == 0;
    sink(fmt::format(
        "<h1 class={}>{} {}{}</h1>\n", passed ? "good" : "bad", passed ? "All" : "Not all",
        report.verifications.empty() ? "accepted" : "as expected",
        report.shard.count > 1 ? fmt::format(" in shard {} of {}", report.shard.index, report.shard.count) : ""));
    sink(kLegend);
    Page page(sink);
    for (auto first = report.runs.begin(), next = first; first != report.runs.end(); first = next) {
        GridRows rows;
        for (; next != report.runs.end() && have_same_cases(*first, *next); ++next)
            rows.push_back({next->solution, &*next});
        page.add_problem(first->problem, std::move(rows), nullptr);
    }
    for (const Verification& verification : report.verifications) {
        GridRows rows;
        for (const VariantResult& variant : verification.variants)
            rows.push_back({variant.name, &variant.run, &variant});
        page.add_problem(verification.problem, std::move(rows), &verification);
    }
    page.add_data();
    sink(kPageEnd);
}

}  // namespace judge
