#include "common/core/input/input_queue.h"

#include <utility>

namespace petka {

void InputQueue::press(int key, Button button) {
    changes_.push_back({.kind = Change::Kind::Press, .key = key, .button = button});
}

void InputQueue::movePointer(Vec to) {
    path_.push_back(to);
    pointer_ = to;
}

void InputQueue::pressPointer(Vec at) {
    movePointer(at);
    changes_.push_back({.kind = Change::Kind::Click, .at = at});
}

void InputQueue::losePointer() {
    path_.clear();
    pointerLost_ = true;
}

void InputQueue::dropPresses() {
    SeatInput unseen;
    for (const Change& change : std::exchange(changes_, {}))
        apply(change, unseen);
}

SeatInput InputQueue::take() {
    SeatInput input;
    while (!changes_.empty() && input.pressed.empty() && !input.click) {
        apply(changes_.front(), input);
        changes_.pop_front();
    }
    for (const auto& [key, button] : heldKeys_)
        input.held.add(button);
    if (dragging_)
        input.drag = pointer_;
    input.path = std::exchange(path_, {});
    input.pointerLost = std::exchange(pointerLost_, false);
    return input;
}

void InputQueue::apply(const Change& change, SeatInput& input) {
    switch (change.kind) {
    case Change::Kind::Press:
        heldKeys_[change.key] = change.button;
        input.pressed.add(change.button);
        break;
    case Change::Kind::Release: heldKeys_.erase(change.key); break;
    case Change::Kind::Click:
        input.click = change.at;
        dragging_ = true;
        break;
    case Change::Kind::Unclick: dragging_ = false; break;
    }
}

} // namespace petka
