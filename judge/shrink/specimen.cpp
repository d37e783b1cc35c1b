#include "shrink/specimen.h"

#include "base/interrupt.h"

namespace judge {

Specimen::Specimen(std::string& text, Shape shape, const Oracle& oracle, std::unordered_set<std::size_t>& tried,
                   bool keeps_spacing)
    : best_(text),
      shape_(std::move(shape)),
      oracle_(oracle),
      tried_(tried),
      keeps_spacing_(keeps_spacing),
      view_(std::make_unique<View>(text)) {
    view_->reading = read_as(shape_, view_->sheet).value();
    columns_ = learn_columns(shape_, view_->sheet, view_->reading);
    if (!oracle.validates) habits_.emplace(columns_, shape_, view_->sheet, view_->reading);
    view_->anatomy = dissect(columns_, shape_, view_->sheet, view_->reading);
    tried_.insert(std::hash<std::string>()(text));
}

bool Specimen::attempt(std::vector<Edit> edits) {
    throw_if_interrupted();
    if (!oracle_.has_time()) throw OutOfTime();
    std::string text = edited(view_->text, std::move(edits));
    if (!keeps_spacing_) text = tidied(text);
    const std::size_t hash = std::hash<std::string>()(text);
    if (tried_.contains(hash)) return false;

    auto view = std::make_unique<View>(std::move(text));
    std::optional<Reading> reading = read_as(shape_, view->sheet);
    if (!reading) return false;
    if (habits_ &&
        !(labels_fit(columns_, shape_, view->sheet, *reading) && habits_->are_kept_by(view->sheet, *reading)))
        return false;
    tried_.insert(hash);
    if (!oracle_.still_fails(view->text)) return false;

    view_ = std::move(view);
    view_->reading = std::move(*reading);
    view_->anatomy = dissect(columns_, shape_, view_->sheet, view_->reading);
    best_ = view_->text;
    ++improvements_;
    return true;
}

}  // namespace judge
