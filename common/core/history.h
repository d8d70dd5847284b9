#pragma once

#include <utility>
#include <vector>

namespace petka {

template <typename Value>
class History {
public:
    explicit History(Value first) : values_{std::move(first)} {}

    const Value& now() const { return values_[current_]; }
    /// Unless `next` equals `now()`, makes it the current value and discards the redo steps.
    void push(Value next) {
        if (next == now())
            return;
        values_.erase(values_.begin() + static_cast<std::ptrdiff_t>(++current_), values_.end());
        values_.push_back(std::move(next));
    }
    bool canUndo() const { return current_ > 0; }
    bool canRedo() const { return current_ + 1 < values_.size(); }
    void undo() { current_ -= canUndo() ? 1 : 0; }
    void redo() { current_ += canRedo() ? 1 : 0; }

private:
    std::vector<Value> values_;
    std::size_t current_ = 0;
};

} // namespace petka
