#pragma once

#include "common/core/input/input_queue.h"
#include "common/input/key_map.h"
#include "common/paint/playfield.h"

namespace petka {

/// Collects what the people at the keyboard, the pointer and the pads do, as one Input a step. The pointer
/// belongs to the first seat.
class PlayerInput : public QObject {
    Q_OBJECT

public:
    enum class Attention {
        None,     ///< keys and the pointer are ignored, and whatever was held is forgotten
        HeldOnly, ///< what goes down stays held, but taps, clicks and the pointer's way are dropped
        Full
    };

    /// How a game takes its pads.
    struct PadRules {
        /// Whose a pad is, by its place among them. With no seat its buttons go by their controls, as keys
        /// do, and its sticks are the first seat's.
        std::function<std::optional<Seat>(int pad)> seatOf = [](int /*pad*/) {
            return std::optional<Seat>();
        };
        bool stickIsArrows = false; ///< the left stick presses the direction pad's controls
    };

    /// The pointer is followed over all of `surroundings`, which holds the playfield.
    PlayerInput(Playfield& playfield, QWidget& surroundings, const KeyMap& keys);

    void setAttention(Attention attention);
    void setPadRules(PadRules rules) { padRules_ = std::move(rules); }
    Seat seatOfPad(int pad) const { return padRules_.seatOf(pad).value_or(Seat::First); }
    Input take();
    /// Nothing is held, and nothing waits for its step.
    bool isIdle() const { return std::ranges::all_of(queues_, &InputQueue::isIdle); }

signals:
    /// A key or click is waiting for its step.
    void pressed();
    /// A key that is no button of the model has gone down.
    void controlPressed(const QString& id);
    /// The playfield has lost the focus, or is out of sight.
    void interrupted(bool byOtherWindow);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InputQueue& queueOf(Seat seat) { return queues_[static_cast<std::size_t>(seat)]; }
    bool handleKey(const QKeyEvent& event);
    void handleMouse(const QMouseEvent& event, bool onField);
    void handleRightButton(bool down);
    void notePress(InputQueue& queue);

    Playfield& playfield_;
    QWidget& surroundings_;
    const KeyMap& keys_;
    std::array<InputQueue, kSeats.size()> queues_;
    PadRules padRules_;
    Attention attention_ = Attention::None;
};

} // namespace petka
