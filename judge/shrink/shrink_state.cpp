#include "shrink/shrink_state.h"

#include "base/interrupt.h"

namespace judge {

ShrinkState::ShrinkState(std::string& text, Shape shape, const Oracle& oracle, std::unordered_set<std::size_t>& tried,
                         bool keeps_spacing)
    : best_(text),
      shape_(std::move(shape)),
      oracle_(oracle),
      tried_(tried),
      keeps_spacing_(keeps_spacing),
      view_(std::make_unique<View>(text)) {
    const ShapeMatch& matched = view_->matched.emplace(match_shape(shape_, view_->input).value());
    columns_ = learn_columns(matched);
    if (!oracle.validates) regularities_.emplace(columns_, matched);
    view_->editable = editable_parts_of(columns_, matched);
    tried_.insert(std::hash<std::string>()(text));
}

bool ShrinkState::attempt(std::vector<Edit> edits) {
    throw_if_interrupted();
    if (!oracle_.has_time()) throw OutOfTime();
    std::string text = edited(view_->text, std::move(edits));
    if (!keeps_spacing_) text = tidied(text);
    const std::size_t hash = std::hash<std::string>()(text);
    if (tried_.contains(hash)) return false;

    auto view = std::make_unique<View>(std::move(text));
    std::optional<ShapeMatch> matched = match_shape(shape_, view->input);
    if (!matched) return false;
    if (regularities_ && !(labels_fit(columns_, *matched) && regularities_->are_kept_by(*matched))) return false;
    tried_.insert(hash);
    if (!oracle_.still_fails(view->text)) return false;

    view_ = std::move(view);
    view_->editable = editable_parts_of(columns_, view_->matched.emplace(std::move(*matched)));
    best_ = view_->text;
    ++improvements_;
    return true;
}

}  // namespace judge
