#pragma once

#include "common/input/key_map.h"

#include <QWidget>

namespace petka {

/// Shows what the players of a replay press: the directions, the mouse's button, and other controls by name.
class InputDisplay : public QWidget {
public:
    /// `controls` has to outlive the widget.
    explicit InputDisplay(const std::vector<Control>& controls);

    /// Takes the input of one step. A short press stays lit long enough to be seen.
    void follow(const Input& input);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// For how many more steps each Button of a seat stays lit, and last the mouse's button.
    using Lights = std::array<int, static_cast<std::size_t>(Button::Undo) + 2>;

    void paintSeat(QPainter& painter, QRectF area, Seat seat) const;

    const std::vector<Control>& controls_;
    PerSeat<Lights> lights_;
    bool secondPlays_ = false;
};

} // namespace petka
