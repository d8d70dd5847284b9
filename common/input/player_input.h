#pragma once

#include "common/core/input/input_queue.h"
#include "common/input/key_map.h"
#include "common/paint/playfield.h"

namespace petka {

/// Collects keyboard, mouse and gamepad events into one Input for each step of the game.
class PlayerInput : public QObject {
    Q_OBJECT

public:
    enum class Attention {
        None,     ///< keys and the pointer are ignored, and whatever was held is forgotten
        HeldOnly, ///< held keys count, but taps, clicks and pointer movement are dropped
        Full
    };

    struct PadRules {
        /// Returns the seat that the pad with this index controls. If it returns nothing, each button acts
        /// for the seat in its `Control::seat`, and the sticks act for the first seat.
        std::function<std::optional<Seat>(int pad)> seatOf = [](int /*pad*/) {
            return std::optional<Seat>();
        };
        bool stickIsArrows = false; ///< if true, pushing the left stick acts as pressing the direction pad
    };

    /// The pointer is tracked over all of `surroundings`, the widget that contains the playfield.
    PlayerInput(Playfield& playfield, QWidget& surroundings, const KeyMap& keys);

    void setAttention(Attention attention);
    void setPadRules(PadRules rules) { padRules_ = std::move(rules); }
    /// The wheel and the right and middle buttons press their controls only while `acts` returns true.
    void setMouseActionRule(std::function<bool()> acts) { mouseActs_ = std::move(acts); }
    /// Above 100, a slight push of the seat's sticks counts for more, and below 100 for less. A full push is
    /// always full.
    void setStickPercent(Seat seat, int percent) { stickPercents_[static_cast<std::size_t>(seat)] = percent; }
    Seat seatOfPad(int pad) const { return padRules_.seatOf(pad).value_or(Seat::First); }
    Input take();
    /// True if nothing is held and no event is queued.
    bool isIdle() const { return std::ranges::all_of(queues_, &InputQueue::isIdle); }

signals:
    /// A key press or click has been queued for the next step.
    void pressed();
    /// Any key but a pause key, or a mouse button, was pressed without Attention::Full.
    void nudged();
    /// A control was pressed that the form handles, because it has no button in the model.
    void controlPressed(const QString& id);
    /// The playfield was hidden or lost the focus; `byOtherWindow` is true if another window took the focus.
    void interrupted(bool byOtherWindow);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    InputQueue& queueOf(Seat seat) { return queues_[static_cast<std::size_t>(seat)]; }
    bool handle(QEvent& event, bool onField);
    bool isNudge(const QEvent& event) const;
    bool handleKey(const QKeyEvent& event);
    void handleMouse(const QMouseEvent& event, bool onField);
    void handleWheel(const QWheelEvent& event);
    void handleMouseAction(MouseAction action, bool down);
    void notePress(InputQueue& queue);

    Playfield& playfield_;
    QWidget& surroundings_;
    const KeyMap& keys_;
    std::array<InputQueue, kSeats.size()> queues_;
    PadRules padRules_;
    std::function<bool()> mouseActs_ = [] { return true; };
    std::array<int, kSeats.size()> stickPercents_{100, 100};
    int wheelAngle_ = 0; ///< The turn of the wheel that does not yet make a whole notch.
    Attention attention_ = Attention::None;
};

} // namespace petka
