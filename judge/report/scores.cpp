#include "report/scores.h"

#include <algorithm>

#include "base/escape.h"
#include "base/paths.h"
#include "model/case_score.h"

namespace judge {
namespace {

/// A group that has all the others in it, as secret does, would only repeat the total.
std::vector<std::size_t> groups_to_show(const Score& score) {
    std::vector<std::size_t> shown;
    for (std::size_t index = 0; index < score.groups.size(); ++index) {
        const bool repeats_total = score.groups[index].name == "secret" && index + 1 < score.groups.size() &&
                                   is_within(score.groups[index + 1].name, "secret");
        if (!repeats_total) shown.push_back(index);
    }
    return shown;
}

/// The groups inside subtasks would make a table too wide to read.
std::vector<std::size_t> groups_in_table(const Score& score) {
    std::vector<std::size_t> shown;
    for (const std::size_t index : groups_to_show(score)) {
        if (shown.empty() || !is_within(score.groups[index].name, score.groups[shown.back()].name))
            shown.push_back(index);
    }
    return shown;
}

std::string cell_for(const GroupResult& group) {
    if (!group.verdict) return "-";
    if (group.verdict == Verdict::AC) return group.max_score == 0 ? "AC" : describe_score(group.score);
    return fmt::format("{}{}", name_of(*group.verdict), group.score == 0 ? "" : ' ' + describe_score(group.score));
}

}  // namespace

std::string describe(const GroupResult& group) {
    return describe_score(group.score) + (group.max_score ? " of " + describe_score(*group.max_score) : "");
}

std::string describe(const Score& score) {
    Strings remarks;
    if (!score.is_complete) {
        remarks.emplace_back("not all cases were run");
    } else if (!score.total.remark.empty()) {
        remarks.push_back(printable(score.total.remark));
    }
    if (score.lower_is_better) remarks.emplace_back("lower is better");
    return (score.lower_is_better ? describe_score(score.total.score) : describe(score.total)) +
           (remarks.empty() ? "" : " (" + joined(remarks, "; ") + ')');
}

std::string render_groups(const Score& score, const Style& style) {
    const std::vector<std::size_t> shown = groups_to_show(score);
    std::size_t name_width = 0;
    std::size_t score_width = 0;
    for (const std::size_t index : shown) {
        name_width = std::max(name_width, width_of(printable(score.groups[index].name)));
        score_width = std::max(score_width, describe(score.groups[index]).size());
    }
    std::string text;
    for (const std::size_t index : shown) {
        const GroupResult& group = score.groups[index];
        const std::string verdict =
            group.verdict ? style.as(*group.verdict, padded(name_of(*group.verdict), 3)) : "-  ";
        const bool has_points = group.max_score != 0 || group.score != 0;
        std::string line =
            fmt::format("  {}  {}  {:>{}}  {}", verdict, padded(printable(group.name), name_width),
                        has_points ? describe(group) : "", score_width, style.faint(printable(group.remark)));
        text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::vector<Strings> score_table(const std::vector<std::pair<std::string, const RunResult*>>& runs) {
    std::vector<Strings> rows;
    std::vector<std::size_t> columns;
    for (const auto& [name, run] : runs) {
        if (!run->score) continue;
        if (rows.empty()) {
            const Score& first = *run->score;
            columns = groups_in_table(first);
            rows = {{"score"}, {"at most"}};
            const auto add_column = [&](std::string_view heading, const GroupResult& group) {
                rows[0].push_back(printable(heading.substr(heading.starts_with("secret/") ? 7 : 0)));
                rows[1].push_back(group.max_score ? describe_score(*group.max_score) : "");
            };
            for (const std::size_t index : columns) add_column(first.groups[index].name, first.groups[index]);
            add_column("total", first.total);
        }
        const std::vector<GroupResult>& groups = run->score->groups;
        Strings& row = rows.emplace_back(Strings{printable(name)});
        for (const std::size_t index : columns) row.push_back(index < groups.size() ? cell_for(groups[index]) : "-");
        row.push_back(describe_score(run->score->total.score) + (run->score->is_complete ? "" : " *"));
    }
    return rows;
}

}  // namespace judge
